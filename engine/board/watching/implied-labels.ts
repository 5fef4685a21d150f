// What the floor tells about tiles in unknown art, so that the player need not be asked.
import type { FloorState } from '../game/floor.ts';
import { coverLabels, labelOn } from '../reading/marks.ts';
import { isBroken, type TileLabel } from '../reading/tile-art.ts';
import type { Observation } from './observation.ts';

/** The share of a board that one group must fill to be its plain cover. With grades, a fresh board has others too. */
const PLAIN_SHARE = { graded: 0.55, ungraded: 0.85 };

/** Per tile, the label that follows for its group, or null. */
export function impliedLabels(floor: FloorState, seen: Observation): (TileLabel | null)[] {
  const labels = floor.tiles.map((): TileLabel | null => null);
  for (const group of seen.groups) {
    const label = marked(floor, seen, group) ?? plainCover(floor, seen, group) ?? ground(floor, seen, group);
    for (const tile of group) labels[tile] = label ?? (isStillGround(floor, seen, tile) ? 'empty' : null);
  }
  return labels;
}

/** Ground is often learned with the pointer on it. Once that has left, the hole teaches how it looks without. */
function isStillGround(
  floor: FloorState,
  { earlier, strange, replaced }: Observation,
  tile: number,
): boolean {
  const isAlike = !strange.includes(tile) && !replaced.includes(tile);
  return isAlike && earlier[tile] === 'empty' && labelOn(floor, tile) === 'empty';
}

/** The player has marked some of the group by hand, and nothing that is known of the others disagrees. */
function marked(
  floor: FloorState,
  { earlier }: Observation,
  group: readonly number[],
): TileLabel | undefined {
  const told = group.filter((tile) => {
    const { origin, hits } = floor.tiles[tile];
    // A tile that has just been broken by hand may still be claimed as treasure.
    if (origin === 'played') return hits === 0 && !floor.fresh.includes(tile);
    return origin === 'set' && labelOn(floor, tile) !== earlier[tile];
  });
  if (told.length === 0) return undefined;
  const label = labelOn(floor, told[0]);
  // Holes are recorded one by one, so a group with unrecorded ones is a cover that the game has yet to break.
  const speaking = isBroken(label) ? group : told;
  const isAgreed = speaking.every((tile) => labelOn(floor, tile) === label);
  const isMostlyUntold = group.length > floor.tiles.length / 2 && told.length < group.length / 2;
  return isAgreed && !isMostlyUntold ? label : undefined;
}

/** Most of a fresh board is plain cover. Where there is no other kind, so is all of a board that has just been dealt. */
function plainCover(floor: FloorState, seen: Observation, group: readonly number[]): TileLabel | undefined {
  const plain = floor.durability.hits.normal;
  const isGraded = coverLabels(floor).length > 1;
  if (seen.earlier.some((label) => label !== null)) return undefined;
  if (!seen.known.includes(plain)) {
    const untouched = group.filter((tile) => labelOn(floor, tile) === plain);
    const among = floor.tiles.filter(({ hits }) => hits > 0).length;
    return untouched.length >= PLAIN_SHARE[isGraded ? 'graded' : 'ungraded'] * among ? plain : undefined;
  }
  const isDealt = seen.isLive && seen.known.includes('empty') && !seen.sights.some(isBroken);
  return !isGraded && isDealt && group.length > 1 ? plain : undefined;
}

/** Where each treasure has art of its own, tiles that have broken and look alike are ground. */
function ground(floor: FloorState, seen: Observation, group: readonly number[]): TileLabel | undefined {
  if (floor.game.reveal === 'hit' || seen.known.includes('empty') || group.length < 2) return undefined;
  const knowsCovers = coverLabels(floor).every((label) => seen.known.includes(label));
  const hasBroken = (tile: number): boolean =>
    labelOn(floor, tile) === 'empty' ||
    seen.clicks.includes(tile) ||
    seen.earlier[tile] === 'fragile' ||
    (knowsCovers && seen.earlier[tile] !== null);
  const isNew = (tile: number): boolean =>
    (seen.strange.includes(tile) || seen.replaced.includes(tile)) && floor.tiles[tile].hits <= 1;
  return group.every((tile) => isNew(tile) && hasBroken(tile)) ? 'empty' : undefined;
}
