// The background's part of restoring a backup.
import * as v from 'valibot';
import { addMissing, type BackupClash } from '../../../engine/shared/merge.ts';
import { diff } from '../../../engine/shared/patch.ts';
import type { Entries } from '../platform/platform.ts';
import { readEnvelope, wholeEntries } from './envelope.ts';
import { isSetAsideKey, setAsideEntry } from './set-aside.ts';
import { type AnyDefinition, loadState, write } from './stored-state.ts';

export async function clashesWith(
  definitions: readonly AnyDefinition[],
  entries: Entries,
): Promise<BackupClash[]> {
  const clashes: BackupClash[] = [];
  for (const definition of definitions) {
    const backup = readEnvelope(definition, entries[definition.key]);
    if (typeof backup === 'string' || !definition.restoring) continue;
    clashes.push(...definition.restoring.clashes((await loadState(definition)).envelope.data, backup.data));
  }
  return [...new Map(clashes.map((clash) => [clash.id, clash])).values()];
}

/** Writes all or nothing. */
export async function restore(
  definitions: readonly AnyDefinition[],
  entries: Entries,
  taken: readonly string[],
): Promise<void> {
  const changes: Entries = {};
  for (const [key, value] of Object.entries(entries)) {
    const definition = definitions.find((each) => each.key === key);
    if (definition) Object.assign(changes, await merge(definition, value, taken));
    else Object.assign(changes, isSetAsideKey(key) ? { [key]: value } : setAsideEntry(key, 'newer', value));
  }
  await write(changes);
}

async function merge(definition: AnyDefinition, value: unknown, taken: readonly string[]): Promise<Entries> {
  const { key, restoring, schema } = definition;
  const backup = readEnvelope(definition, value);
  if (typeof backup === 'string') return setAsideEntry(key, backup, value);
  const { envelope: own } = await loadState(definition);
  const data =
    restoring?.merge(own.data, backup.data, taken) ?? addMissing(own.data, backup.data, definition.initial());
  if (!v.is(schema, data)) return setAsideEntry(key, 'damaged', value);
  if (!diff(own.data, data)) return {};
  const replaces = restoring?.clashes(own.data, backup.data).some(({ id }) => taken.includes(id));
  return {
    ...(replaces && setAsideEntry(key, 'replaced', own)),
    ...wholeEntries(key, { ...own, revision: Math.max(Date.now(), own.revision + 1), data }),
  };
}
