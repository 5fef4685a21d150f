import * as v from 'valibot';
import { neighbours } from '../position/grid.ts';
import { type Find, type FullPosition, type Treasure, withDefaults } from '../position/position.ts';
import type { Skill } from '../skills/skill.ts';
import { type Durability, durabilitySchema, type Game, treasuresSchema, wholeNumber } from './game.ts';
import { type MoveOf, moveSchema, stockSchema } from './move.ts';
import { coverOf, type Tile } from './tile.ts';

export const setupSchema = v.object({
  number: wholeNumber(1),
  /** Null until the player has picked the signals. */
  treasures: v.nullable(treasuresSchema),
  durability: durabilitySchema,
  stock: stockSchema,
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

export const floorSchema = v.object({
  setup: setupSchema,
  steps: v.array(v.array(moveSchema)),
  /** The shovels that the advice expected before the first was spent. */
  expected: v.optional(v.number()),
});

/** A floor is its set-up plus a log. All else derives from these. */
export type Floor = v.InferOutput<typeof floorSchema>;

/** One shovel, and the tiles that it opened with their chain. */
export interface Dig {
  readonly tile: number;
  /** The tile had one hit left and was not fragile. */
  readonly normal: boolean;
  readonly opened: readonly number[];
}

/** A floor after some of its log. */
export interface FloorState {
  readonly game: Game;
  readonly neighbours: readonly (readonly number[])[];
  readonly number: number;
  readonly durability: Durability;
  readonly treasures: Treasure[];
  readonly awaitsSignals: boolean;
  readonly tiles: readonly Tile[];
  readonly finds: Find[];
  /** The tiles that the latest shovel broke. They count as empty, but the player has yet to move on. */
  readonly fresh: readonly number[];
  /** Tiles that the latest reading was in doubt about. */
  readonly unsure: readonly number[];
  /** Dug tiles that looked like treasure to the latest reading. */
  readonly offered: readonly number[];
  readonly digs: readonly Dig[];
  /** Shovels spent, without those that were given back. */
  readonly spent: number;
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
  return {
    game,
    neighbours: neighbours(game),
    number: setup.number,
    durability: setup.durability,
    treasures: setup.treasures ?? game.treasures.map((treasure) => ({ ...treasure, count: 0 })),
    awaitsSignals: setup.treasures === null,
    tiles: game.cells.map(() => tile),
    finds: [],
    fresh: [],
    unsure: [],
    offered: [],
    digs: [],
    spent: 0,
    stock: setup.stock,
    skills: [],
    answers: [],
    askFrom: -1,
    pictured: -1,
  };
}

export function positionOf({ game, treasures, tiles, finds }: FloorState): FullPosition {
  return withDefaults({
    version: 1,
    grid: game.grid,
    cells: game.cells,
    mayTouch: game.mayTouch,
    reveal: game.reveal,
    treasures,
    hits: tiles.map(({ hits }) => hits),
    fragile: tiles.flatMap(({ fragile }, tile) => (fragile ? [tile] : [])),
    finds,
  });
}

export function isCovered({ tiles }: FloorState, tile: number): boolean {
  return tile < tiles.length && tiles[tile].hits > 0;
}
