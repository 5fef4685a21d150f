// Sights from how a tile differs from its own cover, in games whose tiles take a mark.
import { isBroken, showsTreasure, type TileLabel } from '../reading/tile-art.ts';
import { matchChange, SAME_LOOK } from '../reading/tiles/change.ts';
import { COLOUR_NOISE } from '../reading/tiles/fitting.ts';
import {
  colourGap,
  type Example,
  hasCoverColour,
  hasGreyStrokes,
  keepsColour,
  type Mark,
  type Marking,
  markingOf,
  marksAmong,
  mayBePointedCover,
  withoutMimics,
} from '../reading/tiles/marking.ts';
import { showsScenery } from '../reading/tiles/shade.ts';
import { marksShown } from '../reading/tiles/shown-marks.ts';
import { SAMPLES, type SeenTile } from '../reading/tiles/swatch.ts';
import { isBare, looksUnderPointer, mayBeUnshot } from './pointer.ts';
import { isDug, knownTiles, knowsBare, knowsMarks, type Sight, type Watch } from './state.ts';

/** A mark may be this share of its strength from an example, if every other label is `LEAD` times as far. */
const NEAR = 0.55;
const LEAD = 1.6;
/** The same, for a mark whose own colour or strokes show. */
const SHOWN_LEAD = 1.3;

/** The mark that a tile has taken. One that may be only pointed at needs the mark itself, and not a likeness to it. */
export function markOn(watch: Watch, tile: number, seen: SeenTile, cover: SeenTile): Sight | undefined {
  const isInDoubt = mayBeUnshot(watch, tile);
  const isPointed = isInDoubt && !isBare(watch, tile);
  const examples = isPointed ? withoutMimics(looksUnderPointer(watch)) : knownTiles(watch);
  const marking = markingOf(watch.tracks[tile].latest, cover.sample(SAMPLES));
  const marks = marksAmong(examples);
  // An example under the pointer may be no more than a highlight. It serves only until there is a bare one.
  const isTelling = (example: Example): boolean =>
    !example.isPointed || !(knowsBare(watch, example.label) || mayBePointedCover(marking, marks));
  const telling = withoutOtherScenery(isPointed ? examples.filter(isTelling) : examples, seen.place);
  const whole = byChange(watch, matchChange(seen, cover, telling));
  if (whole?.by === 'exact' || (whole?.by === 'near' && isBare(watch, tile) && !isInDoubt)) return whole;

  const isComplete = knowsBare(watch, 'empty') && knowsBare(watch, 'treasure');
  const shown =
    isComplete || !isDug(watch.tracks[tile])
      ? marksShown(seen, cover, marking, marks, { isComplete, isPointed })
      : [];
  const near = whole?.by === 'near' ? whole.label : undefined;
  if (shown.length === 0) {
    const isDrawnInColour = keepsColour(marking) && !hasGreyStrokes(marking);
    return near && isInDoubt && !isDrawnInColour ? undefined : whole;
  }
  const rivals = examples.filter(({ label }) => label === near || shown.includes(label));
  const isHit = isHitAmong(seen, cover, rivals);
  const label = shown.find((each) => showsTreasure(each) === isHit);
  return label === undefined ? undefined : { label, by: 'near' };
}

/** A tint may give a tile the look that the scenery has elsewhere, so only its own counts as its cover. */
function withoutOtherScenery(examples: readonly Example[], place: string): readonly Example[] {
  const isCover = (example: Example): boolean => example.place !== undefined && !isBroken(example.label);
  return showsScenery(examples.filter(isCover).map(({ swatch }) => swatch))
    ? examples.filter((example) => !isCover(example) || example.place === place)
    : examples;
}

/** One mark may hold another, as a disc does a cross. Then the whole look must tell a miss from a hit, if it can. */
function isHitAmong(seen: SeenTile, cover: SeenTile, rivals: readonly Example[]): boolean | undefined {
  const [best, ...others] = matchChange(seen, cover, rivals);
  const isHit = showsTreasure(best.example.label);
  const isAhead = others.every(
    ({ example, gap }) => showsTreasure(example.label) === isHit || gap > SHOWN_LEAD * best.gap,
  );
  return isAhead ? isHit : undefined;
}

/** What a cover that shows no mark has on it. In a colour that it is not known to have, it may yet be something new. */
export function pointedCover(watch: Watch, label: TileLabel, seen: Marking): Sight {
  const marks = marksAmong(looksUnderPointer(watch));
  // A highlight may hide the marks. Then a cover has the colour that they had while they were pointed at.
  const isLit = (mark: Mark): boolean => Boolean(mark.isPointed) && colourGap(seen, mark) <= COLOUR_NOISE;
  if (!knowsMarks(watch) || !mayBePointedCover(seen, marks))
    return seen.isFill && marks.some(isLit) ? { by: 'pointer' } : {};
  return hasCoverColour(seen, marks) ? { label, by: 'pointer' } : { by: 'pointer' };
}

export function byChange(
  watch: Watch,
  [best, next]: ReturnType<typeof matchChange<TileLabel>>,
): Sight | undefined {
  if (!best) return undefined;
  const { label, under } = best.example;
  const isAlone = !next || next.gap > LEAD * best.gap;
  if (!isBroken(label)) {
    // A plain cover is no mark, so the strength of the change allows it nothing.
    if (under ? !best.isExact : best.gap > SAME_LOOK) return undefined;
    return { label, by: under ? 'highlight' : 'exact' };
  }
  if (best.isExact && isAlone) return { label, by: 'exact' };
  return best.share <= NEAR && isAlone && knowsMarks(watch) ? { label, by: 'near' } : undefined;
}
