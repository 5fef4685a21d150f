import type { Host } from '../../services/compute/host.ts';
import { serveExports } from '../../services/export/workshop.ts';

export function serveCards({ compute, hold }: Host): void {
  // Loaded at the first export, so that the board's first odds do not wait for it.
  serveExports(hold, async (task, control) => {
    const { createMakeExport } = await import('../../services/export/make-export.ts');
    return createMakeExport(compute)(task, control);
  });
}
