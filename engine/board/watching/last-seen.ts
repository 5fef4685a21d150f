// How each tile of a floor looked when it was last read with certainty, pieced together into one frame.
import { centrePixels, type Frame, TILE_PIXELS } from '../reading/frame.ts';
import type { TileLabel } from '../reading/tile-art.ts';
import type { Tiling } from '../reading/tiling.ts';

export interface LastSeen {
  readonly frame: Frame;
  /** Null for a tile that has not been read yet. */
  readonly labels: (TileLabel | null)[];
}

/** Takes the labelled tiles from `now`, and keeps the others as they were. */
export function remember(tiling: Tiling, before: LastSeen | undefined, now: LastSeen): LastSeen {
  if (!before) return now;
  const centres = centrePixels(tiling);
  const { width, height } = now.frame;
  const rgb = now.frame.rgb.slice();
  const reach = Math.ceil(0.6 * TILE_PIXELS);
  for (const [tile, { x: middleX, y: middleY }] of centres.entries()) {
    if (now.labels[tile] !== null || before.labels[tile] === null) continue;
    const near = centres.filter(({ x, y }) => Math.hypot(x - middleX, y - middleY) < 2 * reach);
    for (let y = Math.max(0, middleY - reach); y < Math.min(height, middleY + reach); y++) {
      for (let x = Math.max(0, middleX - reach); x < Math.min(width, middleX + reach); x++) {
        const own = (x - middleX) ** 2 + (y - middleY) ** 2;
        if (near.some((other) => (x - other.x) ** 2 + (y - other.y) ** 2 < own)) continue;
        const at = 3 * (y * width + x);
        rgb.set(before.frame.rgb.subarray(at, at + 3), at);
      }
    }
  }
  return {
    frame: { width, height, rgb },
    labels: now.labels.map((label, tile) => label ?? before.labels[tile]),
  };
}

/** In levels of 255: more than compression or a faint glow does to a colour. */
const LEAST_CHANGE = 20;
const SPOTS = [-3, -2, -1, 0, 1, 2, 3].map((step) => Math.round((step * TILE_PIXELS) / 10));

/** The tiles that have been read before, and most of which now looks different. A pointer is too small for that. */
export function replacedTiles(tiling: Tiling, before: LastSeen, { width, rgb }: Frame): number[] {
  const differs = (at: number): boolean =>
    [at, at + 1, at + 2].some((channel) => Math.abs(rgb[channel] - before.frame.rgb[channel]) > LEAST_CHANGE);
  return centrePixels(tiling).flatMap(({ x, y }, tile) => {
    const spots = SPOTS.flatMap((down) => SPOTS.map((across) => 3 * ((y + down) * width + x + across)));
    return before.labels[tile] !== null && spots.filter(differs).length > spots.length / 2 ? [tile] : [];
  });
}
