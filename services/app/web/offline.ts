// The page's side of its offline copy.
import { signal } from '@preact/signals';
import type { PageUpdate } from '../../../components/app/page-notices.tsx';

export type ToServiceWorker =
  { readonly type: 'used'; readonly urls: string[] } | { readonly type: 'take-over' };

export function keepOffline(): PageUpdate {
  const state: PageUpdate['state'] = signal('none');
  // Some private windows have no service workers. The page then works while it is online.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  const registering = workers?.register('service-worker.js').catch(() => undefined);
  const tell = (worker: ServiceWorker | null | undefined, message: ToServiceWorker): void =>
    worker?.postMessage(message);

  registering?.then(async (registration) => {
    if (!registration) return;
    const look = (): void => {
      if (registration.waiting && workers.controller) state.value = 'ready';
    };
    const watch = (): void => registration.installing?.addEventListener('statechange', look);
    registration.addEventListener('updatefound', watch);
    watch();
    look();

    // On the first visit, the page may have loaded more before the service worker could see it.
    const { active } = await workers.ready;
    tell(active, { type: 'used', urls: performance.getEntriesByType('resource').map(({ name }) => name) });
  });

  return {
    state,
    async apply() {
      workers.addEventListener('controllerchange', () => location.reload());
      workers.onmessage = () => {
        state.value = 'other-tabs';
      };
      const waiting = (await registering)?.waiting;
      if (waiting) tell(waiting, { type: 'take-over' });
      else location.reload();
    },
  };
}
