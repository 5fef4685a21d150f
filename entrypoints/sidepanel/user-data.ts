import { signal } from '@preact/signals';
import type { UserData } from '../../components/app/user-data.ts';
import type { SetAside } from '../../engine/shared/set-aside.ts';
import { openSettings } from '../../services/settings.ts';
import { storageFault } from '../../services/store/open-store.ts';
import { deleteSetAside, watchSetAside } from '../../services/store/set-aside.ts';

const loadBackup = (): Promise<typeof import('../../services/backup.ts')> =>
  import('../../services/backup.ts');

export async function openUserData(): Promise<UserData> {
  const setAside = signal<SetAside[]>([]);
  watchSetAside((items) => {
    setAside.value = items;
  });
  return {
    settings: await openSettings(document.documentElement),
    storageFault,
    setAside,
    backUp: async () => (await loadBackup()).backUp(),
    restore: async (file) => (await loadBackup()).restore(file),
    exportSetAside: async (item) => (await loadBackup()).exportSetAside(item),
    deleteSetAside,
  };
}
