import { isFinished } from './finds.ts';
import type { Floor } from './floor.ts';
import type { Game } from './game.ts';
import type { Move, Step } from './move.ts';
import { replay } from './reduce.ts';

type FloorResult = NonNullable<Floor['result']>;

export type FloorRecord = FloorResult & Pick<Floor, 'expected'>;

/** Moves that tell how the floor was from its start, whenever they are made. */
const SETTINGS: readonly Move['type'][] = ['treasures', 'items', 'wish', 'number', 'skills', 'durability'];

export function resultOf(game: Game, floor: Floor): FloorResult {
  if (floor.result) return floor.result;
  const state = replay(game, floor);
  const { number, spent, count } = state;
  return { number, spent, count, finished: isFinished(state) };
}

/** The past floors that were played, the latest first. */
export function historyOf({ game, past }: { game: Game; past: readonly Floor[] }): FloorRecord[] {
  return past.toReversed().flatMap((floor) => {
    const result = resultOf(game, floor);
    // Every shovel of a floor may have been free.
    const isPlayed = result.finished || result.count === 'uncounted' || floor.steps.flat().some(spendsShovel);
    return isPlayed ? [{ ...result, expected: floor.expected }] : [];
  });
}

/** The moves that make the floor as it was before its first shovel, by all that is known now. */
export function untouchedPart({ steps }: Floor): Step {
  const moves = steps.flat();
  const first = moves.findIndex(spendsShovel);
  return moves.filter(({ type }, at) => first < 0 || at < first || SETTINGS.includes(type));
}

function spendsShovel(move: Move): boolean {
  return move.type === 'reading' ? move.struck.length > 0 : move.type === 'hit' || move.type === 'break';
}

/** The ids of the skills that earlier floors had, the latest first. */
export function recentSkills({ past }: { past: readonly Floor[] }): string[] {
  const choices = past.map(({ steps }) => steps.flat().findLast((move) => move.type === 'skills'));
  return [...new Set(choices.toReversed().flatMap((choice) => choice?.skills.map(({ id }) => id) ?? []))];
}
