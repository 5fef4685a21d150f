import { defineBackground } from 'wxt/utils/define-background';
import { ensureHost, openHost } from '../../services/shared/compute/host-document.ts';
import { type AnyDefinition, serveStores } from '../../services/shared/storage/writer.ts';
import { serveCards } from './cards.ts';
import { serveOverlay } from './overlay.ts';

const stores = import.meta.glob<AnyDefinition>('/services/*/stores/*.ts', {
  eager: true,
  import: 'definition',
});

export default defineBackground(() => {
  serveStores(Object.values(stores));
  openHost.handle(ensureHost);
  serveCards();
  serveOverlay();
});
