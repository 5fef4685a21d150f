import { defineBackground } from 'wxt/utils/define-background';
import { serveOverlay } from './overlay.ts';
import { serveViews } from './serve.ts';

export default defineBackground(() => {
  serveViews();
  serveOverlay();
});
