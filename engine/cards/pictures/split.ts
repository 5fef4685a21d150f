// One picture, several symbols: one for each person, or for each separate part of a cut.

import { addSymbols, indexOfSymbol } from '../symbols/list.ts';
import { MAX_FACES } from '../symbols/picture-symbol.ts';
import { type DeckSymbol, MAX_NAME_LENGTH, type PictureSymbol } from '../symbols/symbol.ts';
import { cropAbout } from './crop.ts';
import { longerSide } from './pixels.ts';
import { distanceTo, grow, type Plane, planeOf } from './plane.ts';
import { piecesOf, type Region, withRegions } from './regions.ts';

/** Pieces that are closer than twice this share of the picture's side are one part. */
const BRIDGE = 0.008;
/** A piece with less than this share of the largest one's area belongs to its nearest neighbour. */
const LEAST_SHARE = 0.08;

/** For each separate part of a shape, all the pixels that are nearest to it, in reading order. None for one part. */
export function partsOf(shape: Plane): Plane[] {
  const pieces = piecesOf(grow(shape, BRIDGE * longerSide(shape)));
  const parts = pieces.filter(({ pixels }) => pixels.length >= pieces[0].pixels.length * LEAST_SHARE);
  if (parts.length < 2 || parts.length > MAX_FACES) return [];
  const blank = planeOf(shape, () => 0);
  const distances = inReadingOrder(parts, shape.width).map(
    (part) => distanceTo(withRegions(blank, [part], 1)).data,
  );
  const nearest = planeOf(shape, (pixel) =>
    distances.reduce((best, { [pixel]: distance }, at) => (distance < distances[best][pixel] ? at : best), 0),
  );
  return distances.map((_, part) => planeOf(shape, (pixel) => (nearest.data[pixel] === part ? 1 : 0)));
}

/** A part begins a new row if its top is below the middle of the part that began the last. */
function inReadingOrder(parts: readonly Region[], width: number): Region[] {
  const placed = parts.map((part) => {
    const mean = (of: (pixel: number) => number): number =>
      part.pixels.reduce((sum, pixel) => sum + of(pixel), 0) / part.pixels.length;
    return {
      part,
      top: part.pixels[0] / width,
      x: mean((at) => at % width),
      y: mean((at) => at / width),
      row: 0,
    };
  });
  let row = -1;
  for (const one of placed.sort((a, b) => a.top - b.top)) {
    if (one.top > row) row = one.y;
    one.row = row;
  }
  return placed.sort((a, b) => a.row - b.row || a.x - b.x).map(({ part }) => part);
}

/** The heads of a group, round until they are cut out. None for a symbol that is one person already. */
export function peopleOf(symbol: PictureSymbol): PictureSymbol[] {
  const { faces = [] } = symbol;
  if (faces.length < 2 || symbol.face !== undefined) return [];
  return faces.map((frame, face) => ({
    ...furtherCut(symbol),
    ...{ face, head: true, crop: cropAbout(symbol, frame), status: 'waiting' },
  }));
}

function furtherCut(symbol: PictureSymbol): PictureSymbol {
  const { kind, name, picture, file, width, height, crop, faces, brighten } = symbol;
  const cutoutSide = longerSide(symbol);
  return {
    kind,
    name,
    picture,
    file,
    width,
    height,
    crop,
    faces,
    brighten,
    cutoutSide,
    treatment: 'round',
    border: true,
  };
}

/** Gives further symbols from one picture numbers that none of the `others` has, and names to match. */
export function numbered(
  cuts: readonly PictureSymbol[],
  others: readonly DeckSymbol[],
  least = 1,
): PictureSymbol[] {
  return cuts.map((symbol, at) => {
    const taken = others.map(
      (other) => (other.kind === 'picture' && other.picture === symbol.picture && other.cut) || 0,
    );
    const cut = Math.max(least - 1, ...taken) + 1 + at;
    const stem = symbol.cut ? symbol.name.replace(/ \d+$/, '') : symbol.name;
    return { ...symbol, cut, name: `${stem} ${cut}`.trim().slice(-MAX_NAME_LENGTH) };
  });
}

/** A further symbol from the same picture. Until its subject is chosen it is a close crop, unlike the others. */
export function anotherCut(symbol: PictureSymbol, others: readonly DeckSymbol[]): PictureSymbol {
  const [another] = numbered([{ ...furtherCut(symbol), cut: symbol.cut }], others, 2);
  return { ...another, crop: { x: ((another.cut ?? 0) * 0.382) % 1, y: 0.5, zoom: 2 } };
}

/** The list with the parts in the symbol's place. */
export function withSplit(
  symbols: readonly DeckSymbol[],
  symbol: PictureSymbol,
  parts: readonly PictureSymbol[],
): readonly DeckSymbol[] {
  const index = indexOfSymbol(symbols, symbol);
  if (index < 0) return symbols;
  const named = parts.map((part) => ({ ...part, name: symbols[index].name, cut: symbol.cut }));
  return addSymbols([], symbols.toSpliced(index, 1, ...numbered(named, symbols))).symbols;
}
