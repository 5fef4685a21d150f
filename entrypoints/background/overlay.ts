import { serveCaptures } from '../../services/board/overlay/capture.ts';
import { serveInjections } from '../../services/board/overlay/inject.ts';

export function serveOverlay(): void {
  serveInjections();
  serveCaptures();
}
