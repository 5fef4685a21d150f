import type { OpenBackup } from '../../components/app/user-data.ts';
import { asBackupError, readBackup, writeBackup } from '../../engine/shared/storage/backup-file.ts';
import type { SetAside } from '../../engine/shared/storage/set-aside.ts';
import { dumpLibrary, restoreLibrary } from '../cards/library/backup.ts';
import { saveFile } from '../shared/save-file.ts';
import { backUpEntries, findBackupClashes, restoreEntries } from '../shared/storage/messages.ts';

export { hasUsersDecks } from '../cards/library/backup.ts';

export async function backUp(): Promise<void> {
  save('backup', await writeBackup({ storage: await backUpEntries.send(), files: await dumpLibrary() }));
}

/** As a backup of that one entry, so that a release that can read it can restore it. */
export async function exportSetAside({ key, value }: SetAside): Promise<void> {
  save(`set-aside-${key}`, await writeBackup({ storage: { [key]: value }, files: new Map() }));
}

/** Changes nothing until `restore` is called. */
export async function openBackup(file: File): Promise<OpenBackup> {
  const { storage, files } = await readBackup(file);
  return {
    clashes: await findBackupClashes.send(storage),
    async restore(taken) {
      const restoreStores = (): Promise<void> => restoreEntries.send({ entries: storage, taken });
      // One at a time, since one that fails takes out pictures that another may count on.
      await navigator.locks.request('digspot-restore', () =>
        restoreLibrary(files, restoreStores).catch(asBackupError),
      );
    },
  };
}

function save(what: string, backup: Blob): void {
  // Swedish writes the local date as ISO does.
  const today = new Date().toLocaleDateString('sv');
  saveFile(backup, `digspot-${what}-${today}.zip`);
}
