// Signs that something hides the board. A board shows seams between its tiles, whatever its art; a panel that lies
// over it has none, and another screen has nothing that repeats from tile to tile.
import { range } from '../../../shared/numbers.ts';
import { count, quantile } from '../../../shared/statistics.ts';
import type { Point } from '../../position/geometry.ts';
import { neighbours } from '../../position/grid.ts';
import { TILE_PIXELS } from '../cut-board.ts';
import { regularityTest } from '../regularity.ts';
import { neighbourSteps, type Tiling } from '../tiling.ts';
import { isCover, type KnownTile } from './nearest.ts';
import { medianColour, type SeenTile, sharedColours } from './swatch.ts';

/** In pixels of the cut board from the middle of a side. */
const ALONG = [-6, -3, 0, 3, 6];
const ACROSS = [-6, -4, -2, 0, 2, 4];
/** In levels of 255: less is noise. */
const FAINTEST_SEAM = 4;
const SEAMLESS = 0.8;

/** A square of samples over a whole tile and its seams. */
const SIDE = 19;
const WHOLE_TILE = range(SIDE ** 2).map((at) => ({
  x: 2 * (at % SIDE) - 18,
  y: 2 * Math.floor(at / SIDE) - 18,
}));
const LEAST_REGULARITY = 0.15;

/** Whether the tiles look like a board, in any art. */
export function showsBoard(tiling: Tiling, tiles: readonly SeenTile[]): boolean {
  const patches = tiles.map(({ sample }) => edgesOf(sample(WHOLE_TILE)));
  return regularityTest(tiling, SIDE - 1)(patches) >= LEAST_REGULARITY;
}

/** Towards 1 on a vertical edge and −1 on a horizontal one, whatever the colours. */
function edgesOf(colours: Uint8ClampedArray): Float32Array {
  const stepAt = (at: number, by: number): number =>
    Math.hypot(
      colours[at + by] - colours[at],
      colours[at + by + 1] - colours[at + 1],
      colours[at + by + 2] - colours[at + 2],
    );
  return new Float32Array((SIDE - 1) ** 2).map((_, index) => {
    const at = 3 * (index + Math.floor(index / (SIDE - 1)));
    const [across, down] = [stepAt(at, 3), stepAt(at, 3 * SIDE)];
    return (across - down) / (across + down + 2 * FAINTEST_SEAM);
  });
}

/**
 * The share of the tiles that lie under a flat panel, and per tile whether a panel keeps it from being read.
 * `same` tells which tiles look just like an example, `covers` which like a cover's, and `cut` which are part cover and part ground.
 */
export function findPanel(
  { look, cells }: Tiling,
  tiles: readonly SeenTile[],
  examples: readonly KnownTile<unknown>[],
  gain: number,
  { same, covers, cut }: Record<'same' | 'covers' | 'cut', readonly boolean[]>,
): { share: number; atPanel: boolean[] } {
  const sides = neighbourSteps(look).map(pointsAcross);
  /** The colour that runs across a tile's sides, if at least half of them have no seam. */
  const flatColourOf = ({ sample }: SeenTile): number[] | undefined => {
    const flat = sides.filter((points) => stepOf(sample(points)) < FAINTEST_SEAM);
    return 2 * flat.length >= sides.length ? medianColour(sample(flat.flat(), undefined, gain)) : undefined;
  };
  let backgrounds: number[][] | undefined;
  /** Ground and treasure may have no seams either, so a colour that only they have is no panel. */
  const isDugColour = (colour: number[]): boolean => {
    backgrounds ??= examples.map(({ swatch }) => medianColour(swatch));
    const alike = backgrounds.flatMap((each, at) => (sharedColours(colour, each) > 0 ? [examples[at]] : []));
    return alike.length > 0 && !alike.some(({ label }) => isCover(label));
  };
  const around = neighbours({ grid: look === 'square' ? 'square' : 'hex', cells: [...cells] });
  const panel = new Set<number>();
  // Where the covers have no seams, the lack of them is no sign of a panel.
  const known = tiles.filter((_, tile) => covers[tile]);
  const isSeamless = (): boolean =>
    known.length > tiles.length / 4 &&
    count(known, (tile) => flatColourOf(tile) !== undefined) > SEAMLESS * known.length;
  // A panel begins at a strange tile, and takes in its flat neighbours even if they look like an example.
  const queue = new Set(
    [...tiles.keys()].filter((tile) => !same[tile] || around[tile].some((next) => cut[next])),
  );
  // Holes follow the tiles' outlines. So two tiles that are part cover and part ground lie at a panel's edge.
  const hasCut = count(cut, Boolean) >= 2;
  for (const tile of queue) {
    const colour = flatColourOf(tiles[tile]);
    if (!colour || (!hasCut && isDugColour(colour))) continue;
    panel.add(tile);
    for (const next of around[tile]) queue.add(next);
  }
  if (panel.size > 0 && !hasCut && isSeamless()) panel.clear();
  const touches = (tile: number): boolean => !same[tile] && around[tile].some((next) => panel.has(next));
  return {
    share: panel.size / tiles.length,
    atPanel: tiles.map((_, tile) => panel.has(tile) || touches(tile)),
  };
}

function pointsAcross(outward: Point): Point[] {
  return ALONG.flatMap((along) =>
    ACROSS.map((across) => ({
      x: Math.round((TILE_PIXELS / 2 + across) * outward.x - along * outward.y),
      y: Math.round((TILE_PIXELS / 2 + across) * outward.y + along * outward.x),
    })),
  );
}

/** The change of colour across a side that shows along nearly all of it, as a seam does and text does not. */
function stepOf(colours: Uint8ClampedArray): number {
  const steps = ALONG.map((_, line) => {
    const start = 3 * ACROSS.length * line;
    let step = 0;
    for (let at = start + 6; at < start + 3 * ACROSS.length; at++) {
      step = Math.max(step, Math.abs(colours[at] - colours[at - 6]));
    }
    return step;
  });
  return quantile(steps, 0.25);
}
