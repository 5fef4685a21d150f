import { isFound } from '../game/finds.ts';
import type { FloorState } from '../game/floor.ts';
import { type Game, gradesOf } from '../game/game.ts';
import { type Cover, coverOf, type Tile } from '../game/tile.ts';
import { lookOf } from '../position/geometry.ts';
import type { TileLabel } from './tile-art.ts';
import type { Tiling } from './tiling.ts';

/** What the floor says that a tile shows, and who said so. */
export interface Mark {
  readonly face: TileLabel;
  readonly origin: Tile['origin'];
}

export function tilingOf({ grid, pointy, cells }: Pick<Game, 'grid' | 'pointy' | 'cells'>): Tiling {
  return { look: lookOf(grid, pointy), cells };
}

export function marksOf(floor: FloorState): Mark[] {
  return floor.tiles.map((tile, index) => {
    if (tile.hits > 0) return { face: faceOf(tile), origin: tile.origin };
    // Only the player records finds, even on a tile that a reading opened.
    return isFound(floor, index)
      ? { face: 'treasure', origin: 'played' }
      : { face: 'empty', origin: tile.origin };
  });
}

/** What a picture of the floor can show. */
export interface VisibleRules {
  /** The face of each grade that the game has. */
  readonly covers: readonly TileLabel[];
  /** How many tiles the treasures can take up. */
  readonly treasureTiles: number;
}

export function rulesOf({ durability, treasures, game }: FloorState): VisibleRules {
  const largest = Math.max(...treasures.map(({ shape }) => shape.length));
  return {
    covers: gradesOf(durability).map((grade) => faceOf(coverOf(grade, durability))),
    // The player may not have entered this floor's signals yet, so any would do.
    treasureTiles: game.signals
      ? game.signals * largest
      : treasures.reduce((sum, { shape, count }) => sum + count * shape.length, 0),
  };
}

function faceOf({ hits, fragile }: Cover): TileLabel {
  return fragile ? 'fragile' : hits;
}
