// A browser may clear a page's storage when the disk is short of room, and Safari does after seven days
// without a visit, unless it has agreed to keep it.
import { computed, effect, signal } from '@preact/signals';
import type { BackupReminder } from '../../../components/app/page-notices.tsx';
import type { UserData } from '../../../components/app/user-data.ts';
import type { BoardToolsModel } from '../../../components/board/editor/tools-model.ts';
import type { FloorModel } from '../../../components/board/play/model/floor-model.ts';
import { isPlayed } from '../../../engine/board/backup/merge.ts';
import { toFault } from '../../../engine/shared/errors.ts';

/** The time from which a reminder is due. It is absent until there is something to lose. */
const DUE = 'digspot-backup-due';
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

interface LastingStorage {
  /** With a backup and a restore that put the reminder off. */
  readonly data: UserData;
  readonly reminder: BackupReminder;
  /** The Board tab calls this, so that a move counts as something to lose. */
  followBoard(models: { floor: FloorModel; tools: BoardToolsModel }): void;
}

export function askForLastingStorage(data: UserData): LastingStorage {
  // WebKitGTK has no `storage`, which counts as a refusal. Only Apple's browsers have `standalone`.
  const { storage, standalone }: { storage?: StorageManager; standalone?: boolean } = navigator;
  const dueTime = signal(Number(localStorage.getItem(DUE) ?? Number.NaN));
  const isEmpty = computed(() => Number.isNaN(dueTime.value));
  const mayBeCleared = signal(false);
  const mayMoveBoard = signal(!isEmpty.peek());
  const restoreOffer: BackupReminder['restoreOffer'] = signal(standalone && isEmpty.peek() ? 'made' : 'none');

  function remindFrom(time: number): void {
    dueTime.value = time;
    localStorage.setItem(DUE, String(time));
  }
  const putOff = (): void => remindFrom(Date.now() + WEEK_MS);

  function noteWork(isBetweenFloors: boolean): void {
    if (isEmpty.peek()) remindFrom(0);
    if (isBetweenFloors) mayMoveBoard.value = true;
  }

  new BroadcastChannel('digspot-library').addEventListener('message', async () => {
    if (!mayMoveBoard.peek() && (await (await import('../backup.ts')).hasUsersDecks())) noteWork(true);
  });

  async function learn(isKept?: Promise<boolean>): Promise<void> {
    mayBeCleared.value = !(await isKept);
  }
  learn(storage?.persisted());
  // Firefox puts the question to the user, so it waits for a first use.
  for (const type of ['pointerup', 'keyup'])
    addEventListener(type, () => learn(storage?.persist()), { once: true, capture: true });

  /** All that there is to lose is in that backup. */
  function afterFirstRestore(): void {
    putOff();
    if (restoreOffer.peek() === 'made') restoreOffer.value = 'taken';
  }

  const backUp = (): Promise<void> => data.backUp().then(putOff);
  const advice = standalone === false ? 'web.may-clear.safari' : 'web.may-clear';
  return {
    data: {
      ...data,
      backUp,
      async openBackup(file) {
        const backup = await data.openBackup(file);
        const wasEmpty = isEmpty.peek();
        return {
          ...backup,
          restore: (taken) => backup.restore(taken).then(wasEmpty ? afterFirstRestore : undefined),
        };
      },
      advice: computed(() => (mayBeCleared.value ? advice : null)),
    },
    reminder: {
      isDue: computed(() => mayBeCleared.value && dueTime.value <= Date.now()),
      mayMoveBoard,
      restoreOffer,
      putOff,
      async backUp() {
        data.refusal.value = await backUp().then(() => null, toFault);
      },
    },
    followBoard({ floor, tools }) {
      effect(() => {
        const { tables } = floor.store.state.value;
        if (tools.boards.length > 0 || tables.some(({ past }) => past.length > 0)) noteWork(true);
        else if (tables.some(isPlayed)) noteWork(false);
      });
    },
  };
}
