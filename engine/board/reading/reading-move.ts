import type { FloorState } from '../game/floor.ts';
import type { MoveOf } from '../game/move.ts';
import { type Cover, coverOf, DUG } from '../game/tile.ts';
import type { Mark } from './marks.ts';
import type { Sight } from './recognise.ts';
import { count } from './statistics.ts';
import { isBroken, type TileLabel } from './tile-art.ts';

/** What was seen, as a move. The reducer decides which tiles it may change. */
export function readingMove(floor: FloorState, sights: readonly Sight[]): MoveOf<'reading'> {
  // A tile that the player has set asks no more questions, and nothing that is read can change a dug one.
  const open = [...sights.keys()].filter((tile) => floor.tiles[tile].origin !== 'set');
  return {
    type: 'reading',
    tiles: sights.flatMap((sight, tile) => (sight === 'unsure' ? [] : [{ tile, ...coverFor(sight, floor) }])),
    unsure: open.filter((tile) => sights[tile] === 'unsure' && floor.tiles[tile].hits > 0),
    offered: [...sights.keys()].filter(
      (tile) => sights[tile] === 'treasure' && (open.includes(tile) || floor.tiles[tile].hits > 0),
    ),
  };
}

function coverFor(face: TileLabel, { durability }: FloorState): Cover {
  if (face === 'fragile') return coverOf(face, durability);
  return typeof face === 'number' ? { hits: face, fragile: false } : DUG;
}

/** One tile may be a hit that the game has yet to show. */
const LEAST_TELLING = 2;

/** Whether most of what is dug on the floor is whole in the picture, as when the game has moved on. */
export function showsOtherFloor(marks: readonly Mark[], sights: readonly Sight[]): boolean {
  const dug = onDugTiles(marks, sights);
  const regrown = count(dug, (sight) => sight !== 'unsure' && !isBroken(sight));
  return regrown >= LEAST_TELLING && regrown > dug.length / 2;
}

/** Whether the picture has all the holes of the floor that these marks are from. */
export function showsSameFloor(marks: readonly Mark[], sights: readonly Sight[]): boolean {
  const dug = onDugTiles(marks, sights).filter((sight) => sight !== 'unsure');
  return dug.length >= LEAST_TELLING && dug.every(isBroken);
}

function onDugTiles(marks: readonly Mark[], sights: readonly Sight[]): Sight[] {
  return sights.filter((_, tile) => isBroken(marks[tile].face));
}
