// Tells whether a picture shows the floor in play. Holes never close, so closed ones mean another floor,
// however many others coincide.
import { isFinished } from '../game/finds.ts';
import type { FloorState } from '../game/floor.ts';
import { coverFor } from '../reading/marks.ts';
import { isBroken } from '../reading/tile-art.ts';
import type { Observation } from './observation.ts';

/** One tile may have been misread. */
const LEAST_TELLING = 2;

export function whichFloor(floor: FloorState, seen: Observation): 'same' | 'next' | 'unclear' {
  const { sights, earlier, isLive } = seen;
  const sure = [...sights.keys()].filter((tile) => sights[tile] !== 'unsure');
  const holes = sure.filter((tile) => floor.tiles[tile].hits === 0);
  const wasSeenDug = (tile: number): boolean =>
    floor.tiles[tile].origin === 'read' || isBroken(earlier[tile] ?? 'unsure');
  // In a stream, a tile that never stopped showing whole was recorded by mistake, or ahead of the game.
  const closed = holes.filter(
    (tile) => !isBroken(sights[tile]) && (!isLive || earlier[tile] === null || wasSeenDug(tile)),
  );
  if (closed.length === 0) return 'same';

  const hardened = sure.filter((tile) => {
    const [sight, { hits }] = [sights[tile], floor.tiles[tile]];
    return sight !== 'unsure' && earlier[tile] !== null && hits > 0 && coverFor(sight, floor).hits > hits;
  });
  const proof = closed.filter((tile) => wasSeenDug(tile) && !floor.offered.includes(tile));
  const areMostClosed = closed.length >= LEAST_TELLING && closed.length > holes.length / 2;
  if (proof.length + hardened.length >= LEAST_TELLING || areMostClosed || isFinished(floor)) return 'next';
  return isLive ? 'same' : 'unclear';
}

/** Whether the player has moved on to an untouched floor, and the game still shows the one before. */
export function showsPrevious(floor: FloorState, previous: FloorState, { sights }: Observation): boolean {
  const holes = sights.filter((sight, tile) => sight !== 'unsure' && previous.tiles[tile]?.hits === 0);
  return floor.tiles.every(({ hits }) => hits > 0) && holes.length > 0 && holes.every(isBroken);
}
