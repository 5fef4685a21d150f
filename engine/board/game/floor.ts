import * as v from 'valibot';
import type { Ground } from '../position/dig.ts';
import { neighbours, touching } from '../position/grid.ts';
import { placementsOf } from '../position/placements.ts';
import { type Find, type FullPosition, type Treasure, withDefaults } from '../position/position.ts';
import type { Skill } from '../skills/skill.ts';
import {
  type Durability,
  durabilitySchema,
  type Game,
  gameSchema,
  roundOf,
  treasuresSchema,
  wholeNumber,
} from './game.ts';
import { withWishes } from './kinds.ts';
import { type MoveOf, moveSchema, stockSchema, type Wish, wishSchema } from './move.ts';
import { coverOf, type Tile } from './tile.ts';

const stepsSchema = v.array(v.array(moveSchema));
const countSchema = v.picklist(['counted', 'inferred', 'uncounted']);

/** How the shovels spent are known: from the player's input, worked out from pictures, or not at all. */
export type ShovelCount = v.InferOutput<typeof countSchema>;

export const setupSchema = v.object({
  number: wholeNumber(1),
  /** Null until the player has picked the signals. */
  treasures: v.nullable(treasuresSchema),
  durability: durabilitySchema,
  stock: stockSchema,
  /** A hit that is not marked as sunk has sunk nothing. */
  callsSunk: v.optional(v.boolean()),
  /** The treasures that the player has set, by the number of their round. */
  items: v.optional(v.record(v.string(), treasuresSchema)),
  wishes: v.optional(v.array(wishSchema)),
  /** Moves that were made before the player came, and cannot be undone. */
  opening: v.optional(v.array(moveSchema)),
  /** What a practice floor hides, and the seed of its skills' luck. */
  hidden: v.optional(
    v.object({
      layout: v.array(v.object({ kind: wholeNumber(0), tiles: v.array(wholeNumber(0)) })),
      seed: v.number(),
    }),
  ),
});

export type Setup = v.InferOutput<typeof setupSchema>;

/** Turns a log of `length` steps into another: `steps` replace all from step `from` on. */
export const rewriteSchema = v.object({
  length: wholeNumber(0),
  from: wholeNumber(0),
  steps: stepsSchema,
  /** An edit of the board also replaces these. */
  board: v.optional(v.object({ game: gameSchema, setup: setupSchema })),
});

export type Rewrite = v.InferOutput<typeof rewriteSchema>;

export const floorSchema = v.object({
  setup: setupSchema,
  steps: stepsSchema,
  /** For each correction and each edit of the board, oldest first, the rewrite that undoes it. */
  corrections: v.optional(v.array(rewriteSchema)),
  /** How a past floor ended. It stays true when the game is edited. */
  result: v.optional(
    v.object({ number: wholeNumber(1), spent: wholeNumber(0), count: countSchema, finished: v.boolean() }),
  ),
  /** The shovels that the advice expected before the first was spent. */
  expected: v.optional(v.number()),
});

/** A floor is its set-up plus a log. All else derives from these. */
export type Floor = v.InferOutput<typeof floorSchema>;

/** One shovel, and the tiles that it opened with their chain. */
export interface Dig {
  readonly tile: number;
  /** The tile was of the normal grade. */
  readonly normal: boolean;
  readonly opened: readonly number[];
}

/** A floor after some of its log. */
export interface FloorState {
  readonly game: Game;
  readonly neighbours: readonly (readonly number[])[];
  /** Per tile, its neighbours and the tiles at its corners. */
  readonly touching: readonly (readonly number[])[];
  readonly number: number;
  readonly durability: Durability;
  readonly callsSunk: boolean;
  readonly treasures: Treasure[];
  readonly items: NonNullable<Setup['items']>;
  readonly wishes: readonly Wish[];
  readonly awaitsSignals: boolean;
  readonly tiles: readonly Tile[];
  readonly finds: Find[];
  /** Found tiles that the player has not marked: no layout had them empty. */
  readonly deduced: readonly number[];
  /** The tiles that the latest shovel broke. They count as empty, but the player has yet to move on. */
  readonly fresh: readonly number[];
  /** Tiles that the latest reading was in doubt about. */
  readonly unsure: readonly number[];
  /** Dug tiles that looked like treasure to the latest reading. */
  readonly offered: readonly number[];
  /** Hits that may have sunk a treasure, for all that the pictures have shown. */
  readonly uncalled: readonly number[];
  /** Groups of tiles that read as empty, but broke while no picture could have shown a treasure flying off. */
  readonly unseen: readonly (readonly number[])[];
  readonly digs: readonly Dig[];
  /** Shovels spent, without those that were given back. */
  readonly spent: number;
  readonly count: ShovelCount;
  readonly stock: number | null;
  readonly skills: readonly Skill[];
  readonly answers: readonly MoveOf<'answer'>[];
  /** Skills may still be asked about from this dig on; -1 includes entering the floor. */
  readonly askFrom: number;
  /** A picture has shown what skills did to the tiles before this dig. */
  readonly pictured: number;
}

