import { openedBy } from '../position/dig.ts';
import { isFound } from './finds.ts';
import type { Dig, FloorState } from './floor.ts';
import type { MoveOf } from './move.ts';
import { questionOf } from './question.ts';
import { changesTiles } from './skill-states.ts';
import { type Cover, DUG, gradeOf, isSameCover, type Tile } from './tile.ts';

type Reading = MoveOf<'reading'>;

/**
 * A reading tells how tiles are now, so it sets off no chain, and the same reading from a second view
 * changes nothing and spends nothing.
 */
export function applyReading(state: FloorState, reading: Reading): FloorState {
  const seen = new Map(reading.tiles.map((each) => [each.tile, each.hits === 0 ? DUG : each]));
  const tiles = state.tiles.map((tile, index): Tile => {
    const cover = seen.get(index);
    return cover ? { hits: cover.hits, fragile: cover.fragile, origin: 'read' } : tile;
  });
  const changed = [...tiles.keys()].filter((tile) => !isSameCover(tiles[tile], state.tiles[tile]));
  const paid = changed.length > 0 ? payFor(state, tiles, reading) : state;
  const unseen = changed.filter((tile) => reading.unseen?.includes(tile));
  return {
    ...paid,
    tiles,
    unsure: reading.unsure.filter((tile) => tile < tiles.length),
    offered: (reading.offered ?? []).filter((tile) => tiles[tile]?.hits === 0 && !isFound(state, tile)),
    uncalled: reading.uncalled ?? state.uncalled,
    unseen: unseen.length > 0 ? [...state.unseen, unseen] : state.unseen,
    pictured: changed.length > 0 || showsNoFiring(state, reading) ? paid.digs.length : state.pictured,
  };
}

/** Whether hits and skills can turn one cover into the other. */
export function isWornTo(from: Cover, to: Cover): boolean {
  if (from.fragile) return to.hits === 0;
  return to.hits < from.hits || (to.fragile && from.hits > 0);
}

/** The tile, and those of the broken ones that it has set off. */
export function chainAmong(state: FloorState, tile: number, hasBroken: (tile: number) => boolean): number[] {
  const { neighbours, tiles, durability } = state;
  const isFragile = (other: number): boolean => tiles[other].fragile && hasBroken(other);
  return openedBy(
    { neighbours, chains: durability.chains, hits: tiles.map(({ hits }) => hits), isFragile },
    tile,
  );
}

/** Counts the shovels that turned the floor's tiles into these. */
function payFor(state: FloorState, tiles: readonly Tile[], reading: Reading): FloorState {
  const broken = new Set(
    [...tiles.keys()].filter((tile) => tiles[tile].hits === 0 && state.tiles[tile].hits > 0),
  );
  const struck = reading.struck.filter((tile) => tiles[tile]?.hits < state.tiles[tile]?.hits);
  const digs = struck.map((tile, index): Dig => {
    const breaks = struck.lastIndexOf(tile) === index && broken.has(tile);
    const opened = breaks ? chainAmong(state, tile, (other) => broken.has(other)) : [];
    for (const each of opened) broken.delete(each);
    return { tile, normal: gradeOf(state.tiles[tile], state.durability) === 'normal', opened };
  });
  const shovels = digs.length - Math.min(reading.refunded ?? 0, state.spent);
  return {
    ...state,
    ...(digs.length > 0 && { digs: [...state.digs, ...digs], askFrom: state.digs.length }),
    fresh: digs.length > 0 ? [] : state.fresh.filter((tile) => tiles[tile].hits === 0),
    spent: state.spent + shovels,
    stock: state.stock === null ? null : Math.max(0, state.stock - shovels),
    count: state.count === 'uncounted' ? state.count : (reading.count ?? state.count),
  };
}

/** A clear picture that has caught up with the latest shovel answers a question by showing nothing new. */
function showsNoFiring(state: FloorState, { tiles, unsure }: Reading): boolean {
  const question = questionOf(state);
  const struck = tiles.find(({ tile }) => tile === state.digs.at(-1)?.tile);
  if (!question || !changesTiles(question.skill) || !struck) return false;
  return (
    struck.hits === state.tiles[struck.tile].hits &&
    !question.candidates.some((tile) => unsure.includes(tile))
  );
}
