import type { BrushStroke, Cutter, StoredMask } from '../../../../engine/cards/pictures/cut.ts';
import type { PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';

export interface CutService extends Cutter {
  brushMask(request: { symbol: PictureSymbol; strokes: readonly BrushStroke[] }): Promise<StoredMask>;
  /** A symbol for each separate part of a cut-out, or none if it is in one. */
  splitCut(symbol: PictureSymbol): Promise<PictureSymbol[]>;
  /** Calls back with whether this view is the one that cuts the deck's photos, until the function that it gives is called. */
  claimCutting(deckId: string, onChange: (isOurs: boolean) => void): () => void;
  /** Resolves when the network next comes back. */
  whenOnline(): Promise<void>;
}
