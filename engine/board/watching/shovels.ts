// Works out the shovels that a change of the board took.
//
// Idea: each tile has lost some hits. A click pays for one of them, and a broken tile takes its fragile
// neighbours along. With clicks, all else was a skill's. Without, hits are added until nothing is left.
// Invariant: no tile is struck more often than it has lost hits. Cost: tiles times shovels.
import type { FloorState } from '../game/floor.ts';
import { chainAmong } from '../game/reading.ts';
import type { Cover } from '../game/tile.ts';
import type { Observation } from './observation.ts';

export interface Shovels {
  /** The tile of each shovel. */
  readonly struck: number[];
  readonly isInferred: boolean;
}

export function shovelsFor(
  floor: FloorState,
  covers: readonly Cover[],
  { clicks, isLive }: Pick<Observation, 'clicks' | 'isLive'>,
  /** A click has just been counted, and its effects may still be arriving. */
  followsClick = false,
): Shovels {
  const { tiles, neighbours } = floor;
  const lost = tiles.map(({ hits }, tile) => Math.max(0, hits - covers[tile].hits));
  const struck: number[] = [];

  function wear(tile: number, amount: number): void {
    if (lost[tile] === 0) return;
    lost[tile] = Math.max(0, lost[tile] - amount);
    if (lost[tile] > 0 || covers[tile].hits > 0) return;
    for (const each of chainAmong(floor, tile, (other) => covers[other].hits === 0)) lost[each] = 0;
  }

  for (const tile of clicks) {
    if (lost[tile] > 0) struck.push(tile);
    wear(tile, 1);
  }
  if (struck.length > 0 || followsClick) return { struck, isInferred: false };

  // In a stream one change is mostly one shovel, and what happened around it a skill's doing.
  const hasSkills = isLive && maySplash(floor);
  const reach = (tile: number): number =>
    neighbours[tile].filter((other) => lost[other] > 0).length + (tiles[tile].fragile ? 0 : tiles.length);
  for (;;) {
    const [tile] = [...lost.keys()].filter((each) => lost[each] > 0).sort((a, b) => reach(b) - reach(a));
    if (tile === undefined) return { struck, isInferred: struck.length > 0 };
    struck.push(tile);
    wear(tile, hasSkills ? 2 : 1);
    if (hasSkills) for (const other of neighbours[tile]) wear(other, 1);
  }
}

/** Skills that the player has not entered may be any. */
function maySplash({ game, skills }: FloorState): boolean {
  const addsHits = skills.some(({ effect }) => effect === 'splash' || effect === 'double');
  return addsHits || skills.length < (game.skillSlots ?? 0);
}
