import { serveInjections } from '../../services/board/overlay/inject.ts';
import { serveCaptures } from '../../services/board/reading/capture.ts';

export function serveOverlay(): void {
  serveInjections();
  serveCaptures();
}
