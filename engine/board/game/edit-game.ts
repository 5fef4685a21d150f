// Carries a game's log over to an edited game: the round, the stock, the history and each mark whose tile is
// still there.
import { equal } from '@wry/equality';
import { cellKey, tileFinder } from '../position/grid.ts';
import type { Cell, Treasure } from '../position/position.ts';
import { deduceAgain } from './certain.ts';
import { isFound } from './finds.ts';
import type { Floor, FloorState } from './floor.ts';
import { type Game, roundOf } from './game.ts';
import type { GameLog } from './game-log.ts';
import { resultOf } from './history.ts';
import type { Move, Step } from './move.ts';
import { applyStep, replay } from './reduce.ts';
import { isSameKind, kindIn } from './rounds.ts';

/** Per tile of the old board, its tile on the new one, if it has one. */
type TileMap = readonly (number | undefined)[];

export function editGame(log: GameLog, game: Game): GameLog {
  const tiles = matchTiles(log.game, game);
  const past = log.past.map((floor) => ({
    ...carryFloor(log.game, floor, game, tiles),
    expected: floor.expected,
    result: resultOf(log.game, floor),
  }));
  const floor = carryFloor(log.game, log.floor, game, tiles);
  return { id: game.id, game, past, floor: { ...floor, steps: deduceAgain(game, floor) }, undone: [] };
}

/** How many of the floor's marked tiles the edited game has no place for. */
export function marksLostBy(state: FloorState, game: Game): number {
  return matchTiles(state.game, game).filter(
    (to, tile) => to === undefined && (state.tiles[tile].origin !== 'default' || isFound(state, tile)),
  ).length;
}

/** The editor moves a board to the origin, so the boards are laid over each other where most tiles meet. */
function matchTiles(from: Game, to: Game): TileMap {
  if (from.grid !== to.grid) return from.cells.map(() => undefined);
  const shifts = new Map<string, { shift: Cell; tiles: number }>();
  for (const [a, b] of from.cells) {
    for (const [c, d] of to.cells) {
      const shift: Cell = [c - a, d - b];
      shifts.set(cellKey(shift), { shift, tiles: (shifts.get(cellKey(shift))?.tiles ?? 0) + 1 });
    }
  }
  const [{ shift }] = [...shifts.values()].sort(
    (one, other) => other.tiles - one.tiles || Math.hypot(...one.shift) - Math.hypot(...other.shift),
  );
  const tileAt = tileFinder(to.cells);
  return from.cells.map(([a, b]) => tileAt([a + shift[0], b + shift[1]]));
}

/** The floor's number and treasures go into its set-up, since the moves that set them refer to the old game. */
function carryFloor(from: Game, floor: Floor, to: Game, tiles: TileMap): Floor {
  const end = replay(from, floor);
  const treasures = treasuresFor(end, to);
  const hasMarks = end.tiles.some(({ origin }) => origin !== 'default');
  let state = replay(from, { ...floor, steps: [] });
  const steps = floor.steps.map((step) => {
    const [kinds, after] = [state.treasures, applyStep(state, step)];
    const kindOf = (kind: number): number | undefined =>
      kind < kinds.length ? kindIn(to.grid, treasures ?? to.treasures, kinds[kind], kind) : undefined;
    state = after;
    return step.flatMap((move) => carryMove(move, tiles, kindOf));
  });
  // Worn tiles keep their grade only if the hits per grade change after their hits.
  const isRegraded = hasMarks && !equal(ratesOf(end), ratesOf(to));
  const regrade: Step = isRegraded ? [{ type: 'durability', durability: to.durability }] : [];
  const listed = [to.treasures, ...(to.rounds ?? [])].flat();
  const setup = {
    number: end.number,
    treasures,
    durability: hasMarks ? floor.setup.durability : to.durability,
    stock: floor.setup.stock,
    callsSunk: to.callsSunk,
    wishes: end.wishes.filter(
      (wish) => !listed.some((kind) => kind.wanted !== undefined && isSameKind(to.grid, wish, kind)),
    ),
  };
  const kept = steps.map((step) => step.filter(({ type }) => hasMarks || type !== 'durability'));
  return { setup, steps: [...kept, regrade].filter((step) => step.length > 0) };
}

function ratesOf({ durability: { hits, chains } }: Pick<Game, 'durability'>): unknown[] {
  return [hits.fragile, hits.normal, hits.hard, hits.superHard, chains];
}

/** The round's treasures in the edited game. Signals that were picked stay, unless their counts were edited. */
function treasuresFor(
  { game: from, treasures, number, awaitsSignals }: FloorState,
  to: Game,
): Treasure[] | null {
  const round = roundOf(to, number) ?? to.treasures;
  if (!to.signals) return round;
  if (awaitsSignals) return null;
  const counts = (kinds: readonly Treasure[]): number[] => kinds.map(({ count }) => count);
  if (!from.signals || (number === 1 && !equal(counts(from.treasures), counts(round)))) return round;
  const picked = round.map((treasure, kind) => {
    const former = kindIn(to.grid, treasures, treasure, kind);
    return { ...treasure, count: former === undefined ? 0 : treasures[former].count };
  });
  return picked.reduce((sum, { count }) => sum + count, 0) === to.signals ? picked : null;
}

function carryMove(move: Move, tiles: TileMap, kindOf: (kind: number) => number | undefined): Move[] {
  const carried = (list: readonly number[]): number[] => list.flatMap((tile) => tiles[tile] ?? []);
  if ('tile' in move) return carried([move.tile]).map((tile) => ({ ...move, tile }));
  switch (move.type) {
    case 'find': {
      const cells = carried(move.cells);
      if (cells.length < move.cells.length) return cells.length > 0 ? [{ type: 'find', cells }] : [];
      return [{ ...move, cells, treasure: move.treasure === undefined ? undefined : kindOf(move.treasure) }];
    }
    case 'reading': {
      const seen = move.tiles.flatMap((each) => carried([each.tile]).map((tile) => ({ ...each, tile })));
      const { unsure, offered, struck } = move;
      return [
        {
          ...move,
          tiles: seen,
          unsure: carried(unsure),
          offered: carried(offered),
          struck: struck && carried(struck),
        },
      ];
    }
    case 'treasures':
    case 'items':
    case 'wish':
    case 'number':
      return [];
    default:
      return [move];
  }
}
