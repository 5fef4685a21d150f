import type { ExportOrder, ExportProgress, UncutPhotos } from '../../../engine/cards/document/export.ts';
import type { Locale } from '../../../engine/shared/settings.ts';
import { defineMessage } from '../../shared/message.ts';
import type { FinishedFile } from '../../shared/platform/platform.ts';

export interface ExportTask extends ExportOrder {
  readonly id: string;
  readonly locale: Locale;
}

export interface MadeFile extends FinishedFile {
  readonly uncut?: UncutPhotos;
}

/** From a view to the background. */
export const startExport = defineMessage<ExportTask>('export:start');
export const commandExport = defineMessage<'cancel' | 'dismiss' | 'reveal' | 'wake'>('export:command');

/** From the background to the host. Asking twice for one task gives the same file. */
export const makeFile = defineMessage<ExportTask, MadeFile>('export:make');

/** From the host to the background, which answers whether the task is still wanted. */
export const reportExport = defineMessage<{ id: string; progress: ExportProgress }, boolean>('export:report');
