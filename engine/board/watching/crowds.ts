// Covers that change together, as under a message or a small dialog, where one shot changes one.
import type { FloorState } from '../game/floor.ts';
import { coverLabels } from '../reading/marks.ts';
import { age, isClicked, isMark, TOGETHER_MS, tilesWhere, type Watch } from './state.ts';
import { newWakes } from './water.ts';

/** Longer than a message stays on the board. */
export const MESSAGE_MS = 3000;

/**
 * The covers that changed when this tile did, if they are too many for one shot and the pointer. Where chains or skills
 * break several tiles at once, only unknown looks count.
 */
function crowdAround(watch: Watch, floor: FloorState, tile: number): number[] {
  const { tracks } = watch;
  const crowd = tilesWhere(watch, ({ sight, verdict, stillSince }) => {
    const isTogether = Math.abs(stillSince - tracks[tile].stillSince) <= TOGETHER_MS / 2;
    if (!sight || typeof verdict?.label !== 'number' || !isTogether) return false;
    return !sight.label || (coverLabels(floor).length === 1 && isMark(sight));
  });
  // Among holes, a message may lie on no more than two covers.
  const [one, other] = crowd.map((each) => tracks[each].sight);
  const isPair =
    floor.game.reveal === 'hit' &&
    isMark(one) &&
    one?.label === other?.label &&
    floor.neighbours[crowd[0]].includes(crowd[1]) &&
    !crowd.some((each) => isClicked(watch, each));
  return crowd.length >= 3 || isPair ? crowd : [];
}

export function isInCrowd(watch: Watch, floor: FloorState, tile: number): boolean {
  return crowdAround(watch, floor, tile).length > 0;
}

/** The crowd but for the water that a shot has brought. */
export function panelAround(watch: Watch, floor: FloorState, tile: number): number[] {
  const crowd = crowdAround(watch, floor, tile);
  const wakes = crowd.length > 0 ? newWakes(watch, floor).flatMap(({ shot, water }) => [shot, ...water]) : [];
  return wakes.includes(tile) ? [] : crowd.filter((other) => !wakes.includes(other));
}

/** Whether a panel reaches from one of these tiles to a cover beside them, and may yet go as a message does. */
export function isUnderPanel(watch: Watch, floor: FloorState, tiles: readonly number[]): boolean {
  if (floor.game.reveal !== 'hit') return false;
  return tiles.some((tile) => {
    const isRecent = age(watch, watch.tracks[tile].stillSince) < MESSAGE_MS;
    const panel = isRecent ? panelAround(watch, floor, tile) : [];
    return floor.neighbours[tile].some((next) => panel.includes(next) && !tiles.includes(next));
  });
}
