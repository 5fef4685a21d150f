// Whether tiles form a board at all: they do if neighbours have much the same changes at the same spots, both
// from left to right and from top to bottom. Stripes, lines of text, panels and photographs do not.

import { dot, mean } from '../../shared/statistics.ts';
import { tileFinder } from '../position/grid.ts';
import { stepsOf, type Tiling } from './tiling.ts';

/** In samples: changes are taken over this distance, so that half a sample of shift matters little. */
const SPAN = 2;

/**
 * Gives the mean correlation of neighbouring tiles, in the direction and on the axis where it is lowest: about 0
 * for no board, and 1 for identical tiles. It takes a square of `side` × `side` samples, of any number of
 * channels, for each tile.
 */
export function regularityTest(
  { look, cells }: Tiling,
  side: number,
): (patches: readonly Float32Array[]) => number {
  const tileAt = tileFinder(cells);
  const directions = stepsOf(look)
    .map(([right, down]) =>
      cells.flatMap(([a, b], tile) => {
        const next = tileAt([a + right, b + down]);
        return next === undefined ? [] : [[tile, next]];
      }),
    )
    .filter((pairs) => pairs.length > 0);
  if (directions.length === 0) directions.push(cells.map((_, tile) => [tile, (tile + 1) % cells.length]));

  return (patches) => {
    const row = patches[0].length / side;
    const correlations = [row / side, row].flatMap((step) => {
      const changes = patches.map((patch) => unitChanges(patch, side, SPAN * step));
      return directions.map((pairs) => mean(pairs.map(([one, other]) => dot(changes[one], changes[other]))));
    });
    return Math.min(...correlations);
  };
}

/** The differences between values that lie `step` apart, scaled to a length of 1. */
function unitChanges(patch: Float32Array, side: number, step: number): Float32Array {
  const row = patch.length / side;
  const kept = row - (SPAN * row) / side;
  const changes = new Float32Array(kept * (side - SPAN));
  for (let y = 0; y < side - SPAN; y++) {
    for (let x = 0; x < kept; x++) changes[y * kept + x] = patch[y * row + x + step] - patch[y * row + x];
  }
  const length = Math.sqrt(dot(changes, changes)) || 1;
  for (let at = 0; at < changes.length; at++) changes[at] /= length;
  return changes;
}
