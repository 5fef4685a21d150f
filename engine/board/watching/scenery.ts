// Some boards have scenery that never rests, such as water behind a bare grid. Its colours are those that come and
// go all over the board in picture after picture. Painting them in one flat colour leaves a still board with its marks.
// A mark wholly in the scenery's colours is lost. Linear in the pixels.
import { range } from '../../shared/numbers.ts';
import { type CutBoard, TILE_PIXELS } from '../reading/cut-board.ts';
import { medianColour } from '../reading/tiles/swatch.ts';

export interface Scenery {
  /** The picture that the next is compared with, and its time. */
  readonly last?: { readonly cut: CutBoard; readonly time: number };
  /** Since when the board has been moving, and the colours that did so in every picture and in any. */
  readonly run?: {
    readonly since: number;
    readonly pictures: number;
    readonly always: number[];
    readonly ever: number[];
  };
  /** Which colours are the scenery's, and the one to paint them in. */
  readonly moving?: { readonly has: Uint8Array; readonly flat: number[] };
}

/** In levels of 255: a pixel that changes by more has moved. Colours are also told apart in steps of this size. */
const STEP = 16;
const LEAST_SHARE_OF_BOARD = 0.25;
/** Longer than a board shakes or a dialog fades in. */
const LEAST_RUN_MS = 1400;
const LEAST_PICTURES = 3;
const LASTING_MS = 6000;
const MOST_REST_MS = 900;

const BINS = range(4096);
const binAt = (rgb: Uint8Array, at: number): number =>
  ((rgb[at] >> 4) << 8) | (rgb[at + 1] & 0xf0) | (rgb[at + 2] >> 4);

/** `isRead`: the board has been read. */
export function followScenery(scenery: Scenery, cut: CutBoard, time: number, isRead: boolean): Scenery {
  const { last, run } = scenery;
  const colours = last && last.cut !== cut ? movedColours(last.cut, cut) : [];
  if (colours.length === 0)
    return last && time - last.time <= mostRestOf(scenery, isRead) ? scenery : { last: { cut, time } };
  if (scenery.moving) return { ...scenery, last: { cut, time } };
  const always = run?.always.filter((bin) => colours.includes(bin)) ?? [];
  if (!run || always.length < Math.min(colours.length, run.always.length) / 3 + 1)
    return { last: { cut, time }, run: { since: time, pictures: 1, always: colours, ever: colours } };
  const ever = [...new Set([...run.ever, ...colours])];
  const moving =
    time - run.since >= LEAST_RUN_MS && run.pictures >= LEAST_PICTURES ? paletteOf(cut, ever) : undefined;
  return { last: { cut, time }, run: { ...run, pictures: run.pictures + 1, always, ever }, moving };
}

/**
 * Scenery that has moved for long only pauses. Anything else that has come to rest was a page scrolling, and a board
 * that could be read without scenery has only jumped.
 */
function mostRestOf({ last, run, moving }: Scenery, isRead: boolean): number {
  if (!moving || !last || !run) return isRead ? 0 : MOST_REST_MS;
  return last.time - run.since >= LASTING_MS ? Infinity : 3 * MOST_REST_MS;
}

/** The colours that pixels have changed to in many parts of the board. */
function movedColours(before: CutBoard, { width, height, rgb }: CutBoard): number[] {
  const [across, down] = [width, height].map((side) => Math.floor(side / TILE_PIXELS));
  const [blocks, lastBlock] = [new Uint16Array(4096), new Int32Array(4096).fill(-1)];
  for (let block = 0; block < across * down; block++) {
    const corner = TILE_PIXELS * (Math.floor(block / across) * width + (block % across));
    for (let y = 0; y < TILE_PIXELS; y += 2) {
      for (let x = 0; x < TILE_PIXELS; x++) {
        const at = 3 * (corner + y * width + x);
        const change = Math.max(
          Math.abs(rgb[at] - before.rgb[at]),
          Math.abs(rgb[at + 1] - before.rgb[at + 1]),
          Math.abs(rgb[at + 2] - before.rgb[at + 2]),
        );
        if (change <= STEP || lastBlock[binAt(rgb, at)] === block) continue;
        lastBlock[binAt(rgb, at)] = block;
        blocks[binAt(rgb, at)]++;
      }
    }
  }
  return BINS.filter((bin) => blocks[bin] > LEAST_SHARE_OF_BOARD * across * down);
}

/** The colours with those next to them, which compression and blending add. */
function paletteOf({ rgb }: CutBoard, colours: readonly number[]): Scenery['moving'] {
  const isNear = (one: number, other: number): boolean =>
    [0, 4, 8].every((shift) => Math.abs(((one >> shift) & 15) - ((other >> shift) & 15)) <= 1);
  const has = new Uint8Array(4096).map((_, bin) => Number(colours.some((colour) => isNear(colour, bin))));
  const own = rgb.filter((_, at) => has[binAt(rgb, at - (at % 3))]);
  return { has, flat: medianColour(new Uint8ClampedArray(own)) };
}

export function calmed({ moving }: Scenery, cut: CutBoard): CutBoard {
  if (!moving) return cut;
  const [rgb, [red, green, blue]] = [cut.rgb.slice(), moving.flat];
  for (let at = 0; at < rgb.length; at += 3) {
    if (!moving.has[binAt(rgb, at)]) continue;
    rgb[at] = red;
    rgb[at + 1] = green;
    rgb[at + 2] = blue;
  }
  return { ...cut, rgb };
}
