// Players know an event by the items that they see, since other servers run it in other months.
import { EVENTS } from '../../../../assets/games/presets.ts';
import type { Game } from '../../../../engine/board/game/game.ts';
import { isSameSet } from '../../../../engine/board/game/rounds.ts';
import type { Treasure } from '../../../../engine/board/position/position.ts';

/** Events come every two or three months, so after this long the newest known one has probably been followed. */
const MONTHS_CURRENT = 2;

/** The items of a round, and the event that they are taken to be from. */
export interface ItemSet {
  readonly event: Game;
  readonly treasures: Treasure[];
  /** The numbers of the event's rounds that hide these. */
  readonly rounds: number[];
}

export function eventsOf({ id }: Game): Game[] {
  return EVENTS.flatMap(({ game }) => (game.id === id ? [game] : []));
}

/** Whether the newest event that is known of the game is months old. */
export function areEventsOld(game: Game, now: Date): boolean {
  const [year, month] = eventsOf(game).at(0)?.date?.split('-').map(Number) ?? [];
  return year !== undefined && (now.getFullYear() - year) * 12 + now.getMonth() + 1 - month >= MONTHS_CURRENT;
}

/** Each set once, by its first round. One that several events have is the current event's, or else the newest's. */
export function itemSetsOf(current: Game): ItemSet[] {
  const events = eventsOf(current).sort(
    (one, other) => Number(other.date === current.date) - Number(one.date === current.date),
  );
  const sets = events.flatMap((event) => {
    const { rounds = [] } = event;
    return rounds.map((treasures) => ({
      event,
      treasures,
      rounds: rounds.flatMap((other, at) => (isSameSet(event, treasures, other) ? [at + 1] : [])),
    }));
  });
  return sets
    .filter(
      (set, at) => sets.findIndex(({ treasures }) => isSameSet(current, treasures, set.treasures)) === at,
    )
    .sort((one, other) => one.rounds[0] - other.rounds[0]);
}
