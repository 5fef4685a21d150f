// Sights from how a tile differs from its own cover, in games whose tiles take a mark.
import { examplesOf } from '../reading/art-store.ts';
import { isBroken, type TileLabel } from '../reading/tile-art.ts';
import { BESIDE_POINTER, gapBetween, matchChange, SAME_LOOK, WHOLE } from '../reading/tiles/change.ts';
import { markByShape, showsMark, withoutHiddenMisses } from '../reading/tiles/marking.ts';
import { SAMPLES, type SeenTile, type Swatch } from '../reading/tiles/swatch.ts';
import { isClicked, isDug, knowsMarks, type Sight, type Watch } from './state.ts';

/** A mark may be this share of its strength from an example, if every other label is `LEAD` times as far. */
const NEAR = 0.55;
const LEAD = 1.6;
/** A cover that differs from itself by less has only been compressed anew. */
export const FAINT = 2.5 * SAME_LOOK;

/** The mark that a tile has taken: by its colours or else by its shape, and if need be by what shows beside a pointer. */
export function markOn(
  watch: Watch,
  look: Swatch,
  tile: SeenTile,
  cover: SeenTile | undefined,
  isMass: boolean,
): Sight | undefined {
  const own = cover?.sample(SAMPLES);
  const all = watch.art ? examplesOf(watch.art) : [];
  const examples = own ? withoutHiddenMisses(all, own) : all;
  const whole = byChange(watch, matchChange(tile, cover, examples));
  if (!own || (whole && whole.by !== 'near')) return whole;
  const byShape = (views: typeof WHOLE): Sight | undefined => {
    const label = markByShape(look, own, examples, views, knowsMarks(watch));
    return label === undefined ? undefined : { label, by: 'near' };
  };
  const toCover = gapBetween(look, own, own, BESIDE_POINTER);
  if (toCover <= FAINT || isMass || !knowsMarks(watch)) return whole ?? byShape(WHOLE);
  // An example may have the pointer on it too, which makes a highlighted cover seem near it.
  const beside = matchChange(tile, cover, examples, BESIDE_POINTER);
  const near = toCover > LEAD * beside[0].gap ? (whole ?? byChange(watch, beside)) : undefined;
  if (near) return near.by === 'exact' ? { ...near, by: 'near' } : near;
  return byShape(WHOLE) ?? byShape(BESIDE_POINTER);
}

/** A cover that is pointed at may be near a mark. It has the mark only if it shows the mark's own colour or strokes. */
export function lacksMark(
  watch: Watch,
  tile: number,
  seen: SeenTile,
  own: Swatch,
  { label }: Sight,
): boolean {
  const { art, isLive, clicks, pointer, tracks } = watch;
  const mayHavePointer = isLive && (clicks.length === 0 || (pointer === tile && !isClicked(watch, tile)));
  if (!art || !mayHavePointer || isDug(tracks[tile]) || !label || !isBroken(label)) return false;
  return !showsMark(seen, own, label, examplesOf(art));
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
