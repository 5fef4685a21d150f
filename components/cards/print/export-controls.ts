import type { ReadonlySignal } from '@preact/signals';
import type { ExportOrder, ExportStatus } from '../../../engine/cards/document/export.ts';

/** What a view can do with the export. The file is made elsewhere, so the view may close meanwhile. */
export interface ExportControls {
  readonly status: ReadonlySignal<ExportStatus>;
  start(order: ExportOrder): void;
  cancel(): void;
  /** Forgets how the last export ended, if one has. */
  dismiss(): void;
  /** Shows the saved file in its folder, which a web page cannot. */
  readonly reveal?: () => void;
}
