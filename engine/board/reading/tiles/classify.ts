// Reads a board's tiles from examples: finds the nearest of each label, sees what hides the board, and judges
// the tiles that show. `readBoard` and the product both end here.

import { count, quantile } from '../../../shared/statistics.ts';
import type { Tiling } from '../tiling.ts';
import { type Litter, litterTest } from './ground.ts';
import { judgeOf, NOISE } from './judge.ts';
import { findNearest, isCover, type KnownTile, type Nearest } from './nearest.ts';
import { findPanel, showsBoard } from './obstruction.ts';
import { contrastOf, type SeenTile, type Swatch, sharedColours } from './swatch.ts';

export interface TileVerdict<Label> {
  /** Undefined when unsure. */
  readonly label?: Label;
  /** Undefined when there is no example. */
  readonly nearest?: Nearest<Label>;
  /** It looks just like its nearest example. */
  readonly isExact: boolean;
  /** What lies on it besides ground. Undefined if it is just like something else, or no ground is known. */
  readonly litter?: Litter;
  /** It is unsure, and neither a cover with something small on it nor under a dialog. */
  readonly isStrange: boolean;
}

export interface Classified<Label> {
  readonly hidden?: 'dimmed' | 'covered';
  /** How much brighter the cut board is than the examples. */
  readonly gain: number;
  /** The share of the tiles that look just like an example. */
  readonly familiar: number;
  readonly verdicts: readonly TileVerdict<Label>[];
}

/** With fewer familiar tiles than this share, the examples are of other art, or the board is not there. */
export const FAMILIAR = 0.2;
/** Scaling and half a pixel of shift change a pattern by this share of its contrast. */
const BLUR = 0.25;
/** Games darken the board behind a dialog to less than this. */
const DIMMED = 0.7;
/** A panel over this share of the tiles hides the board. */
const COVERED = 0.25;

/** How far a tile may lie from `swatch` and still be the same, given each tile's distance to its nearest. */
export function toleranceOf(distances: readonly number[]): (swatch: Swatch) => number {
  const noise = Math.min(NOISE.most, NOISE.least + 2 * quantile(distances, 0.3));
  return (swatch) => Math.hypot(noise, BLUR * contrastOf(swatch));
}

/** `covers` are the kinds of cover that the game is known to have. With `isInView`, nothing hides the board. */
export function classify<Label>(
  tiling: Tiling,
  tiles: readonly SeenTile[],
  examples: readonly KnownTile<Label>[],
  covers: readonly Label[] = [],
  isInView = false,
): Classified<Label> {
  if (examples.length === 0) {
    const verdicts = tiles.map(() => ({ isExact: false, isStrange: false }));
    return { hidden: showsBoard(tiling, tiles) ? undefined : 'covered', gain: 1, familiar: 0, verdicts };
  }
  const { gain, ranks } = findNearest(tiles, examples);
  const tolerance = toleranceOf(ranks.map(([{ distance }]) => distance));
  const limits = ranks.map(([{ example }]) => tolerance(example.swatch));
  const same = ranks.map(([{ distance }], tile) => distance <= limits[tile]);
  /** Per tile that is like no example, the share of it that still shows one with such a label. */
  const showing = (isWanted: (label: Label) => boolean): number[] =>
    ranks.map((rank, tile) => {
      const wanted = same[tile] ? [] : rank.filter(({ example }) => isWanted(example.label));
      return Math.max(0, ...wanted.map(({ example, seen }) => sharedColours(seen, example.swatch)));
    });
  const [coverLeft, groundLeft] = [showing(isCover), showing((label) => label === 'empty')];
  const cut = coverLeft.map(
    (cover, tile) => Math.min(cover, groundLeft[tile]) > 1 / 8 && cover + groundLeft[tile] > 2 / 3,
  );

  const plain = ranks.map(([{ example }], tile) => same[tile] && isCover(example.label));
  const { share, atPanel } = isInView
    ? { share: 0, atPanel: [] }
    : findPanel(tiling, tiles, examples, gain, { same, covers: plain, cut });
  // Holes and treasures follow the tiles' outlines, and a dialog cuts across covers.
  const isDialog = coverLeft.some((left, tile) => atPanel[tile] && left > 1 / 4);

  const familiar = count(same, Boolean) / tiles.length;
  const judge = judgeOf(examples, covers);
  const ground = examples.filter(({ label }) => label === 'empty');
  const litterOn = litterTest(tiling.look, tiles, ground, gain);
  const verdicts = ranks.map((rank, tile) => {
    const judged = atPanel[tile] || (familiar < FAMILIAR && !isInView) ? undefined : judge(rank, same[tile]);
    const asGround = rank.find(({ example }) => example.label === 'empty');
    const litter =
      asGround && (judged === 'empty' || !same[tile]) ? litterOn(tile, asGround.shift) : undefined;
    const label = judged === 'empty' && litter !== 'none' ? undefined : judged;
    const isStrange = label === undefined && coverLeft[tile] <= 1 / 2 && !(isDialog && atPanel[tile]);
    return { label, nearest: rank[0], isExact: same[tile], litter, isStrange };
  });

  if (isInView) return { gain, familiar, verdicts };
  const isPanel = isDialog || ground.length > 0;
  // A dark screen can pass for ground.
  const isInDoubt = familiar < FAMILIAR || verdicts.every(({ nearest }) => nearest.example.label === 'empty');
  const isCovered = (isPanel && share >= COVERED) || (isInDoubt && !showsBoard(tiling, tiles));
  const isDimmed = gain < DIMMED && familiar >= FAMILIAR;
  return { hidden: isDimmed ? 'dimmed' : isCovered ? 'covered' : undefined, gain, familiar, verdicts };
}
