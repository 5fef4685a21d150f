import { serveExports } from '../../services/cards/export/host.ts';
import { computeWith } from '../../services/shared/compute/compute.ts';
import type { Host } from '../../services/shared/compute/host.ts';

export function serveCards({ run, hold }: Host): void {
  // Loaded at the first export, so that the board's first odds do not wait for it.
  serveExports(hold, async (task, control) => {
    const { createMakeExport } = await import('../../services/cards/export/make-export.ts');
    return createMakeExport(computeWith(run))(task, control);
  });
}
