import { defineBackground } from 'wxt/utils/define-background';
import { openHost } from '../../services/shared/compute/wire.ts';
import { platform } from '../../services/shared/platform/platform.ts';
import type { AnyDefinition } from '../../services/shared/storage/stored-state.ts';
import { serveStores } from '../../services/shared/storage/writer.ts';
import { serveCards } from './cards.ts';
import { serveOverlay } from './overlay.ts';

const stores = import.meta.glob<AnyDefinition>('/services/*/stores/*.ts', {
  eager: true,
  import: 'definition',
});

export default defineBackground(() => {
  serveStores(Object.values(stores));
  openHost.handle(platform.openHost);
  serveCards();
  serveOverlay();
});
