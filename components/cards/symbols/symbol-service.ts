import type { ReadonlySignal } from '@preact/signals';
import type { WordLanguage } from '../../../assets/symbols/grammars.ts';
import type { ListEdit } from '../../../engine/cards/document/symbol-edits.ts';
import type { FoundPictures, PictureQuestion } from '../../../engine/cards/drawings/find-pictures.ts';
import type { Sticker } from '../../../engine/cards/pictures/border.ts';
import type {
  BuiltinSymbol,
  DeckSymbol,
  Drawable,
  PictureSymbol,
} from '../../../engine/cards/symbols/symbol.ts';
import type { Fault } from '../../../engine/shared/errors.ts';
import type { Job } from '../../../engine/shared/job.ts';
import type { CutService } from './pictures/cut-service.ts';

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
  /** Resolves once the edits so far are in storage, or the library shows why they are not. */
  stored(): Promise<void>;
  importDeck(file: Blob): Promise<void>;
}

export interface ReadPicture {
  readonly symbol: PictureSymbol;
  /** What was mended, or will not show. */
  readonly warnings: readonly Fault[];
}

export interface AlikePictures {
  readonly symbol: PictureSymbol;
  readonly of: PictureSymbol;
}

export interface SymbolService extends CutService {
  /** Both read a signal, which changes once the symbol is painted. */
  previewUrl(symbol: Drawable): string | undefined;
  stickerOf(symbol: Drawable): Sticker<string> | undefined;
  loadPicture(id: string): Promise<Blob>;
  findPictures(question: PictureQuestion): Promise<FoundPictures>;
  readonly searchDrawings: Job<{ text: string; language: WordLanguage }, BuiltinSymbol[]>;
  /** Puts a file of any format into the library. `path` has its folders. */
  readPicture(file: Blob, path: string): Promise<ReadPicture>;
  /** Whether this computer would draw any of the text as a box. */
  lacksFont(text: string): boolean;
  findAlike(pictures: { earlier: PictureSymbol[]; added: PictureSymbol[] }): Promise<AlikePictures[]>;
}
