// Works out the shovels that a change of the board took.
//
// Idea: each tile has lost some hits. A click pays for one of them. What changed at the same moment as a tile that is
// paid for was a chain's, a skill's or the game's doing, however late it is read. The rest takes hits until none is left.
// Invariant: no tile is struck more often than it has lost hits. Cost: tiles times shovels.
import type { FloorState } from '../game/floor.ts';
import { chainAmong } from '../game/reading.ts';
import type { Cover } from '../game/tile.ts';
import { AFTERMATH_MS, type Click, hasTakenEffect, TOGETHER_MS, type Watch } from './state.ts';
import { aroundWrecks, markedWater } from './water.ts';

export interface Shovels {
  /** The tile of each shovel. */
  readonly struck: number[];
  readonly isInferred: boolean;
  readonly clicks: readonly Click[];
}

export function shovelsFor(watch: Watch, floor: FloorState, covers: readonly Cover[]): Shovels {
  const { tracks, isLive } = watch;
  const { tiles, neighbours } = floor;
  const lost = tiles.map(({ hits }, tile) => Math.max(0, hits - covers[tile].hits));
  const isNew = lost.map((hits) => hits > 0);
  const hasSkills = isLive && maySplash(floor);
  const struck: number[] = [];

  function wear(tile: number, amount: number): void {
    if (lost[tile] === 0) return;
    lost[tile] = Math.max(0, lost[tile] - amount);
    if (lost[tile] > 0 || covers[tile].hits > 0) return;
    for (const each of chainAmong(floor, tile, (other) => covers[other].hits === 0)) lost[each] = 0;
  }

  const clicks = watch.clicks.map((click) => {
    if (click.isSpent || lost[click.tile] === 0 || !hasTakenEffect(watch, click)) return click;
    struck.push(click.tile);
    wear(click.tile, 1);
    return { ...click, isSpent: true };
  });
  const counted = struck.length;

  const timeOf = (tile: number): number => tracks[tile].verdict?.at ?? tracks[tile].changedAt;
  const isAbout = (one: number, other: number, ms: number): boolean =>
    Math.abs(timeOf(one) - timeOf(other)) <= ms;
  const wasFragile = (tile: number): boolean =>
    tiles[tile].fragile || tracks[tile].verdict?.was === 'fragile';
  const water = [...markedWater(watch, floor), ...aroundWrecks(watch, floor)];
  function isSideEffect(tile: number): boolean {
    const { verdict } = tracks[tile];
    if (!isLive || verdict?.was === undefined) return false;
    const followsClick = clicks.some(
      ({ tile: clicked, time, isSpent }) =>
        (isSpent || tracks[clicked].sight) && timeOf(tile) >= time && timeOf(tile) <= time + AFTERMATH_MS,
    );
    if (followsClick && (hasSkills || wasFragile(tile))) return true;
    if (water.includes(tile)) return true;
    return neighbours[tile].some((other) => {
      const { was, label } = tracks[other].verdict ?? {};
      const isRecorded = !isNew[other] && was !== undefined && label !== 'fragile';
      if (wasFragile(tile) || wasFragile(other))
        return isRecorded && tiles[other].hits === 0 && isAbout(tile, other, TOGETHER_MS);
      return isRecorded && hasSkills && isAbout(tile, other, 0);
    });
  }
  for (const tile of lost.keys()) if (lost[tile] > 0 && isSideEffect(tile)) wear(tile, Infinity);

  const reach = (tile: number): number =>
    neighbours[tile].filter((other) => lost[other] > 0).length + (tiles[tile].fragile ? 0 : tiles.length);
  for (;;) {
    const [tile] = [...lost.keys()].filter((each) => lost[each] > 0).sort((a, b) => reach(b) - reach(a));
    if (tile === undefined) return { struck, isInferred: struck.length > counted, clicks };
    struck.push(tile);
    wear(tile, hasSkills ? 2 : 1);
    for (const other of hasSkills ? neighbours[tile] : []) if (isAbout(tile, other, 0)) wear(other, 1);
  }
}

/** Skills that the player has not entered may be any. */
function maySplash({ game, skills }: FloorState): boolean {
  const addsHits = skills.some(({ effect }) => effect === 'splash' || effect === 'double');
  return addsHits || skills.length < (game.skillSlots ?? 0);
}
