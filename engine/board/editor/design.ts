import type { Game } from '../game/game.ts';
import { centreOf, lookOf, type TileLook } from '../position/geometry.ts';
import type { Cell, FullPosition, Grid, Position, Treasure } from '../position/position.ts';

export const LONGEST_NAME = 60;

/** A kind of treasure with its defaults filled in. */
export type Kind = FullPosition['treasures'][number];

/** A board as it is edited and shared: a game without an id, and with all its treasures in `rounds`. */
export interface Design extends Omit<Game, 'id' | 'grid' | 'pointy' | 'treasures' | 'rounds'> {
  readonly look: TileLook;
  /** What each floor hides in turn. There is at least one, and the last repeats. */
  readonly rounds: readonly (readonly Kind[])[];
}

export function designOf(game: Omit<Game, 'id'>): Design {
  const { name, cells, mayTouch, reveal, callsSunk, durability, limit, signals, skillSlots } = game;
  const { words, lettersOnRows, date, grid, pointy, treasures, rounds = [] } = game;
  return {
    ...{ name, cells, mayTouch, reveal, callsSunk, durability, limit, signals, skillSlots },
    ...{ words, lettersOnRows, date },
    look: lookOf(grid, pointy),
    rounds: [treasures, ...rounds.slice(1)].map((round) => round.map(kindOf)),
  };
}

export function kindOf({ name, shape, count, rotate = true, mirror = false, wanted = true }: Treasure): Kind {
  return { name, shape, count, rotate, mirror, wanted };
}

export function gameOf({ look, rounds, ...rest }: Design, id: string): Game {
  return {
    ...rest,
    id,
    grid: gridOf(look),
    pointy: look === 'pointy',
    treasures: [...rounds[0]],
    rounds: rounds.length > 1 ? rounds.map((round) => [...round]) : undefined,
  };
}

export function gridOf(look: TileLook): Grid {
  return look === 'square' ? 'square' : 'hex';
}

/** One round before any tile is dug. */
export function untouchedRound({ look, cells, mayTouch, rounds }: Design, round: number): Position {
  return { version: 1, grid: gridOf(look), cells, mayTouch, treasures: [...rounds[round]] };
}

/** The one way to write a design: tiles from 0 and in reading order, and names on one short line. */
export function tidy(design: Design): Design {
  const tidyKind = (kind: Kind): Kind => ({
    ...kind,
    name: tidyName(kind.name ?? '') || undefined,
    shape: tidyCells(design.look, kind.shape),
  });
  return {
    ...design,
    name: tidyName(design.name),
    callsSunk: (design.reveal === 'hit' && design.callsSunk) || undefined,
    lettersOnRows: (design.look === 'square' && design.lettersOnRows) || undefined,
    cells: tidyCells(design.look, design.cells),
    rounds: design.rounds.map((round) => round.map(tidyKind)),
  };
}

function tidyName(name: string): string {
  const line = name.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return [...line].slice(0, LONGEST_NAME).join('').trim();
}

/** The coordinates that tidying moves to [0, 0]. */
export function originOf(cells: readonly Cell[]): Cell {
  return [Math.min(...cells.map(([a]) => a)), Math.min(...cells.map(([, b]) => b))];
}

function tidyCells(look: TileLook, cells: readonly Cell[]): Cell[] {
  const [leastA, leastB] = originOf(cells);
  return cells
    .map(([a, b]): Cell => [a - leastA, b - leastB])
    .sort((one, other) => {
      const [first, second] = [centreOf(look, one), centreOf(look, other)];
      return first.y - second.y || first.x - second.x;
    });
}
