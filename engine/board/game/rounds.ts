// What a round hides: the game's own list, unless the player has set its items, and with the player's wishes.
import { LIMITS } from '../../shared/limits.ts';
import type { Treasure } from '../position/position.ts';
import { isFinished } from './finds.ts';
import { type FloorState, isAtLimit } from './floor.ts';
import { type Game, roundOf } from './game.ts';
import { isSameKind, isSameShape, kindIn, type Shaped, withWishes } from './kinds.ts';
import type { Step } from './move.ts';

/** Wants a kind, or stops wanting it. Giving up the last wanted kind wants them all again. */
export function toggleWanted({ treasures }: FloorState, kind: number): Step {
  const hidden = treasures.filter(({ count }) => count > 0);
  const isWanted = treasures[kind].wanted !== false;
  const isLast = isWanted && hidden.filter(({ wanted = true }) => wanted).length === 1;
  return hidden.map((treasure) => {
    const { shape, name, wanted = true } = treasure;
    return {
      type: 'wish',
      wish: { shape, name, wanted: isLast || (treasure === treasures[kind] ? !wanted : wanted) },
    };
  });
}

/** Sets how many treasures of a shape this round hides. */
export function setItemCount({ game, treasures }: FloorState, item: Shaped, count: number): Step {
  const named = treasures.findIndex((other) => isSameKind(game.grid, other, item));
  const kind = kindIn(game.grid, treasures, item, named);
  const counted =
    kind === undefined
      ? [
          ...treasures.filter((other) => other.count > 0 || treasures.length < LIMITS.kinds),
          { ...item, count },
        ]
      : treasures.with(kind, { ...treasures[kind], count });
  return counted.length <= LIMITS.kinds ? [{ type: 'items', treasures: counted }] : [];
}

/** A game that is won or lost, and whose floors are all alike. Other treasures are then meant for the next one. */
export function isGameOver(state: FloorState): boolean {
  const { game, digs } = state;
  return !game.rounds && !game.signals && digs.length > 0 && (isFinished(state) || isAtLimit(state));
}

/** The player has set this round's treasures to other than the game lists. */
export function hasOwnItems({ game, number, treasures }: FloorState): boolean {
  return !isSameSet(game, treasures, roundOf(game, number) ?? game.treasures);
}

/** Both lists hide the same shapes, as often each. */
export function isSameSet({ grid }: Game, one: readonly Treasure[], other: readonly Treasure[]): boolean {
  const countIn = (treasures: readonly Treasure[], item: Shaped): number =>
    treasures.reduce((sum, each) => sum + (isSameShape(grid, each, item) ? each.count : 0), 0);
  return [...one, ...other].every((item) => countIn(one, item) === countIn(other, item));
}

/** Past the rounds that the game lists, the latest items that the player set repeat. */
export function itemsOfRound({ game, items }: FloorState, number: number): Treasure[] | undefined {
  const repeatsFrom = Math.min(number, game.rounds?.length ?? 1);
  const set = Object.keys(items)
    .map(Number)
    .findLast((round) => round >= repeatsFrom && round <= number);
  return set === undefined ? roundOf(game, number) : items[set];
}

/** The game with all that the player has changed on the board: items, wishes and hits per grade. */
export function gameAsPlayed(state: FloorState): Game {
  const { game, items, wishes, durability } = state;
  const length = Math.max(game.rounds?.length ?? 1, ...Object.keys(items).map(Number));
  const rounds = Array.from({ length }, (_, round) => {
    const treasures = itemsOfRound(state, round + 1) ?? game.treasures;
    const listed = round + 1 in items ? treasures.filter(({ count }) => count > 0) : [];
    return withWishes(game.grid, listed.length > 0 ? listed : treasures, wishes);
  });
  return { ...game, durability, treasures: rounds[0], rounds: length > 1 ? rounds : undefined };
}
