import type { SizeWish } from '../layout/layout.ts';
import { cropBox } from '../pictures/crop.ts';
import { MM_PER_INCH } from '../print/printable.ts';
import { FRAME } from './artwork.ts';
import type { Drawable, PictureSymbol } from './symbol.ts';

/** Below this many dots an inch, print looks blurred at arm's length. */
const SHARP_DPI = 150;

/** The longer side of a symbol, in mm, where it is smallest and where it is largest. */
export interface PrintedSize {
  readonly least: number;
  readonly most: number;
}

/** By symbol number. Symbols that are on no card have none. */
export function printedSizes(
  placements: readonly { readonly symbol: number; readonly scale: number }[],
): Map<number, PrintedSize> {
  const sizes = new Map<number, PrintedSize>();
  for (const { symbol, scale } of placements) {
    const side = scale * FRAME;
    const { least = side, most = side } = sizes.get(symbol) ?? {};
    sizes.set(symbol, { least: Math.min(least, side), most: Math.max(most, side) });
  }
  return sizes;
}

/** How many of the picture's own pixels span the frame. */
export function sourcePixels(symbol: PictureSymbol): number {
  if (symbol.treatment === 'round') return cropBox(symbol, symbol.crop).width;
  return symbol.treatment === 'whole' && symbol.mask
    ? Math.max(symbol.width, symbol.height)
    : symbol.cutoutSide;
}

/** The longest side, in mm, at which the picture still prints sharply. */
export function sharpUpTo(symbol: PictureSymbol): number {
  return (sourcePixels(symbol) / SHARP_DPI) * MM_PER_INCH;
}

export function sizeWishOf(symbol: Drawable & Pick<SizeWish, 'isStandIn'>): SizeWish {
  // Rounded down, as the symbol's warning compares the two.
  const sharpScale = symbol.kind === 'picture' ? Math.floor(sharpUpTo(symbol)) / FRAME : undefined;
  return { isStandIn: symbol.isStandIn, sharpScale };
}
