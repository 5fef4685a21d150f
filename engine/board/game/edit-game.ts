// Carries the floor in play over to an edited game: the round, the stock and each mark whose tile is still there.
// Past floors stay as they were, since undo reaches them only after it has undone the edit.
import { equal } from '@wry/equality';
import { tileFinder } from '../position/grid.ts';
import type { Cell, Treasure } from '../position/position.ts';
import { deduceAgain } from './certain.ts';
import { isFound } from './finds.ts';
import type { Floor, FloorState } from './floor.ts';
import { type Game, roundOf } from './game.ts';
import { type GameLog, rewriteLog } from './game-log.ts';
import { resultOf } from './history.ts';
import { isSameKind, kindIn } from './kinds.ts';
import type { Move, Step } from './move.ts';
import { applyStep, replay } from './reduce.ts';

/** Per tile of the old board, its tile on the new one, if it has one. */
type TileMap = readonly (number | undefined)[];

export interface GameEdit {
  readonly game: Game;
  /** What to add to an old tile's coordinates to get its new ones. Without it, no tile is the same. */
  readonly shift?: Cell;
}

export function editGame(log: GameLog, edit: GameEdit): GameLog {
  const { game } = edit;
  if (equal(log.game, game)) return log;
  const floor = carryFloor(log.game, log.floor, game, matchTiles(log.game, edit));
  const past = log.past.map((each) => (each.result ? each : { ...each, result: resultOf(log.game, each) }));
  // Undoing the edit that copied a preset leaves the copy a board of its own.
  const before =
    game.id === log.id ? log.game : { ...log.game, id: game.id, name: game.name, date: undefined };
  const board = { game, setup: floor.setup };
  return rewriteLog(
    { ...log, id: game.id, game: before, past },
    { length: log.floor.steps.length, from: 0, steps: deduceAgain(game, floor), board },
    [],
  );
}

/** How many of the floor's marked tiles the edited game has no place for. */
export function marksLostBy(state: FloorState, edit: GameEdit): number {
  return matchTiles(state.game, edit).filter(
    (to, tile) => to === undefined && (state.tiles[tile].origin !== 'default' || isFound(state, tile)),
  ).length;
}

function matchTiles(from: Game, { game, shift }: GameEdit): TileMap {
  const tileAt = tileFinder(game.cells);
  return from.cells.map(([a, b]) => shift && tileAt([a + shift[0], b + shift[1]]));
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
      const treasure = move.treasure === undefined ? undefined : kindOf(move.treasure);
      return [
        { ...move, cells, treasure, sunkBy: move.sunkBy === undefined ? undefined : tiles[move.sunkBy] },
      ];
    }
    case 'reading': {
      const seen = move.tiles.flatMap((each) => carried([each.tile]).map((tile) => ({ ...each, tile })));
      const { unsure, offered, struck, uncalled, unseen } = move;
      return [
        {
          ...move,
          tiles: seen,
          unsure: carried(unsure),
          offered: offered && carried(offered),
          struck: carried(struck),
          uncalled: uncalled && carried(uncalled),
          unseen: unseen && carried(unseen),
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
