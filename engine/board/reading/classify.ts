// Decides what each tile shows. A tile takes the label of its nearest example if no other label comes close.
// How close is too close depends on what else it could be: while some kind of tile has no example, or beside
// a panel, a tile must look just like its example. Anything else is unsure.
import { neighbours } from '../position/grid.ts';
import { findNearest, type KnownTile, type Nearest } from './nearest.ts';
import { seamlessTest } from './seams.ts';
import { count, quantile } from './statistics.ts';
import { contrastOf, difference, SAMPLES, type SeenTile, type Swatch } from './swatch.ts';
import type { Tiling } from './tiling.ts';

export interface TileVerdict<Label> {
  /** Undefined when unsure. */
  readonly label: Label | undefined;
  /** Undefined when there is no example. */
  readonly nearest?: Nearest<Label>;
  /** The distance up to which an example looks just like it. */
  readonly sameWithin: number;
  /** It is unsure, and neither a known cover with something small on it nor at a panel. */
  readonly isStrange: boolean;
}

export interface Classified<Label> {
  readonly hidden?: 'dimmed' | 'covered';
  readonly gain: number;
  /** The share of the tiles that look just like an example. */
  readonly familiar: number;
  readonly verdicts: readonly TileVerdict<Label>[];
}

/** The next label must be this many times further than the nearest: if every kind is known, and if not. */
const LEAD = { complete: 1.25, incomplete: 2 };
/** In levels of 255: what compression may do to a tile. */
const NOISE = { least: 2, most: 10 };
/** Scaling and half a pixel of shift change a pattern by this share of its contrast. */
const BLUR = 0.25;
/** Games darken the board behind a dialog to less than this. */
const DIMMED = 0.7;
/** A panel over this share of the tiles hides the board. */
const COVERED = 0.3;
/** In levels of 255. */
const SAME_COLOUR = 16;

/** How far a tile may lie from `swatch` and still be the same, given each tile's distance to its nearest. */
export function toleranceOf(distances: readonly number[]): (swatch: Swatch) => number {
  const noise = Math.min(NOISE.most, NOISE.least + 2 * quantile(distances, 0.3));
  return (swatch) => Math.hypot(noise, BLUR * contrastOf(swatch));
}

/** `covers` are the kinds of cover that the game is known to have. */
export function classify<Label>(
  tiling: Tiling,
  tiles: readonly SeenTile[],
  examples: readonly KnownTile<Label>[],
  covers: readonly Label[] = [],
): Classified<Label> {
  const isSeamless = seamlessTest(tiling.look);
  if (examples.length === 0) {
    const verdicts = tiles.map(() => ({ label: undefined, sameWithin: 0, isStrange: false }));
    return { hidden: tiles.every(isSeamless) ? 'covered' : undefined, gain: 1, familiar: 0, verdicts };
  }
  const { gain, ranks } = findNearest(tiles, examples);
  const tolerance = toleranceOf(ranks.map(([{ distance }]) => distance));
  const limits = ranks.map(([{ example }]) => tolerance(example.swatch));
  const same = ranks.map(([{ distance }], tile) => distance <= limits[tile]);
  const underPanel = tiles.map((tile, index) => !same[index] && isSeamless(tile));
  const around = neighbours({ grid: tiling.look === 'square' ? 'square' : 'hex', cells: [...tiling.cells] });

  const labels = new Set<unknown>(examples.map(({ label }) => label));
  const isComplete = labels.size > 2 && ['empty', 'treasure', ...covers].every((label) => labels.has(label));
  const verdicts = ranks.map(([nearest, rival], tile) => {
    const { example, distance } = nearest;
    const atPanel = [tile, ...around[tile]].some((other) => underPanel[other]);
    const lead = same[tile] || isComplete ? LEAD.complete : LEAD.incomplete;
    const leads = !rival || rival.distance > lead * distance;
    const isLike = !atPanel && rival && distance < difference(example.swatch, rival.example.swatch);
    const label = leads && (same[tile] || isLike) ? example.label : undefined;
    const isStrange = label === undefined && !same[tile] && !atPanel && !ranks[tile].some(showsCover);
    return { label, nearest, sameWithin: limits[tile], isStrange };
  });
  const familiar = count(same, Boolean) / tiles.length;
  if (gain < DIMMED) return { hidden: 'dimmed', gain, familiar, verdicts };
  const isCovered = count(underPanel, Boolean) >= COVERED * tiles.length;
  return { hidden: isCovered ? 'covered' : undefined, gain, familiar, verdicts };
}

/** Whether most of the tile is still this cover. */
function showsCover({ example: { label, swatch }, seen }: Nearest<unknown>): boolean {
  if (label === 'empty' || label === 'treasure') return false;
  const isKept = (at: number): boolean => Math.abs(seen[at] - swatch[at]) <= SAME_COLOUR;
  return (
    count(SAMPLES, (_, at) => isKept(3 * at) && isKept(3 * at + 1) && isKept(3 * at + 2)) > SAMPLES.length / 2
  );
}