export function untouchedFloor(game: Game, setup: Setup): FloorState {
  const tile: Tile = { ...coverOf('normal', setup.durability), origin: 'default' };
  const { items = {}, wishes = [], callsSunk = false } = setup;
  const treasures =
    setup.treasures ?? (game.signals ? null : (roundOf(game, setup.number) ?? game.treasures));
  return {
    game,
    neighbours: neighbours(game),
    touching: touching(game),
    number: setup.number,
    durability: setup.durability,
    callsSunk,
    treasures: treasures
      ? withWishes(game.grid, treasures, wishes)
      : game.treasures.map((treasure) => ({ ...treasure, count: 0 })),
    items,
    wishes,
    awaitsSignals: treasures === null,
    tiles: game.cells.map(() => tile),
    finds: [],
    deduced: [],
    fresh: [],
    unsure: [],
    offered: [],
    uncalled: [],
    unseen: [],
    digs: [],
    spent: 0,
    count: 'counted',
    stock: setup.stock,
    skills: [],
    answers: [],
    askFrom: -1,
    pictured: -1,
  };
}

export function groundAt({ neighbours, durability: { chains }, tiles }: FloorState): Ground {
  return {
    neighbours,
    chains,
    hits: tiles.map(({ hits }) => hits),
    isFragile: (tile) => tiles[tile].fragile,
  };
}

/** The tiles that the player dug after this one. A picture may show several at once, so it tells no order. */
export function dugAfter({ digs, tiles }: FloorState, tile: number): number[] {
  const at = digs.findIndex(({ opened }) => opened.includes(tile));
  const later = at < 0 ? [] : digs.slice(at + 1).flatMap(({ opened }) => opened);
  return later.filter((each) => tiles[each].origin === 'played');
}

/** The hits of which it is still not known whether they sank a treasure. */
export function uncalledHits({ uncalled, finds }: FloorState): number[] {
  return uncalled.filter((tile) => {
    const own = finds.filter(({ cells }) => cells.includes(tile));
    return own.length > 0 && !own.some(({ complete }) => complete);
  });
}

/** The groups of tiles that are still "empty, or the single": the player has said neither. */
export function unseenGroups({ unseen, tiles, finds }: FloorState): number[][] {
  const isOpen = (tile: number): boolean =>
    tiles[tile].hits === 0 &&
    tiles[tile].origin === 'read' &&
    !finds.some(({ cells }) => cells.includes(tile));
  return unseen.map((group) => group.filter(isOpen)).filter((group) => group.length > 0);
}

/** A sinking that fits none of the hits before it was marked ahead of its own, so their order tells nothing. */
function withOrderChecked(state: FloorState, find: Find): Find {
  if (!find.within) return find;
  const { game, treasures, finds } = state;
  const notEmpty = [...finds.flatMap(({ cells }) => cells), ...unseenGroups(state).flat()];
  const tiles = find.within.filter((tile) => notEmpty.includes(tile));
  const hits = { grid: game.grid, cells: tiles.map((tile) => game.cells[tile]) };
  const fits = treasures
    .flatMap((treasure) => (treasure.count > 0 ? placementsOf(hits, treasure) : []))
    .some((placement) => find.cells.every((tile) => placement.includes(tiles.indexOf(tile))));
  return fits ? find : { ...find, within: undefined };
}

export function positionOf(state: FloorState): FullPosition {
  const { game, durability, treasures, tiles, finds } = state;
  return withDefaults({
    version: 1,
    grid: game.grid,
    cells: game.cells,
    mayTouch: game.mayTouch,
    reveal: game.reveal,
    callsSunk: state.callsSunk && uncalledHits(state).length === 0,
    chains: durability.chains,
    treasures,
    hits: tiles.map(({ hits }) => hits),
    fragile: tiles.flatMap(({ fragile }, tile) => (fragile ? [tile] : [])),
    finds: finds.map((find) => withOrderChecked(state, find)),
    unseen: unseenGroups(state),
  });
}

/** The shovels that the game's limit and the stock still allow, if there is either. */
export function shovelsLeft({ game: { limit }, spent, stock }: FloorState): number | undefined {
  const left = Math.min(stock ?? Infinity, Math.max(0, (limit ?? Infinity) - spent));
  return left === Infinity ? undefined : left;
}

/** The game's limit allows no more shovels. */
export function isAtLimit({ game: { limit = Infinity }, spent }: FloorState): boolean {
  return spent >= limit;
}

export function isCovered({ tiles }: FloorState, tile: number): boolean {
  return tile < tiles.length && tiles[tile].hits > 0;
}
