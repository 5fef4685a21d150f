// Knows a mark again under a highlight and a mouse pointer, and takes neither for one. A mark shows by its strokes,
// where it fits the look and the cover does not, or by its colour, if it fills its tile.
// Only a bare example says what a mark is. One that was pointed at says only what colour a highlight gives it.
import { range } from '../../../shared/numbers.ts';
import { count, dot } from '../../../shared/statistics.ts';
import { showsTreasure, type TileLabel } from '../tile-art.ts';
import { INNER, slid, stepAt } from './change.ts';
import { COLOUR_NOISE, type Colour, coloursOf, fit, less, stepBetween } from './fitting.ts';
import {
  colourGap,
  gapToCover,
  isHighlight,
  keepsColour,
  type Mark,
  type Marking,
  showsCover,
} from './marking.ts';
import { isGreyOver, SAME_COLOUR, SAMPLES, type SeenTile, type Swatch } from './swatch.ts';

/** In levels of 255: a mark that differs from its cover by this much hides it. */
const OPAQUE = 80;
/** A pointer leaves this share of a mark's strokes in view, and of a fill's colour. */
const LEAST_SHOWN = { strokes: 0.2, fill: 0.4 };
/** A colour is nearer one than another up to this share of the way. */
const NEARER = 0.8;
/** How many of a label's examples are tried, the nearest in colour first. */
const MOST_TRIED = 4;
/** Per inner sample, itself and the eight around it. */
const BESIDE = INNER.map((at) =>
  range(INNER.length).filter(
    (next) => Math.hypot(SAMPLES[at].x - SAMPLES[INNER[next]].x, SAMPLES[at].y - SAMPLES[INNER[next]].y) < 5,
  ),
);

/**
 * The marks that a tile shows, a hit before a sunk one. Until `isComplete`, with a miss and a hit both seen bare,
 * it must show nothing else.
 */
export function marksShown(
  tile: SeenTile,
  cover: SeenTile,
  seen: Marking,
  marks: readonly Mark[],
  { isComplete, isPointed }: Record<'isComplete' | 'isPointed', boolean>,
): TileLabel[] {
  const [toCover, knowsHighlight] = [gapToCover(seen, marks), marks.some(isHighlight)];
  const bare = marks
    .filter((mark) => !isHighlight(mark) && !mark.isPointed)
    .map((mark) => ({
      mark,
      gap: Math.min(...coloursWhenPointed(mark, marks).map((each) => colourGap(seen, each))),
    }))
    .sort((one, other) => one.gap - other.gap);

  function hasColour(mark: Mark, gap: number): boolean {
    // A faint tint is just what a highlight is. It serves once that is known to be another, for a mark with no strokes.
    if (isPointed && keepsColour(mark) && (!knowsHighlight || mark.strokes.length > 0)) return false;
    // The main colour of an uneven look may be a large pointer's.
    if (!isEven(seen)) return gap <= COLOUR_NOISE && !isGreyOver([0, 0, 0], mark.colour);
    const rival = bare.find(
      (other) => other.mark.isFill && showsTreasure(other.mark.label) !== showsTreasure(mark.label),
    );
    const isTinted = isComplete && gap < Math.min(stepBetween(mark.tint), rival?.gap ?? Infinity) / 2;
    return gap <= COLOUR_NOISE || (isTinted && (knowsHighlight || !isOnTheWay(seen, mark)));
  }

  function isShown(mark: Mark, gap: number, isFill: boolean): boolean {
    const isNearer = gap + COLOUR_NOISE / 2 < toCover;
    const isFilled =
      isFill && !showsCover(seen) && ((isNearer && hasColour(mark, gap)) || showsThrough(seen, mark));
    if (isFilled) return isComplete || strokesSeen(tile, cover, seen, mark).areAll;
    if ((isFill && !isNearer) || mark.strokes.length === 0 || seen.strokes.length === 0) return false;
    const { areEnough, areAll } = strokesSeen(tile, cover, seen, mark);
    return areEnough && (isComplete || areAll);
  }

  const shown = (['empty', 'treasure', 'finished'] as const).flatMap((label) => {
    const own = bare.filter(({ mark }) => mark.label === label);
    const isFill = own.every(({ mark }) => mark.isFill);
    return own.slice(0, MOST_TRIED).find(({ mark, gap }) => isShown(mark, gap, isFill)) ?? [];
  });
  // A fill in its own colour is no other fill under a highlight.
  const plain = shown.filter(({ mark, gap }) => mark.isFill && isEven(seen) && gap <= COLOUR_NOISE);
  return (plain.length > 0 ? plain : shown).map(({ mark }) => mark.label);
}

