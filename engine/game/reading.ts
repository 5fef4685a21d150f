import { isFound } from './finds.ts';
import type { FloorState } from './floor.ts';
import type { MoveOf } from './move.ts';
import { type Cover, DUG, isSameCover, type Tile } from './tile.ts';

/**
 * A reading tells how tiles are, not what happened to them, so a hit that is already recorded changes
 * nothing again. It spends no shovel and sets off no chain: the picture shows where the chain ended.
 */
export function applyReading(state: FloorState, reading: MoveOf<'reading'>): FloorState {
  const seen = new Map(reading.tiles.map((each) => [each.tile, each.hits === 0 ? DUG : each]));
  const tiles = state.tiles.map((tile, index): Tile => {
    const cover = seen.get(index);
    return cover && accepts(tile, cover)
      ? { hits: cover.hits, fragile: cover.fragile, origin: 'read' }
      : tile;
  });
  const advanced = tiles.some((tile, index) => !isSameCover(tile, state.tiles[index]));
  return {
    ...state,
    tiles,
    unsure: reading.unsure.filter((tile) => tile < tiles.length),
    offered: reading.offered.filter((tile) => tiles[tile]?.hits === 0 && !isFound(state, tile)),
    // The picture has answered what the skills did.
    askFrom: advanced ? state.digs.length : state.askFrom,
  };
}

/** What the player has set or hit only wears down. A cover that was merely read may be read better. */
function accepts(tile: Tile, seen: Cover): boolean {
  if (tile.origin === 'default' || (tile.origin === 'read' && tile.hits > 0)) return true;
  if (tile.fragile) return seen.hits === 0;
  return seen.hits < tile.hits || (seen.fragile && tile.hits > 0);
}
