// One tile of a frame, to be compared with examples. Neither was lined up perfectly, so a comparison tries
// a coarse grid of shifts and then the pixels around the best: 33 dot products. Patches are cut once each.
import type { Point } from '../position/geometry.ts';
import { blurred, centrePixels, type Frame } from './frame.ts';
import { type Outline, outlineAt } from './outline.ts';
import { meanProduct, type Pair, type Patch, pairOf, patchAt } from './patch.ts';
import type { Tiling } from './tiling.ts';

export interface TileView {
  readonly patch: Patch;
  readonly outline: Outline;
  /** Lays an example over the tile, at the shift where their details agree best. */
  readonly compare: (known: Patch) => Pair;
}

const grid = (steps: number[]): Point[] => steps.flatMap((y) => steps.map((x) => ({ x, y })));
const COARSE_SHIFTS = grid([0, -2, 2, -4, 4]);
const FINE_SHIFTS = grid([0, -1, 1]);
const MOST_SHIFT = 5;

export function viewTiles(tiling: Tiling, frame: Frame): TileView[] {
  const smooth = blurred(frame);
  return centrePixels(tiling).map((centre) => {
    const patches: Patch[] = [];
    const shifted = (x: number, y: number) => {
      const slot = (y + MOST_SHIFT) * (2 * MOST_SHIFT + 1) + x + MOST_SHIFT;
      patches[slot] ??= patchAt(smooth, { x: centre.x + x, y: centre.y + y });
      return patches[slot];
    };
    const bestShift = (known: Patch, from: Point, shifts: Point[]) => {
      let [best, least] = [from, Infinity];
      for (const { x, y } of shifts) {
        const { energy, detail } = shifted(from.x + x, from.y + y);
        const misfit = energy - 2 * meanProduct(detail, known.detail);
        if (misfit < least) [best, least] = [{ x: from.x + x, y: from.y + y }, misfit];
      }
      return best;
    };
    return {
      patch: shifted(0, 0),
      outline: outlineAt(frame, tiling.look, centre),
      compare: (known) => {
        const { x, y } = bestShift(known, bestShift(known, { x: 0, y: 0 }, COARSE_SHIFTS), FINE_SHIFTS);
        return pairOf(shifted(x, y), known);
      },
    };
  });
}
