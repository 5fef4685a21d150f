// How a look differs from a cover, split so that pointing at the tile spoils only a part of it: a highlight changes its
// colour and not its strokes, and a mouse pointer adds grey strokes and leaves the colour.
import { count } from '../../../shared/statistics.ts';
import { isBroken, type TileLabel } from '../tile-art.ts';
import { INNER, stepAt } from './change.ts';
import { COLOUR_NOISE, type Colour, coloursOf, fit, less, mainColour, stepBetween } from './fitting.ts';
import type { KnownTile } from './nearest.ts';
import { isGreyOver, type Swatch } from './swatch.ts';

export type Example = KnownTile<TileLabel>;

export interface Marking {
  readonly look: Swatch;
  readonly cover: Swatch;
  /** Its main colour, and that less the cover's. */
  readonly colour: Colour;
  readonly tint: Colour;
  /** The inner samples that no tint of the cover explains. */
  readonly strokes: readonly number[];
  /** Little of the cover is left as it was. */
  readonly isFill: boolean;
}

/** A mark or a highlight that has been learned. */
export type Mark = Marking & Pick<Example, 'label' | 'isPointed'>;

/** In levels of 255: a highlight that is not just paler or darker changes a colour by less. */
const MOST_TINT = 50;
/** The share of a tile that a fill changes. */
const FILLED = 0.85;

const known = new WeakMap<Swatch, Marking>();

const keptOf = (look: Swatch, cover: Swatch): Colour[] =>
  coloursOf(look).filter((_, at) => stepAt(look, INNER[at], cover) <= COLOUR_NOISE);

export function markingOf(look: Swatch, cover: Swatch): Marking {
  const kept = known.get(look);
  if (kept?.cover === cover) return kept;
  const colour = mainColour(coloursOf(look));
  const tint = less(colour, mainColour(coloursOf(cover)));
  const isFill = keptOf(look, cover).length < (1 - FILLED) * INNER.length;
  const marking = { look, cover, colour, tint, isFill, strokes: fit(look, cover, { isCover: true }).unlike };
  known.set(look, marking);
  return marking;
}

export function marksAmong(examples: readonly Example[]): Mark[] {
  return examples.flatMap(({ swatch, under, label, isPointed }) =>
    under ? { label, isPointed, ...markingOf(swatch, under) } : [],
  );
}

export const isHighlight = ({ label }: Mark): boolean => !isBroken(label);

/** More of the cover is left than a fill leaves, or than a grey pointer on one can match. Its main colour may yet have tipped. */
export function showsCover({ look, cover }: Marking): boolean {
  const kept = keptOf(look, cover);
  const coloured = count(kept, (colour) => !isGreyOver([0, 0, 0], colour));
  return coloured > (1 - FILLED) * INNER.length || kept.length > FILLED * INNER.length;
}

/** A faint fill has changed the whole tile alike, which noise does not. */
export const isTinted = ({ tint, strokes }: Marking): boolean =>
  strokes.length === 0 && stepBetween(tint) > 0.7 * COLOUR_NOISE;

export const keepsColour = ({ tint }: Marking): boolean => stepBetween(tint) <= MOST_TINT;

/** An opaque mark keeps its colour on any cover, and another its tint. */
export const colourGap = (one: Marking, other: Marking): number =>
  Math.min(stepBetween(one.colour, other.colour), stepBetween(one.tint, other.tint));

/** Without the marks that are a plain fill in a highlight's colour: under the pointer, nothing tells them from it. */
export function withoutMimics(examples: readonly Example[]): Example[] {
  const marks = marksAmong(examples);
  const highlights = marks.filter((mark) => isHighlight(mark) && mark.isFill);
  const isMimic = (mark: Mark): boolean =>
    mark.isFill &&
    mark.strokes.length === 0 &&
    highlights.some((each) => colourGap(each, mark) <= COLOUR_NOISE);
  const mimics = marks.filter((mark) => !isHighlight(mark) && !mark.isPointed && isMimic(mark));
  return examples.filter(({ label }) => !mimics.some((mark) => mark.label === label));
}

/** From a look's colour to its cover's, plain or highlighted. */
export function gapToCover(seen: Marking, marks: readonly Mark[]): number {
  return Math.min(stepBetween(seen.tint), ...marks.filter(isHighlight).map((mark) => colourGap(seen, mark)));
}

export const hasCoverColour = (seen: Marking, marks: readonly Mark[]): boolean =>
  gapToCover(seen, marks) <= COLOUR_NOISE;

export function hasGreyStrokes({ look, cover, colour, strokes }: Marking): boolean {
  const [seen, under] = [coloursOf(look), coloursOf(cover)];
  const isGrey = (at: number): boolean => isGreyOver(under[at], seen[at]) || isGreyOver(colour, seen[at]);
  return count(strokes, isGrey) >= strokes.length / 2;
}

/** Whether pointing at a mark can have made `look` of `bare`. */
export function mayBePointedMark(look: Swatch, bare: Swatch): boolean {
  const added = markingOf(look, bare);
  const isTinted = keepsColour(added) || isGreyOver(less(added.colour, added.tint), added.colour);
  return isTinted && hasGreyStrokes(added);
}

export function mayBePointedCover(seen: Marking, marks: readonly Mark[]): boolean {
  return (keepsColour(seen) || hasCoverColour(seen, marks)) && hasGreyStrokes(seen);
}

/** Whether a miss and a hit would both show, if one lay under whatever is on this cover. */
export function hidesNoMark(seen: Marking, marks: readonly Mark[]): boolean {
  const isBold = (mark: Mark): boolean =>
    mark.isFill ? !keepsColour(mark) : mark.strokes.length > 2 * seen.strokes.length;
  const wouldShow = (label: TileLabel): boolean => {
    const looks = marks.filter((mark) => mark.label === label);
    const bare = looks.filter(({ isPointed }) => !isPointed);
    const hasItsColour =
      bare.every(({ isFill }) => isFill) && looks.some((mark) => colourGap(seen, mark) <= COLOUR_NOISE);
    return bare.length > 0 && !hasItsColour && (seen.strokes.length === 0 || bare.every(isBold));
  };
  return hasCoverColour(seen, marks) && wouldShow('empty') && wouldShow('treasure');
}
