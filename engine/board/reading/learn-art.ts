// Adds labelled tiles to a game's art. A tile that adds nothing is left out, so that art whose tiles are all alike
// stays small, while scenery gets an example for each place.
import { count, least } from '../../shared/statistics.ts';
import { artOf, examplesOf, MOST_EXAMPLES, type TileArt } from './art-store.ts';
import { showsTreasure, type TileLabel } from './tile-art.ts';
import { gapBetween, SAME_LOOK } from './tiles/change.ts';
import { toleranceOf } from './tiles/classify.ts';
import type { KnownTile } from './tiles/nearest.ts';
import { difference } from './tiles/swatch.ts';

type Example = KnownTile<TileLabel>;

/** In levels of 255: an example this close to an earlier one adds nothing. */
const REDUNDANT = 2.5;

export function newArt(others: readonly TileArt[]): TileArt {
  return { id: 1 + Math.max(0, ...others.map(({ id }) => id)), examples: [] };
}

/**
 * Gives `art` itself if the lessons add nothing. A lesson that an example contradicts is dropped, unless it
 * `overrules` because the player gave it: then the example goes.
 */
export function learnArt(art: TileArt, lessons: readonly Example[], overrules = false): TileArt {
  const earlier = examplesOf(art);
  const tolerance = toleranceOf([]);
  let examples = earlier;
  for (const lesson of lessons) {
    const reach = tolerance(lesson.swatch);
    const distanceTo = ({ swatch }: Example): number => difference(swatch, lesson.swatch);
    // A wreck may differ from a hit by very little.
    const isWreckAndHit = ({ label, swatch }: Example): boolean =>
      showsTreasure(label) && showsTreasure(lesson.label) && gapBetween(swatch, lesson.swatch) > SAME_LOOK;
    const contradicts = (example: Example): boolean =>
      example.label !== lesson.label && distanceTo(example) <= reach && !isWreckAndHit(example);
    if (examples.some(contradicts)) {
      if (!overrules) continue;
      examples = examples.filter((example) => !contradicts(example));
    }
    const twins = examples.filter((each) => each.label === lesson.label && distanceTo(each) <= REDUNDANT);
    // A look that is the same without the pointer never had it.
    if (twins.every(({ isPointed }) => isPointed && !lesson.isPointed))
      examples = [...withRoom(examples.filter((each) => !twins.includes(each))), lesson];
  }
  return examples === earlier ? art : artOf(art.id, examples);
}

/** Without its sunk looks, if this look of a hit or a sunk tile is also the other's: then they tell nothing. */
export function withoutIdleWrecks(art: TileArt, { label, swatch }: Example): TileArt {
  const examples = examplesOf(art);
  const isTwin = (other: Example): boolean =>
    other.label !== label && showsTreasure(other.label) && gapBetween(other.swatch, swatch) <= 3 * SAME_LOOK;
  if (!showsTreasure(label) || !examples.some(isTwin)) return art;
  return artOf(
    art.id,
    examples.filter((example) => example.label !== 'finished'),
  );
}

/** When the art is full, the label with the most examples gives up its oldest. */
function withRoom(examples: readonly Example[]): readonly Example[] {
  if (examples.length < MOST_EXAMPLES) return examples;
  const oldest = least(examples, (one) => -count(examples, ({ label }) => label === one.label));
  return examples.filter((example) => example !== oldest);
}
