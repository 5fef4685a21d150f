// On scenery, a tint may give a tile the very colour that a cover has elsewhere. But scenery runs on across a seam, and
// a tint stops there. So the board falls into patches, and each is tinted whole or not at all.
import { chains, quantile } from '../../shared/statistics.ts';
import type { FloorState } from '../game/floor.ts';
import type { Point } from '../position/geometry.ts';
import { stepAt } from '../reading/tiles/change.ts';
import { SAME_SHADE } from '../reading/tiles/shade.ts';
import { SAMPLES, type Swatch } from '../reading/tiles/swatch.ts';
import { centresOf, type Tiling } from '../reading/tiling.ts';

export interface Patch {
  readonly tiles: readonly number[];
  /** In levels of 255: how much its colour changes at most of its border. */
  readonly step: number;
}

/** In pixels of the cut from a tile's centre: at its rim, and inside a frame that it may have. */
const DEPTHS = [12, 9];

/** The patch of each tile. */
export function patchesOf(tiling: Tiling, { neighbours }: FloorState, looks: readonly Swatch[]): Patch[] {
  const centres = centresOf(tiling);
  const steps = neighbours.map((around, tile) =>
    around.map((next) => {
      const towards = { x: centres[next].x - centres[tile].x, y: centres[next].y - centres[tile].y };
      return stepAcross(looks[tile], looks[next], towards);
    }),
  );
  const runsOn = (one: number, other: number): boolean =>
    steps[one][neighbours[one].indexOf(other)] <= SAME_SHADE;
  const patches = chains([...looks.keys()], runsOn).map((tiles) => {
    const border = tiles.flatMap((tile) =>
      steps[tile].filter((_, at) => !tiles.includes(neighbours[tile][at])),
    );
    return { tiles, step: quantile(border, 0.5) };
  });
  return looks.flatMap((_, tile) => patches.filter(({ tiles }) => tiles.includes(tile)));
}

function stepAcross(one: Swatch, other: Swatch, { x, y }: Point): number {
  const rowAt = (depth: number): number[] =>
    [...SAMPLES.keys()].filter((at) => Math.abs(SAMPLES[at].x * x + SAMPLES[at].y * y - depth) < 1.5);
  const stepAtDepth = (depth: number): number => {
    const facing = rowAt(-depth);
    return quantile(
      rowAt(depth).map((at, index) => stepAt(one, at, other, facing[index])),
      0.5,
    );
  };
  return Math.min(...DEPTHS.map(stepAtDepth));
}
