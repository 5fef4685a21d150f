import type { BrushStroke, Cutter, StoredMask } from '../../../../engine/cards/pictures/cut.ts';
import type { Drawable, PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';

export interface CutService extends Cutter {
  brushMask(request: { symbol: PictureSymbol; strokes: readonly BrushStroke[] }): Promise<StoredMask>;
  /** A symbol for each separate part of a cut-out, or none if it is in one. */
  splitCut(symbol: PictureSymbol): Promise<PictureSymbol[]>;
  /** A sticker's outline as SVG path data. It reads a signal, which changes once that is known. */
  outlineOf(symbol: Drawable): string | undefined;
  /** Resolves when the network next comes back. */
  whenOnline(): Promise<void>;
}
