import type { ReadonlySignal } from '@preact/signals';
import type { ExportOrder, ExportStatus } from '../../../engine/cards/document/export.ts';

/** Makes and saves files away from the view, which may close meanwhile. */
export interface Exporter {
  readonly status: ReadonlySignal<ExportStatus>;
  start(order: ExportOrder): void;
  cancel(): void;
  /** Forgets how the last export ended, if one has. */
  dismiss(): void;
  /** Shows the saved file in its folder, which a web page cannot. */
  readonly reveal?: () => void;
}
