// Reads a frame by the art that suits it best, and groups the tiles that stay unsure, so that the player is
// asked once for each kind.

import { least, mean } from '../../shared/statistics.ts';
import { decodeExamples, type TileArt } from './art-store.ts';
import { centrePixels, type Frame, isBlank } from './frame.ts';
import type { TileLabel } from './tile-art.ts';
import { type Classified, classify, FAMILIAR, toleranceOf } from './tiles/classify.ts';
import type { KnownTile } from './tiles/nearest.ts';
import { difference, SAMPLES, type SeenTile, seeTiles } from './tiles/swatch.ts';
import type { Tiling } from './tiling.ts';

export type Sight = TileLabel | 'unsure';

export interface FrameToRead {
  readonly tiling: Tiling;
  readonly frame: Frame;
  /** The latest first. */
  readonly arts: readonly TileArt[];
  /** The game's kinds of cover. While one has no example, reading is more careful. */
  readonly covers?: readonly TileLabel[];
  /** An earlier frame with the same alignment, and what its tiles were. */
  readonly last?: { readonly frame: Frame; readonly labels: readonly (TileLabel | null)[] };
}

export type FrameReading =
  | {
      readonly status: 'read';
      readonly sights: readonly Sight[];
      /** The labels that the art has examples of. */
      readonly known: readonly TileLabel[];
      /** Unsure tiles that are no known tile under a pointer or a panel: perhaps treasure of new art. */
      readonly strange: readonly number[];
      /** The unsure tiles that look alike: the largest group first, and in each the most typical tile. */
      readonly groups: readonly (readonly number[])[];
    }
  | { readonly status: 'unfamiliar'; readonly groups: readonly (readonly number[])[] }
  | { readonly status: 'blank' | 'dimmed' | 'covered' };

/** Unsure tiles are of one kind if they lie this much closer to each other than to anything known. */
const KINSHIP = 0.4;

export function readFrame(request: FrameToRead): FrameReading {
  const { tiling, frame, last } = request;
  if (isBlank(frame)) return { status: 'blank' };
  const { tiles, art, examples, hidden, verdicts } = matchArt(request);
  if (hidden) return { status: hidden };
  if (!art) return { status: 'unfamiliar', groups: groupAlike(tiles, [...tiles.keys()], verdicts) };

  const kept = last ? keptLabels(tiles, tilesOf(tiling, last.frame), last.labels) : [];
  const sights = verdicts.map(({ label }, tile) => label ?? kept[tile] ?? 'unsure');
  const unsure = [...sights.keys()].filter((tile) => sights[tile] === 'unsure');
  const strange = unsure.filter((tile) => verdicts[tile].isStrange);
  const known = [...new Set(examples.map(({ label }) => label))];
  return { status: 'read', sights, known, strange, groups: groupAlike(tiles, unsure, verdicts) };
}

interface MatchedArt extends Classified<TileLabel> {
  readonly tiles: readonly SeenTile[];
  /** Undefined when none suits the frame. */
  readonly art?: TileArt;
  readonly examples: readonly KnownTile<TileLabel>[];
}

export function matchArt({ tiling, frame, arts, covers }: FrameToRead): MatchedArt {
  const tiles = tilesOf(tiling, frame);
  const matches: MatchedArt[] = [];
  for (const art of arts) {
    const examples = decodeExamples(art);
    const match = { tiles, art, examples, ...classify(tiling, tiles, examples, covers) };
    if (match.familiar > 0.5 && !match.hidden) return match;
    if (match.familiar >= FAMILIAR || (match.hidden === 'covered' && match.familiar > 0)) matches.push(match);
  }
  const best = least(matches, ({ familiar }) => -familiar);
  return best ?? { tiles, examples: [], ...classify<TileLabel>(tiling, tiles, []) };
}

function tilesOf(tiling: Tiling, frame: Frame): SeenTile[] {
  return seeTiles(tiling, frame, centrePixels(tiling));
}

/** The earlier label of each tile that has not changed. */
function keptLabels(
  tiles: readonly SeenTile[],
  earlier: readonly SeenTile[],
  labels: readonly (TileLabel | null)[],
): (TileLabel | null)[] {
  const swatches = earlier.map(({ sample }) => sample(SAMPLES));
  const changes = tiles.map(({ sample }, tile) => difference(sample(SAMPLES), swatches[tile]));
  const tolerance = toleranceOf(changes);
  return labels.map((label, tile) => (changes[tile] <= tolerance(swatches[tile]) ? label : null));
}

/** A group is all of `wanted` that a chain of look-alikes joins, since scenery changes by degrees. Costs tiles². */
function groupAlike(
  tiles: readonly SeenTile[],
  wanted: readonly number[],
  verdicts: MatchedArt['verdicts'],
): number[][] {
  if (wanted.length === 0) return [];
  const swatches = tiles.map(({ sample }) => sample(SAMPLES));
  const distances = swatches.map((one) => swatches.map((other) => difference(one, other)));
  // Both tiles of a pair have noise, and one false link would join two kinds.
  const tolerance = toleranceOf(distances.map((row, tile) => Math.min(...row.toSpliced(tile, 1)) * 0.75));
  const reach = swatches.map((swatch, tile) =>
    Math.max(tolerance(swatch), KINSHIP * (verdicts[tile].nearest?.distance ?? 0)),
  );

  const left = new Set(wanted);
  const groups: number[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const tile of group) {
      const alike = [...left].filter(
        (other) => distances[tile][other] <= Math.min(reach[tile], reach[other]),
      );
      for (const other of alike) left.delete(other);
      group.push(...alike);
    }
    const typical = least(group, (tile) => mean(group.map((other) => distances[tile][other]))) ?? first;
    groups.push([typical, ...group.filter((tile) => tile !== typical)]);
  }
  return groups.sort((one, other) => other.length - one.length);
}
