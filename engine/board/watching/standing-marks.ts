// A mark may have the colours of moving scenery, as a white cross has on foam. Only its standing still sets it apart.
import { range } from '../../shared/numbers.ts';
import { count, least, quantile } from '../../shared/statistics.ts';
import { type CutBoard, centrePixels, READ_SHARE, TILE_PIXELS } from '../reading/cut-board.ts';
import { stepAt } from '../reading/tiles/change.ts';
import type { Tiling } from '../reading/tiling.ts';

/** The colours that come and go, and the one that they are painted in. */
export interface Palette {
  readonly has: (rgb: Uint8Array, at: number) => boolean;
  readonly flat: Uint8Array;
}

/** Its pixels: each one's number in the cut, and its colour with no foam on it. Empty for a tile without one. */
type StandingMark = readonly { readonly at: number; readonly colour: Uint8Array }[];

/** What stands in one tile. */
export interface Standing {
  readonly mark: StandingMark;
  /** How many pixels of foam stayed in it at first. A mark that comes later adds to them. */
  readonly foam: number;
}

const REACH = Math.floor((READ_SHARE * TILE_PIXELS) / 2);
const SIDE = 2 * REACH + 1;
const MIDDLE = range(SIDE * SIDE)
  .map((at) => ({ x: (at % SIDE) - REACH, y: Math.floor(at / SIDE) - REACH }))
  .filter(({ x, y }) => Math.hypot(x, y) <= REACH);

/** In levels of 255: how far a pixel that stands may change, and how far from the flat colour it must be to show. */
const [STILL, SHOWS] = [6, 32];
/** Half of the foam that only sways in a tile may stand for a while. A mark has this many still pixels more. */
const LEAST_PIXELS = 30;
const WHOLE_SHARE = 0.8;

export function showsMark({ rgb }: CutBoard, mark: StandingMark, { flat }: Palette): boolean {
  return count(mark, ({ at }) => stepAt(rgb, at, flat, 0) > SHOWS) > WHOLE_SHARE * mark.length;
}

/** Per tile. A mark that is `known` stays while any of the recent `cuts` shows it, so that what passes over it is no loss. */
export function standingMarks(
  tiling: Tiling,
  cuts: readonly CutBoard[],
  palette: Palette,
  known: readonly Standing[] = [],
): Standing[] {
  const { rgb: latest, width } = cuts[cuts.length - 1];
  const strengthAt = ({ rgb }: CutBoard, at: number): number => stepAt(rgb, at, palette.flat, 0);
  const isOwn = (at: number): boolean => palette.has(latest, 3 * at);
  const tiles = centrePixels(tiling).map((centre) => {
    const pixels = MIDDLE.map(({ x, y }) => (centre.y + y) * width + centre.x + x);
    const lasting = pixels.filter((at) => cuts.every((cut) => strengthAt(cut, at) > SHOWS));
    const still = lasting.filter((at) => cuts.every(({ rgb }) => stepAt(rgb, at, latest) <= STILL));
    return { lasting, still };
  });
  const usual = quantile(
    tiles.flatMap(({ lasting }, tile) => (known[tile]?.mark.length ? [] : lasting.length)),
    0.5,
  );
  return tiles.map(({ lasting, still }, tile) => {
    const own = count(still, isOwn);
    // A mark that has other colours too is read by those.
    const standsOut = own >= usual / 2 + LEAST_PIXELS && still.length - own < LEAST_PIXELS;
    const { mark: earlier = [], foam = standsOut ? 0 : count(lasting, isOwn) } = known.at(tile) ?? {};
    const kept = cuts.some((cut) => showsMark(cut, earlier, palette)) ? earlier : [];
    const isNew =
      lasting.length >= foam + LEAST_PIXELS && Math.abs(lasting.length - kept.length) >= LEAST_PIXELS / 3;
    if (!standsOut || !isNew) return { mark: kept, foam };
    const mark = lasting.map((at) => {
      const { rgb } = least(cuts, (cut) => strengthAt(cut, at)) ?? cuts[0];
      return { at, colour: rgb.slice(3 * at, 3 * at + 3) };
    });
    return { mark, foam };
  });
}