/**
 * Its own colour, that under each highlight, and those that it was seen to have. But a highlight may hide it, so until
 * one is known, a colour that was seen must be far from the cover's, and nearer the mark's or on the way to it.
 */
function coloursWhenPointed(mark: Mark, marks: readonly Mark[]): Marking[] {
  const highlights = marks.filter(isHighlight);
  const isLikeMark = (seen: Mark): boolean =>
    colourGap(seen, mark) < NEARER * stepBetween(seen.tint) || isOnTheWay(seen, mark);
  const isTelling = (seen: Mark): boolean =>
    highlights.length > 0 || (!keepsColour(seen) && isLikeMark(seen));
  return [
    mark,
    ...highlights
      .filter(isEven)
      .map(({ tint }) => ({ ...mark, colour: less(mark.colour, tint, -1), tint: less(mark.tint, tint, -1) })),
    ...marks.filter((seen) => seen.label === mark.label && seen.isPointed && isEven(seen) && isTelling(seen)),
  ];
}

const samplesIn = ({ look }: Marking, wanted: Colour): number =>
  count(coloursOf(look), (colour) => stepBetween(colour, wanted) <= SAME_COLOUR);

const isEven = (seen: Marking): boolean => samplesIn(seen, seen.colour) > LEAST_SHOWN.fill * INNER.length;

/**
 * A pointer as large as the tile, such as a gun's sight, leaves a bold fill in only a few places. A dark wreck would
 * be found in the pointer itself, and shows on its other tiles anyway.
 */
function showsThrough(seen: Marking, mark: Mark): boolean {
  if (isEven(seen) || keepsColour(mark) || mark.label === 'finished') return false;
  const hasNewHue = !isGreyOver(less(seen.colour, seen.tint), seen.colour);
  const isAllMark = coloursOf(seen.look).every((colour) => isGreyOver(mark.colour, colour));
  return isAllMark && (hasNewHue || samplesIn(seen, mark.colour) > samplesIn(seen, seen.colour) / 4);
}

/** A colour on the way from the cover's to the mark's may be a highlight. */
function isOnTheWay(seen: Marking, mark: Marking): boolean {
  return [mark.tint, less(mark.colour, less(seen.colour, seen.tint))].some((way) => {
    const share = dot(seen.tint, way) / dot(way, way);
    return share < 1 && stepBetween(less(seen.tint, way, share)) <= SAME_COLOUR;
  });
}

/**
 * Lays a mark over a tile where it fits best. The samples that fit neither it nor the cover are the pointer, and beside
 * them a grey stroke may be more of it. `areAll`: nothing is drawn on the tile but the mark and something grey.
 */
function strokesSeen(
  tile: SeenTile,
  own: SeenTile,
  seen: Marking,
  mark: Marking,
): Record<'areEnough' | 'areAll', boolean> {
  const clearness = SAMPLES.map((_, at) => Math.max(0, 1 - stepAt(mark.look, at, mark.cover) / OPAQUE));
  const onto = (cover: Swatch): Swatch =>
    mark.look.map((level, at) => level + clearness[Math.floor(at / 3)] * (cover[at] - mark.cover[at]));
  const { shift } = slid((by) => fit(tile.sample(SAMPLES, by), onto(own.sample(SAMPLES, by))).misfit);
  const [look, cover] = [tile.sample(SAMPLES, shift), own.sample(SAMPLES, shift)];
  const [asMark, asCover] = [fit(look, onto(cover)), fit(look, cover, { isCover: true })];
  const [colours, modelled] = [coloursOf(look), coloursOf(onto(cover))];

  const foreign = asMark.unlike.filter((at) => asCover.unlike.includes(at));
  const isBeside = (at: number): boolean => BESIDE[at].some((next) => foreign.includes(next));
  const mayBePointer = (at: number): boolean => isGreyOver(seen.colour, colours[at]);
  const shown = count(
    asCover.unlike,
    (at) => asMark.like.includes(at) && !(isBeside(at) && mayBePointer(at)),
  );
  const missing = count(asMark.unlike, (at) => asCover.like.includes(at));
  const coloured = count(asMark.unlike, (at) => !mayBePointer(at) && !isGreyOver(modelled[at], colours[at]));
  // With a pointer on the tile, two samples may be its tip.
  const tooFew = Math.max(LEAST_SHOWN.strokes * mark.strokes.length, 2 * missing, foreign.length > 0 ? 2 : 0);
  return { areEnough: shown > tooFew, areAll: coloured <= 1 };
}
