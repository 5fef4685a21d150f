import { serveCaptures } from '../../services/frames/capture.ts';
import { serveInjections } from '../../services/overlay/inject.ts';

export function serveOverlay(): void {
  serveInjections();
  serveCaptures();
}
