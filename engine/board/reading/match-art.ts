// Reads a board by the learned art that suits it best, and groups tiles that look alike, so that the player is
// asked once for each kind.
import { chains, least, mean } from '../../shared/statistics.ts';
import { examplesOf, type TileArt } from './art-store.ts';
import { type CutBoard, centrePixels } from './cut-board.ts';
import type { TileLabel } from './tile-art.ts';
import { type Classified, classify, FAMILIAR, toleranceOf } from './tiles/classify.ts';
import { difference, type SeenTile, type Swatch, seeTiles } from './tiles/swatch.ts';
import type { Tiling } from './tiling.ts';

export interface MatchedArt extends Classified<TileLabel> {
  /** Undefined when none suits the picture. */
  readonly art?: TileArt;
}

/** Unknown tiles are of one kind if they lie this much closer to each other than to anything known. */
const KINSHIP = 0.4;

const seen = new WeakMap<CutBoard, { tiling: Tiling; tiles: SeenTile[] }>();

export function tilesOf(tiling: Tiling, cut: CutBoard): SeenTile[] {
  const known = seen.get(cut);
  const tiles = known?.tiling === tiling ? known.tiles : seeTiles(tiling, cut, centrePixels(tiling));
  seen.set(cut, { tiling, tiles });
  return tiles;
}

/** `arts` has the latest first. `covers` are the game's kinds: while one has no example, reading is more careful. */
export function matchArt(
  tiling: Tiling,
  cut: CutBoard,
  arts: readonly TileArt[],
  covers: readonly TileLabel[] = [],
): MatchedArt {
  const tiles = tilesOf(tiling, cut);
  const matches: MatchedArt[] = [];
  for (const art of arts) {
    const match = { art, ...classify(tiling, tiles, examplesOf(art), covers) };
    if (match.familiar > 0.5 && !match.hidden) return match;
    if (match.familiar >= FAMILIAR || (match.hidden === 'covered' && match.familiar > 0)) matches.push(match);
  }
  return least(matches, ({ familiar }) => -familiar) ?? classify<TileLabel>(tiling, tiles, []);
}

/**
 * The groups of `wanted` that chains of look-alikes join, since scenery changes by degrees: the largest first, and in
 * each the most typical tile. `toKnown` is each tile's distance to its nearest example. Costs tiles².
 */
export function groupAlike(
  swatches: readonly Swatch[],
  wanted: readonly number[],
  toKnown: readonly number[] = [],
): number[][] {
  if (wanted.length === 0) return [];
  const distances = swatches.map((one) => swatches.map((other) => difference(one, other)));
  // Both tiles of a pair have noise, and one false link would join two kinds.
  const tolerance = toleranceOf(distances.map((row, tile) => Math.min(...row.toSpliced(tile, 1)) * 0.75));
  const reach = swatches.map((swatch, tile) => Math.max(tolerance(swatch), KINSHIP * (toKnown[tile] ?? 0)));

  return chains(wanted, (one, other) => distances[one][other] <= Math.min(reach[one], reach[other]))
    .map((group) => {
      const typical = least(group, (tile) => mean(group.map((other) => distances[tile][other]))) ?? group[0];
      return [typical, ...group.filter((tile) => tile !== typical)];
    })
    .sort((one, other) => other.length - one.length);
}
