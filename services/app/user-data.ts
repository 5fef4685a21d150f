import { signal } from '@preact/signals';
import type { UserData } from '../../components/app/user-data.ts';
import type { SetAside } from '../../engine/shared/storage/set-aside.ts';
import { openSettings } from '../shared/settings.ts';
import { refusal, storageFault } from '../shared/storage/open-store.ts';
import { deleteSetAside, watchSetAside } from '../shared/storage/set-aside.ts';

const loadBackup = (): Promise<typeof import('./backup.ts')> => import('./backup.ts');

export async function openUserData(): Promise<UserData> {
  const setAside = signal<SetAside[]>([]);
  watchSetAside((items) => {
    setAside.value = items;
  });
  // A tab asks before it closes on changes that wait for room. A side panel cannot.
  addEventListener(
    'beforeunload',
    (event) => storageFault.peek()?.code === 'not-saved' && event.preventDefault(),
  );
  return {
    settings: await openSettings(document.documentElement),
    storageFault,
    refusal,
    setAside,
    backUp: async () => (await loadBackup()).backUp(),
    openBackup: async (file) => (await loadBackup()).openBackup(file),
    exportSetAside: async (item) => (await loadBackup()).exportSetAside(item),
    deleteSetAside,
  };
}
