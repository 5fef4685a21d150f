import { isFound } from './finds.ts';
import type { FloorState } from './floor.ts';
import type { MoveOf } from './move.ts';
import { questionOf } from './question.ts';
import { changesTiles } from './skill-states.ts';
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
    pictured: advanced || showsNoFiring(state, reading) ? state.digs.length : state.pictured,
  };
}

/** A clear picture that has caught up with the latest shovel answers a question by showing nothing new. */
function showsNoFiring(state: FloorState, { tiles, unsure }: MoveOf<'reading'>): boolean {
  const question = questionOf(state);
  const struck = tiles.find(({ tile }) => tile === state.digs.at(-1)?.tile);
  if (!question || !changesTiles(question.skill) || !struck) return false;
  return (
    struck.hits === state.tiles[struck.tile].hits &&
    !question.candidates.some((tile) => unsure.includes(tile))
  );
}

/** What the player has set or hit only wears down. A cover that was merely read may be read better. */
function accepts(tile: Tile, seen: Cover): boolean {
  if (tile.origin === 'default' || (tile.origin === 'read' && tile.hits > 0)) return true;
  if (tile.fragile) return seen.hits === 0;
  return seen.hits < tile.hits || (seen.fragile && tile.hits > 0);
}
