import { isFinished } from './finds.ts';
import type { GameLog } from './game-log.ts';
import { replay } from './reduce.ts';

export interface FloorRecord {
  readonly number: number;
  readonly spent: number;
  readonly expected?: number;
  readonly finished: boolean;
}

/** The past floors on which a shovel was spent, the latest first. */
export function historyOf({ game, past }: Pick<GameLog, 'game' | 'past'>): FloorRecord[] {
  return past.toReversed().flatMap((floor) => {
    const state = replay(game, floor);
    const { number, spent } = state;
    return spent > 0 ? [{ number, spent, expected: floor.expected, finished: isFinished(state) }] : [];
  });
}

/** The ids of the skills that earlier floors had, the latest first. */
export function recentSkills({ past }: GameLog): string[] {
  const choices = past.map(({ steps }) => steps.flat().findLast((move) => move.type === 'skills'));
  return [...new Set(choices.toReversed().flatMap((choice) => choice?.skills.map(({ id }) => id) ?? []))];
}
