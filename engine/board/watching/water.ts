// Many games whose treasures may not touch mark the water around one by themselves, when it is hit or sinks.
import { count } from '../../shared/statistics.ts';
import type { FloorState } from '../game/floor.ts';
import { touching } from '../position/grid.ts';
import { showsTreasure } from '../reading/tile-art.ts';
import { connected, crowdAround, isDug, type Track, tilesWhere, type Watch } from './state.ts';

/** Less than a player needs to move on to the next tile. */
const AT_ONCE_MS = 300;

const labelOf = ({ sight, verdict }: Track) =>
  verdict && !isDug({ verdict }) && sight ? sight.label : verdict?.label;

/** Two or more tiles that have changed at once, with a hit, and all around the hits that it joins. */
export function markedWater(watch: Watch, floor: FloorState): number[] {
  const { tracks } = watch;
  if (!watch.isLive || floor.game.reveal !== 'hit') return [];
  const timeOf = (tile: number): number =>
    isDug(tracks[tile]) ? (tracks[tile].verdict?.at ?? 0) : tracks[tile].changedAt;
  const candidates = tilesWhere(
    watch,
    (track, tile) => track.verdict && (labelOf(track) ?? 'empty') === 'empty' && floor.tiles[tile].hits > 0,
  );
  if (candidates.length < 2) return [];
  const isHit = (tile: number): boolean => showsTreasure(labelOf(tracks[tile]) ?? 'empty');
  const around = touching(floor.game);
  // The hit itself may not be known yet.
  const isBeside = (tile: number): boolean => !labelOf(tracks[tile]) && floor.neighbours[tile].some(isHit);
  const rings = tilesWhere(watch, (_, tile) => isHit(tile)).map((hit) => {
    const ring = connected(floor, hit, isHit).flatMap((tile) => around[tile]);
    // The hit may have begun to change earlier, under the pointer, and the water may follow it.
    const isAfterHit = (tile: number): boolean =>
      timeOf(tile) >= timeOf(hit) && timeOf(tile) <= tracks[hit].stillSince + 4 * AT_ONCE_MS;
    const near = candidates.filter((tile) => ring.includes(tile) && isAfterHit(tile));
    return near.filter((tile) =>
      near.some((other) => other !== tile && Math.abs(timeOf(other) - timeOf(tile)) < AT_ONCE_MS / 2),
    );
  });
  const water = [...new Set(rings.flat())];
  // A message on the board does not keep to the ring.
  const isRing = water.every((tile) => {
    const others = crowdAround(watch, floor, tile).filter((other) => !water.includes(other));
    return count(others, isHit) <= 1 && others.every((other) => isHit(other) || isBeside(other));
  });
  return isRing ? water : [];
}

/** Whether each of these tiles touches a hit, or a tile among them that may be one. */
export function liesAroundHits(watch: Watch, floor: FloorState, tiles: readonly number[]): boolean {
  const around = touching(floor.game);
  const isHit = (tile: number): boolean => showsTreasure(labelOf(watch.tracks[tile]) ?? 'empty');
  const unknown = tiles.filter((tile) => !labelOf(watch.tracks[tile]));
  const mayBeHit = (tile: number): boolean => isHit(tile) || (unknown.length === 1 && unknown[0] === tile);
  const hits = tiles.filter(mayBeHit);
  return (
    floor.game.reveal === 'hit' &&
    hits.length <= 1 &&
    tiles.every((tile) => mayBeHit(tile) || around[tile].some(mayBeHit))
  );
}

/** The hits that have nothing but empty tiles around them, by their verdicts. */
export function enclosedHits(watch: Watch, floor: FloorState): number[] {
  const has = (label: string) => (tile: number) => watch.tracks[tile].verdict?.label === label;
  return tilesWhere(watch, (_, tile) => has('treasure')(tile)).filter((hit) =>
    connected(floor, hit, has('treasure')).every((tile) =>
      floor.neighbours[tile].every((next) => has('treasure')(next) || has('empty')(next)),
    ),
  );
}
