// Some boards have scenery that never rests, such as water behind a bare grid. Its colours are those that come and
// go all over the board in picture after picture. Painting them in one flat colour leaves a still board with its marks.
// Linear in the pixels.
import { range } from '../../shared/numbers.ts';
import { type CutBoard, TILE_PIXELS } from '../reading/cut-board.ts';
import { stepAt } from '../reading/tiles/change.ts';
import { medianColour } from '../reading/tiles/swatch.ts';
import type { Tiling } from '../reading/tiling.ts';
import { type Palette, type Standing, showsMark, standingMarks } from './standing-marks.ts';

interface Shown {
  readonly cut: CutBoard;
  readonly time: number;
}

export interface Scenery {
  /** The pictures that show what stands still. The next is compared with the last. */
  readonly recent: readonly Shown[];
  /** Since when the board has been moving, and the colours that did so in every picture and in any. */
  readonly run?: {
    readonly since: number;
    readonly pictures: number;
    readonly always: number[];
    readonly ever: number[];
  };
  /** The latest picture was like the one before. */
  readonly isStill?: boolean;
  readonly moving?: Palette;
  readonly standing?: readonly Standing[];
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
export function followScenery(scenery: Scenery, tiling: Tiling, shown: Shown, isRead: boolean): Scenery {
  const { cut, time } = shown;
  const last = scenery.recent.at(-1);
  const colours = last && last.cut !== cut ? movedColours(last.cut, cut) : [];
  if (colours.length === 0) {
    // Slow pictures may catch scenery twice in one pose, so an unread board must be still in a third.
    const isPause =
      last && (time - last.time <= mostRestOf(scenery, last, isRead) || !(scenery.isStill || isRead));
    return isPause ? { ...scenery, isStill: true } : { recent: [shown] };
  }
  const recent = [...scenery.recent, shown].filter(
    (each, at, all) => time - each.time <= LEAST_RUN_MS || all.length - at <= LEAST_PICTURES + 1,
  );
  const { run, moving } = scenery.moving ? scenery : longerRun(scenery, shown, colours);
  const cuts = recent.map((each) => each.cut);
  return { recent, run, moving, standing: moving && standingMarks(tiling, cuts, moving, scenery.standing) };
}

function longerRun(
  { run }: Scenery,
  { cut, time }: Shown,
  colours: number[],
): Pick<Scenery, 'run' | 'moving'> {
  const always = run?.always.filter((bin) => colours.includes(bin)) ?? [];
  if (!run || always.length < Math.min(colours.length, run.always.length) / 3 + 1)
    return { run: { since: time, pictures: 1, always: colours, ever: colours } };
  const ever = [...new Set([...run.ever, ...colours])];
  const moving =
    time - run.since >= LEAST_RUN_MS && run.pictures >= LEAST_PICTURES ? paletteOf(cut, ever) : undefined;
  return { run: { ...run, pictures: run.pictures + 1, always, ever }, moving };
}

/**
 * Scenery that has moved for long only pauses. Anything else that has come to rest was a page scrolling, and a board
 * that could be read without scenery has only jumped.
 */
function mostRestOf({ run, moving }: Scenery, last: Shown, isRead: boolean): number {
  if (!moving || !run) return isRead ? 0 : MOST_REST_MS;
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
        const pixel = corner + y * width + x;
        if (stepAt(rgb, pixel, before.rgb) <= STEP) continue;
        const bin = binAt(rgb, 3 * pixel);
        if (lastBlock[bin] === block) continue;
        lastBlock[bin] = block;
        blocks[bin]++;
      }
    }
  }
  return BINS.filter((bin) => blocks[bin] > LEAST_SHARE_OF_BOARD * across * down);
}

/** The colours with those next to them, which compression and blending add. */
function paletteOf({ rgb }: CutBoard, colours: readonly number[]): Palette {
  const isNear = (one: number, other: number): boolean =>
    [0, 4, 8].every((shift) => Math.abs(((one >> shift) & 15) - ((other >> shift) & 15)) <= 1);
  const bins = BINS.map((bin) => colours.some((colour) => isNear(colour, bin)));
  const has: Palette['has'] = (pixels, at) => bins[binAt(pixels, at)];
  const own = rgb.filter((_, at) => has(rgb, at - (at % 3)));
  return { has, flat: Uint8Array.from(medianColour(new Uint8ClampedArray(own))) };
}

export function calmed({ moving, standing = [] }: Scenery, cut: CutBoard): CutBoard {
  if (!moving) return cut;
  const [rgb, [red, green, blue]] = [cut.rgb.slice(), moving.flat];
  for (let at = 0; at < rgb.length; at += 3) {
    if (!moving.has(rgb, at)) continue;
    rgb[at] = red;
    rgb[at + 1] = green;
    rgb[at + 2] = blue;
  }
  const marked = standing.flatMap(({ mark }) => (showsMark(cut, mark, moving) ? mark : []));
  for (const { at, colour } of marked) rgb.set(colour, 3 * at);
  return { ...cut, rgb };
}
