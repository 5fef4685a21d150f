import type { ReadonlySignal } from '@preact/signals';
import type { ListEdit } from '../../../engine/cards/document/symbol-edits.ts';
import type { BrushStroke, CutRequest, FoundCut, StoredMask } from '../../../engine/cards/pictures/cut.ts';
import type { ChosenEncodings, Imported, ImportProgress } from '../../../engine/cards/symbols/imported.ts';
import type { DeckSymbol, Drawable, PictureSymbol } from '../../../engine/cards/symbols/symbol.ts';
import type { Job } from '../../../engine/shared/job.ts';

/** The library as the symbols' views see it. An edit is applied to a deck's latest list, whoever changed that. */
export interface SymbolDeck {
  /** Of the open deck. */
  readonly id: ReadonlySignal<string>;
  readonly symbols: ReadonlySignal<readonly DeckSymbol[]>;
  /**
   * One step to undo, shared with the edits of the same `group` just before it. The deck need not be open.
   * The edit runs at once, and again if another view changed the deck meanwhile.
   */
  editSymbols(id: string, edit: ListEdit, group?: string): void;
  /** One of the keystrokes in a field, which make one step together. */
  typeInSymbols(field: string, edit: ListEdit): void;
  /** No step of its own. It may change symbols, but not add, remove or move any. */
  amendSymbols(id: string, edit: ListEdit): void;
  importDeck(file: Blob): Promise<void>;
}

export interface FileToImport {
  readonly file: File;
  /** How many symbols the deck has already. */
  readonly symbols: number;
  readonly encodings?: ChosenEncodings;
  /** What the same file gave in other encodings. */
  readonly earlier?: readonly Imported[];
}

export interface AlikePictures {
  readonly symbol: PictureSymbol;
  readonly of: PictureSymbol;
}

export interface SymbolService {
  previewUrl(symbol: Drawable): string | undefined;
  loadPicture(id: string): Promise<Blob>;
  /** A zip yields one result for each of its files. */
  readonly importFile: Job<FileToImport, Imported[], ImportProgress>;
  findAlike(pictures: { earlier: PictureSymbol[]; added: PictureSymbol[] }): Promise<AlikePictures[]>;
  readonly findCut: Job<CutRequest, FoundCut>;
  brushMask(request: { symbol: PictureSymbol; strokes: readonly BrushStroke[] }): Promise<StoredMask>;
}

/** With the folders that it was picked in. */
export function pathOf(file: File): string {
  return file.webkitRelativePath || file.name;
}
