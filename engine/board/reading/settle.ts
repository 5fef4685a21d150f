// Tells when a stream has come to rest. Each tile is reduced to the mean colours of a few blocks, and moves
// when one of them changes between frames. A tile that never rests, such as one that sparkles, does not hold
// up the others for long. Linear in the frame's pixels.
import { centrePixels, type Frame } from './frame.ts';
import type { Tiling } from './tiling.ts';

/** Per tile, the mean colours of its blocks. */
type Sketch = number[][];

const BLOCK = 6;
const BLOCK_STARTS = [-12, -6, 0, 6];
/** In levels of 255: above what compression does to a still picture, and below what a new crack does. */
const LEAST_CHANGE = 9;
/** In frames: how long a tile must keep still, and after how long the others stop waiting for it. */
const REST = 2;
const PATIENCE = 12;
const MOST_RESTLESS_SHARE = 0.25;

export interface Settled {
  /** Tiles that still move, and so cannot be read. */
  readonly restless: readonly number[];
  /** Some tile at rest differs from the last frame that was `changed`. */
  readonly changed: boolean;
}

/** Feed it a stream's frames at a steady pace. It gives undefined while the picture moves. */
export function createSettler(tiling: Tiling): (frame: Frame) => Settled | undefined {
  let previous: Sketch | undefined;
  const reported: (number[] | undefined)[] = [];
  const still = tiling.cells.map(() => 0);
  const unrest = tiling.cells.map(() => 0);

  return (frame) => {
    const sketch = sketchOf(tiling, frame);
    sketch.forEach((blocks, tile) => {
      still[tile] = differs(blocks, previous?.[tile]) ? 0 : still[tile] + 1;
      unrest[tile] = still[tile] >= REST ? 0 : unrest[tile] + 1;
    });
    previous = sketch;
    const restless = [...unrest.keys()].filter((tile) => unrest[tile] > 0);
    if (restless.some((tile) => unrest[tile] < PATIENCE)) return undefined;
    if (restless.length > MOST_RESTLESS_SHARE * sketch.length) return undefined;

    const changes = [...sketch.keys()].filter(
      (tile) => unrest[tile] === 0 && differs(sketch[tile], reported[tile]),
    );
    for (const tile of changes) reported[tile] = sketch[tile];
    for (const tile of restless) reported[tile] = undefined;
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
  const mean = [0, 0, 0];
  for (let y = top; y < top + BLOCK; y++) {
    const start = 3 * (y * width + left);
    for (let at = 0; at < 3 * BLOCK; at++) mean[at % 3] += rgb[start + at] / BLOCK ** 2;
  }
  return mean;
}
