// A browser may clear a page's storage when the disk is short of room, and Safari does after seven days
// without a visit, unless it has agreed to keep it.
import { signal } from '@preact/signals';
import type { BackupReminder } from '../../../components/app/page-notices.tsx';
import type { UserData } from '../../../components/app/user-data.ts';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';

/** The time from which a reminder is due. It is absent until the page has been used. */
const DUE = 'digspot-backup-due';
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** Also gives `data` with a `backUp` that puts the reminder off. */
export function askForLastingStorage(data: UserData): { data: UserData; reminder: BackupReminder } {
  // WebKitGTK has none, which counts as a refusal.
  const { storage }: { storage?: StorageManager } = navigator;
  const isDue = signal(false);
  const fault = signal<Fault | null>(null);
  const mayBeCleared = signal(false);

  function putOff(): void {
    localStorage.setItem(DUE, String(Date.now() + WEEK_MS));
    isDue.value = false;
  }

  async function backUp(): Promise<void> {
    await data.backUp();
    putOff();
  }

  async function backUpOrSayWhy(): Promise<void> {
    fault.value = await backUp().then(() => null, toFault);
  }

  // The reminder comes only when the page opens, so that it never moves the board under a finger.
  const due = Number(localStorage.getItem(DUE) ?? Number.POSITIVE_INFINITY);
  Promise.resolve(storage?.persisted()).then((isKept) => {
    mayBeCleared.value = !isKept;
    isDue.value = !isKept && due <= Date.now();
  });

  // Firefox puts the question to the user, so it waits for a first use.
  async function ask(): Promise<void> {
    if (localStorage.getItem(DUE) === null) localStorage.setItem(DUE, String(Date.now()));
    mayBeCleared.value = !(await storage?.persist());
  }
  addEventListener('pointerup', ask, { once: true, capture: true });
  addEventListener('keyup', ask, { once: true, capture: true });

  return {
    data: { ...data, backUp, mayBeCleared },
    reminder: { isDue, fault, backUp: backUpOrSayWhy, putOff },
  };
}
