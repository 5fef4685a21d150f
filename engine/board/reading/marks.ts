// The floor in the terms of a picture, and back.
import { isFound } from '../game/finds.ts';
import type { FloorState } from '../game/floor.ts';
import { type Game, gradesOf } from '../game/game.ts';
import { type Cover, coverOf, DUG } from '../game/tile.ts';
import { lookOf } from '../position/geometry.ts';
import type { TileLabel } from './tile-art.ts';
import type { Tiling } from './tiling.ts';

export function tilingOf({ grid, pointy, cells }: Pick<Game, 'grid' | 'pointy' | 'cells'>): Tiling {
  return { look: lookOf(grid, pointy), cells };
}

/** What the floor says that a tile shows. */
export function labelOn(floor: FloorState, tile: number): TileLabel {
  if (floor.tiles[tile].hits > 0) return labelOf(floor.tiles[tile]);
  return isFound(floor, tile) ? 'treasure' : 'empty';
}

/** The label of each grade that the game has. */
export function coverLabels({ durability }: FloorState): TileLabel[] {
  return [...new Set(gradesOf(durability).map((grade) => labelOf(coverOf(grade, durability))))];
}

export function coverFor(label: TileLabel, { durability }: FloorState): Cover {
  if (label === 'fragile') return coverOf(label, durability);
  return typeof label === 'number' ? { hits: label, fragile: false } : DUG;
}

function labelOf({ hits, fragile }: Cover): TileLabel {
  return fragile ? 'fragile' : hits;
}
