// Many games whose treasures may not touch mark the water around one by themselves, when it is hit or sinks.
import { count, least } from '../../shared/statistics.ts';
import { type FloorState, isCovered } from '../game/floor.ts';
import { touching } from '../position/grid.ts';
import { showsTreasure } from '../reading/tile-art.ts';
import {
  connected,
  hasTakenEffect,
  isDug,
  TOGETHER_MS,
  type Track,
  tilesWhere,
  type Watch,
} from './state.ts';

/** Less than a player needs to move on to the next tile. */
const AT_ONCE_MS = 150;
/** How long after its hit the water may be marked. */
const LATEST_MS = 1200;

/** Undefined for a cover that has taken an unknown look. */
const labelOf = ({ sight, verdict }: Track) => (sight && !isDug({ verdict }) ? sight : verdict)?.label;

/** When it left its cover, whether it has been read yet or not. */
const leftAt = ({ verdict, changedAt }: Track): number =>
  verdict && isDug({ verdict }) ? verdict.at : changedAt;

const isHit = (track: Track): boolean => showsTreasure(labelOf(track) ?? 'empty');

const isMiss = (track: Track): boolean => labelOf(track) === 'empty';

/** A shot, which may have an unknown look such as a first wreck's, and the tiles that the game has marked with it. */
interface Splash {
  readonly shot: number;
  readonly water: readonly number[];
}

/** Those that came about when one of `tiles` changed. */
function splashesAt(watch: Watch, floor: FloorState, tiles: readonly number[]): Splash[] {
  if (!watch.isLive || floor.game.reveal !== 'hit') return [];
  const { tracks, clicks } = watch;
  const marked = tilesWhere(watch, (track, tile) => {
    const wasCovered = isDug(track) ? track.verdict?.was : track.verdict;
    const isAimedAt = clicks.some((click) => click.tile === tile && hasTakenEffect(watch, click));
    return wasCovered && !isAimedAt && (isMiss(track) || !labelOf(track));
  });
  const times = marked.filter((tile) => tiles.includes(tile)).map((tile) => leftAt(tracks[tile]));
  const near = marked.filter((tile) =>
    times.some((time) => Math.abs(leftAt(tracks[tile]) - time) <= TOGETHER_MS),
  );
  const moments = new Set(near.map((tile) => leftAt(tracks[tile])));
  return [...moments].flatMap((moment) => splashAmong(watch, floor, near, moment) ?? []);
}

/**
 * Tiles that changed at once are water if one shot explains them: all lie around the hits that it joins, which a message
 * on the board does not. Of several such shots, it is the one that leaves the fewest covers there, and then the latest.
 */
function splashAmong(watch: Watch, floor: FloorState, marked: number[], moment: number): Splash | undefined {
  const { tracks } = watch;
  const around = touching(floor.game);
  const timeOf = (tile: number): number => leftAt(tracks[tile]);
  const shots = tilesWhere(
    watch,
    (track, tile) => (isHit(track) || !labelOf(track)) && timeOf(tile) < moment + AT_ONCE_MS,
  ).sort((one, other) => timeOf(other) - timeOf(one) || +isHit(tracks[other]) - +isHit(tracks[one]));
  const splashes = shots.flatMap((shot) => {
    const ring = connected(floor, shot, (tile) => isHit(tracks[tile])).flatMap((tile) => around[tile]);
    const others = marked.filter((tile) => tile !== shot);
    const atOnce = others.filter((tile) => Math.abs(timeOf(tile) - moment) < AT_ONCE_MS);
    if (!atOnce.every((tile) => ring.includes(tile))) return [];
    const covers = count([...new Set(ring)], (tile) => typeof labelOf(tracks[tile]) === 'number');
    // The player's own quick shots may show together too, so the fewer they are, the more else must speak for water.
    const misses = count(atOnce, (tile) => isMiss(tracks[tile]));
    const isPrompt = atOnce.length > 1 && moment - tracks[shot].stillSince <= LATEST_MS;
    const closesRing = misses === 1 && covers === 0 && moment - timeOf(shot) < AT_ONCE_MS;
    if (misses < 3 && !isPrompt && !closesRing) return [];
    // Marks that fade in do not all show in the same picture.
    const isLater = (tile: number): boolean => covers === 0 && ring.includes(tile) && timeOf(tile) > moment;
    return { shot, covers, water: others.filter((tile) => atOnce.includes(tile) || isLater(tile)) };
  });
  return least(splashes, ({ covers }) => covers);
}

/** The splashes that the floor has yet to hear of, whole or in part. */
export function newSplashes(watch: Watch, floor: FloorState): Splash[] {
  const covered = tilesWhere(watch, (_, tile) => isCovered(floor, tile));
  return splashesAt(watch, floor, covered);
}

/** Their water. While the shot is unknown, an unknown look beside it may be the true shot. */
export function markedWater(watch: Watch, floor: FloorState): number[] {
  const { tracks } = watch;
  return newSplashes(watch, floor).flatMap(({ shot, water }) =>
    water.filter((tile) => isCovered(floor, tile) && (isHit(tracks[shot]) || isMiss(tracks[tile]))),
  );
}

/** The hits that have nothing but empty tiles around them, by their verdicts, and whether the game marked any of those. */
export function enclosedHits(watch: Watch, floor: FloorState): { hits: number[]; isByGame: boolean } {
  const has = (label: string) => (tile: number) => watch.tracks[tile].verdict?.label === label;
  const hits = tilesWhere(watch, (_, tile) => has('treasure')(tile)).filter((hit) =>
    connected(floor, hit, has('treasure')).every((tile) =>
      floor.neighbours[tile].every((next) => has('treasure')(next) || has('empty')(next)),
    ),
  );
  const around = hits.length > 0 ? touching(floor.game) : [];
  const splashes = splashesAt(
    watch,
    floor,
    hits.flatMap((hit) => around[hit]),
  );
  return { hits, isByGame: splashes.some(({ shot }) => hits.includes(shot)) };
}
