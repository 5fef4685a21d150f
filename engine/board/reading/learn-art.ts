// Adds a frame's labelled tiles to the art that suits it. A tile that adds nothing is left out, so that art
// whose tiles are all alike stays small, while scenery gets an example for each place.

import { count, least } from '../../shared/statistics.ts';
import { encodeExamples, MOST_EXAMPLES, type TileArt } from './art-store.ts';
import { isBlank } from './frame.ts';
import { type FrameToRead, matchArt } from './read-frame.ts';
import type { TileLabel } from './tile-art.ts';
import type { KnownTile } from './tiles/nearest.ts';
import { difference, SAMPLES } from './tiles/swatch.ts';

export interface FrameToLearn extends Pick<FrameToRead, 'tiling' | 'frame' | 'arts'> {
  /** Per tile; null where it is not known for sure. */
  readonly labels: readonly (TileLabel | null)[];
  /** The player gave these labels for this very picture, so they replace examples that contradict them. */
  readonly overrule?: boolean;
}

/** In levels of 255: an example this close to an earlier one adds nothing. */
const REDUNDANT = 2.5;

/** The art that this frame extends or begins. Undefined when it teaches nothing. */
export function learnArt({ labels, overrule = false, ...request }: FrameToLearn): TileArt | undefined {
  if (isBlank(request.frame)) return undefined;
  const { tiles, art, examples: earlier, hidden, gain, verdicts } = matchArt(request);
  if (hidden) return undefined;

  let examples = earlier;
  labels.forEach((label, tile) => {
    if (label === null) return;
    const { nearest, sameWithin } = verdicts[tile];
    const isSame = nearest && nearest.distance <= sameWithin;
    const swatch = isSame ? nearest.seen : tiles[tile].sample(SAMPLES, undefined, gain);
    const liesWithin = (reach: number, example: KnownTile<TileLabel>): boolean =>
      difference(example.swatch, swatch) <= reach;
    if (isSame && nearest.example.label !== label) {
      if (!overrule) return;
      examples = examples.filter((example) => example.label === label || !liesWithin(sameWithin, example));
    }
    if (examples.some((example) => example.label === label && liesWithin(REDUNDANT, example))) return;
    examples = [...withRoom(examples), { label, swatch, place: tiles[tile].place }];
  });
  if (examples === earlier) return undefined;
  const id = art?.id ?? 1 + Math.max(0, ...request.arts.map((other) => other.id));
  return { id, examples: encodeExamples(examples) };
}

/** When the art is full, the label with the most examples gives up its oldest. */
function withRoom(examples: readonly KnownTile<TileLabel>[]): readonly KnownTile<TileLabel>[] {
  if (examples.length < MOST_EXAMPLES) return examples;
  const oldest = least(examples, (one) => -count(examples, ({ label }) => label === one.label));
  return examples.filter((example) => example !== oldest);
}
