import { requestHost } from '../../services/shared/compute/port.ts';
import { platform } from '../../services/shared/platform/platform.ts';
import type { AnyDefinition } from '../../services/shared/storage/stored-state.ts';
import { serveStores } from '../../services/shared/storage/writer.ts';
import { serveCards } from './cards.ts';

const stores = import.meta.glob<AnyDefinition>('../../services/*/stores/*.ts', {
  eager: true,
  import: 'definition',
});

/** What the background does for the extension and the web page alike. */
export function serveViews(): void {
  serveStores(Object.values(stores));
  requestHost.handle(platform.openHost);
  serveCards();
}
