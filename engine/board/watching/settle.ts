// Tells when a stream has come to rest. Each tile is reduced to the mean colours of a few blocks, and moves
// when one of them changes between frames. A change is reported once all tiles rest, or after a moment in
// any case, so that neither a sparkle nor a wandering pointer holds it up. Linear in the frame's pixels.
import { centrePixels, type Frame, TILE_PIXELS } from '../reading/frame.ts';
import type { Tiling } from '../reading/tiling.ts';

/** Per tile, the mean colours of its blocks. */
type Sketch = number[][];

const BLOCK = Math.floor(TILE_PIXELS / 5);
const BLOCK_STARTS = [-2, -1, 0, 1].map((blocks) => blocks * BLOCK);
/** In levels of 255: above what compression does to a still picture, and below what a new crack does. */
const LEAST_CHANGE = 9;
/** How long tiles at rest wait for the others. */
const PATIENCE_MS = 900;
const MOST_RESTLESS_SHARE = 0.25;

export interface Settled {
  /** Tiles that still move, and so cannot be read. */
  readonly restless: readonly number[];
  /** Some tile at rest differs from when it was last reported. */
  readonly changed: boolean;
}

/** Feed it a stream's frames, a few a second, each with its time in ms. It gives undefined while the picture moves. */
export function createSettler(tiling: Tiling): (frame: Frame, time: number) => Settled | undefined {
  let previous: Sketch | undefined;
  let movingSince: number | undefined;
  const reported: (number[] | undefined)[] = [];

  return (frame, time) => {
    const sketch = sketchOf(tiling, frame);
    const restless = [...sketch.keys()].filter((tile) => differs(sketch[tile], previous?.[tile]));
    previous = sketch;
    movingSince = restless.length > 0 ? (movingSince ?? time) : undefined;
    if (movingSince !== undefined && time < movingSince + PATIENCE_MS) return undefined;
    if (restless.length > MOST_RESTLESS_SHARE * sketch.length) return undefined;

    const changes = [...sketch.keys()].filter(
      (tile) => !restless.includes(tile) && differs(sketch[tile], reported[tile]),
    );
    for (const tile of changes) reported[tile] = sketch[tile];
    for (const tile of restless) reported[tile] = undefined;
    if (changes.length > 0) movingSince = undefined;
    return { restless, changed: changes.length > 0 };
  };
}

function differs(blocks: readonly number[], earlier: readonly number[] | undefined): boolean {
  return !earlier || blocks.some((value, at) => Math.abs(value - earlier[at]) > LEAST_CHANGE);
}

function sketchOf(tiling: Tiling, frame: Frame): Sketch {
  return centrePixels(tiling).map(({ x, y }) =>
    BLOCK_STARTS.flatMap((top) => BLOCK_STARTS.flatMap((left) => blockMean(frame, x + left, y + top))),
  );
}

function blockMean({ width, rgb }: Frame, left: number, top: number): number[] {
  let [red, green, blue] = [0, 0, 0];
  for (let y = top; y < top + BLOCK; y++) {
    const start = 3 * (y * width + left);
    for (let at = start; at < start + 3 * BLOCK; at += 3) {
      red += rgb[at];
      green += rgb[at + 1];
      blue += rgb[at + 2];
    }
  }
  return [red, green, blue].map((sum) => sum / BLOCK ** 2);
}
