import type { Fault } from '../../shared/errors.ts';
import type { Machine, PrintSettings } from '../print/settings.ts';
import type { StoredDeck } from './stored-deck.ts';

/** The type of file that each kind of export saves. `zip` holds a PNG of each card, and the last three a machine's sheets. */
export const EXPORT_FILES = {
  pdf: 'pdf',
  servicePdf: 'pdf',
  testSheet: 'pdf',
  worksheet: 'pdf',
  wordList: 'pdf',
  zip: 'zip',
  svg: 'zip',
  cricut: 'zip',
  silhouette: 'zip',
} as const;

export type ExportKind = keyof typeof EXPORT_FILES;

/** What the Save button makes. */
export function mainExport({ target, cutter }: PrintSettings): 'pdf' | 'servicePdf' | Machine {
  return ({ home: 'pdf', service: 'servicePdf', cutter: cutter.machine } as const)[target];
}

export interface ExportOrder {
  readonly kind: ExportKind;
  readonly deckId: string;
  /** The deck as the user sees it, when a full disk kept it from the library. */
  readonly unsaved?: StoredDeck;
}

export interface ExportProgress {
  readonly stage: 'cutting' | 'layout' | 'drawing' | 'saving';
  readonly done: number;
  /** 0 while it is not known. */
  readonly total: number;
}

/** Photos that a file has round, since their cuts failed. */
export interface UncutPhotos {
  readonly count: number;
  readonly fault: Fault;
}

/** The one export that runs, or how the last one ended. Every popup and panel shows the same. */
export type ExportStatus =
  | { readonly state: 'idle' }
  | { readonly state: 'running'; readonly progress: ExportProgress }
  | {
      readonly state: 'saved';
      readonly fileName: string;
      readonly kind: ExportKind;
      readonly uncut?: UncutPhotos;
    }
  | { readonly state: 'cancelled' }
  | { readonly state: 'failed'; readonly fault: Fault };
