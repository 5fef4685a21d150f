// Adds labelled tiles to a game's art. A tile that adds nothing is left out, so that art whose tiles are all alike
// stays small, while scenery gets an example for each place.
import { count, least } from '../../shared/statistics.ts';
import { artOf, examplesOf, MOST_EXAMPLES, type TileArt } from './art-store.ts';
import { isBroken, showsTreasure, type TileLabel } from './tile-art.ts';
import { gapBetween, SAME_LOOK } from './tiles/change.ts';
import { toleranceOf } from './tiles/classify.ts';
import type { KnownTile } from './tiles/nearest.ts';
import { isSameShade, showsScenery } from './tiles/shade.ts';
import { difference, type Swatch } from './tiles/swatch.ts';

type Example = KnownTile<TileLabel>;

/** In levels of 255: an example this close to an earlier one adds nothing. */
const REDUNDANT = 2.5;

const isHighlight = ({ label, under }: Example): boolean => under !== undefined && !isBroken(label);

/** A shade or a speck tells two looks apart, but for a highlight, which fades through many. */
const isWithin = (one: Example, other: Example, most: number): boolean =>
  difference(one.swatch, other.swatch) <= most &&
  ([one, other].some(isHighlight) ||
    (isSameShade(one.swatch, other.swatch) && gapBetween(one.swatch, other.swatch) <= 2 * SAME_LOOK));

const isWreckAndHit = (one: Example, other: Example): boolean =>
  one.label !== other.label && showsTreasure(one.label) && showsTreasure(other.label);

/** Stricter than for other labels, because a wreck may differ from a hit by very little. */
export const areTwins = (one: Swatch, other: Swatch): boolean =>
  gapBetween(one, other) <= 3 * SAME_LOOK && isSameShade(one, other);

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
  const hasScenery = showsScenery(lessons.map(({ swatch }) => swatch));
  let examples = earlier;
  for (const lesson of lessons) {
    const reach = tolerance(lesson.swatch);
    const contradicts = (example: Example): boolean =>
      isWreckAndHit(example, lesson)
        ? areTwins(example.swatch, lesson.swatch)
        : example.label !== lesson.label && isWithin(example, lesson, reach);
    if (examples.some(contradicts)) {
      if (!overrules) continue;
      examples = examples.filter((example) => !contradicts(example));
    }
    const twins = examples.filter(
      (each) =>
        each.label === lesson.label &&
        (!hasScenery || each.place === lesson.place) &&
        isWithin(each, lesson, REDUNDANT),
    );
    // A look that is the same without the pointer never had it.
    if (twins.every(({ isPointed }) => isPointed && !lesson.isPointed))
      examples = [...withRoom(examples.filter((each) => !twins.includes(each))), lesson];
  }
  return examples === earlier ? art : artOf(art.id, examples);
}

/** Without its sunk looks, if this look of a hit or a sunk tile is also the other's: then they tell nothing. */
export function withoutIdleWrecks(art: TileArt, look: Example): TileArt {
  const examples = examplesOf(art);
  if (!examples.some((other) => isWreckAndHit(other, look) && areTwins(other.swatch, look.swatch)))
    return art;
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
