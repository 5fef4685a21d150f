import { newSetAside, readSetAside, type SetAside } from '../../../engine/shared/storage/set-aside.ts';
import { platform } from '../platform/platform.ts';

const PREFIX = 'set-aside:';

export function isSetAsideKey(key: string): boolean {
  return key.startsWith(PREFIX);
}

/** The storage entry that keeps `value` under a new key, which no store writes to. */
export function setAsideEntry(
  key: string,
  reason: SetAside['reason'],
  value: unknown,
): Record<string, SetAside> {
  const id = PREFIX + crypto.randomUUID();
  return { [id]: newSetAside({ id, key, reason, date: new Date().toISOString(), value }) };
}

/** Tells `listener` what is set aside, now and after each change. */
export function watchSetAside(listener: (items: SetAside[]) => void): void {
  const refresh = async (): Promise<void> => {
    const entries = await platform.local.get((await platform.local.keys()).filter(isSetAsideKey));
    const items = Object.values(entries).flatMap((entry) => readSetAside(entry) ?? []);
    listener(items.sort((one, other) => one.date.localeCompare(other.date)));
  };
  platform.local.watch((changes) => {
    if (Object.keys(changes).some(isSetAsideKey)) refresh();
  });
  refresh();
}

export function deleteSetAside({ id }: SetAside): Promise<void> {
  return platform.local.remove([id]);
}
