import { type Backup, checkBackupSize, readBackup, writeBackup } from '../../engine/shared/backup-file.ts';
import type { SetAside } from '../../engine/shared/set-aside.ts';
import { dumpLibrary, restoreLibrary } from '../cards/library/backup.ts';
import { platform } from '../shared/platform/platform.ts';
import { saveFile } from '../shared/save-file.ts';
import { restoreEntries } from '../shared/storage/messages.ts';

export async function backUp(): Promise<void> {
  save('backup', { storage: await platform.local.get(null), files: await dumpLibrary() });
}

/** As a backup of that one entry, so that a release that can read it can restore it. */
export function exportSetAside({ key, value }: SetAside): void {
  save(`set-aside-${key}`, { storage: { [key]: value }, files: {} });
}

export async function restore(file: File): Promise<void> {
  checkBackupSize(file.size);
  const { storage, files } = readBackup(new Uint8Array(await file.arrayBuffer()));
  await restoreLibrary(files);
  await restoreEntries.send(storage);
}

function save(what: string, backup: Backup): void {
  // Swedish writes the local date as ISO does.
  const today = new Date().toLocaleDateString('sv');
  saveFile(new Blob([writeBackup(backup)], { type: 'application/zip' }), `digspot-${what}-${today}.zip`);
}
