// Many games whose treasures may not touch mark the water around one by themselves, when it is hit or sinks.
import { count, least } from '../../shared/statistics.ts';
import { type FloorState, isCovered } from '../game/floor.ts';
import { touching } from '../position/grid.ts';
import { showsTreasure } from '../reading/tile-art.ts';
import {
  connected,
  crowdAround,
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
const brokeAt = ({ verdict, changedAt }: Track): number =>
  verdict && isDug({ verdict }) ? verdict.at : changedAt;

const isHit = (track: Track): boolean => showsTreasure(labelOf(track) ?? 'empty');

const isMiss = (track: Track): boolean => labelOf(track) === 'empty';

/** A shot, which may have an unknown look such as a first wreck's, and the tiles that the game has marked with it. */
interface Wake {
  readonly shot: number;
  readonly water: readonly number[];
}

/** The wakes of about the time when one of `tiles` broke. */
function wakesAt(watch: Watch, floor: FloorState, tiles: readonly number[]): Wake[] {
  if (!watch.isLive || floor.game.reveal !== 'hit') return [];
  const { tracks, clicks } = watch;
  const marked = tilesWhere(watch, (track, tile) => {
    const wasCovered = isDug(track) ? track.verdict?.was : track.verdict;
    const isAimedAt = clicks.some((click) => click.tile === tile && hasTakenEffect(watch, click));
    return wasCovered && !isAimedAt && (isMiss(track) || !labelOf(track));
  });
  const times = marked.filter((tile) => tiles.includes(tile)).map((tile) => brokeAt(tracks[tile]));
  const near = marked.filter((tile) =>
    times.some((time) => Math.abs(brokeAt(tracks[tile]) - time) <= TOGETHER_MS),
  );
  const moments = new Set(near.map((tile) => brokeAt(tracks[tile])));
  return [...moments].flatMap((moment) => wakeAmong(watch, floor, near, moment) ?? []);
}

/**
 * Tiles that changed at once are water if one shot explains them: all lie around the hits that it joins, which a message
 * on the board does not. Of several such shots, it is the one that leaves the fewest covers there, and then the latest.
 */
function wakeAmong(watch: Watch, floor: FloorState, marked: number[], moment: number): Wake | undefined {
  const { tracks } = watch;
  const around = touching(floor.game);
  const timeOf = (tile: number): number => brokeAt(tracks[tile]);
  const shots = tilesWhere(
    watch,
    (track, tile) => (isHit(track) || !labelOf(track)) && timeOf(tile) < moment + AT_ONCE_MS,
  ).sort((one, other) => timeOf(other) - timeOf(one) || +isHit(tracks[other]) - +isHit(tracks[one]));
  const wakes = shots.flatMap((shot) => {
    const hits = connected(floor, shot, (tile) => isHit(tracks[tile]));
    const ring = [...new Set(hits.flatMap((tile) => around[tile]))];
    const others = marked.filter((tile) => tile !== shot);
    const atOnce = others.filter((tile) => Math.abs(timeOf(tile) - moment) < AT_ONCE_MS);
    if (!atOnce.every((tile) => ring.includes(tile))) return [];
    const covers = count(ring, (tile) => typeof labelOf(tracks[tile]) === 'number');
    // The player's own quick shots may show together too, so the fewer they are, the more else must speak for water.
    const misses = count(atOnce, (tile) => isMiss(tracks[tile]));
    // Unknown looks may be the pointer's, unless they close the ring or keep to the shot's corners.
    const corners = around[shot].filter((tile) => !floor.neighbours[shot].includes(tile));
    const isShaped = covers === 0 || atOnce.every((tile) => corners.includes(tile));
    const isPrompt = (isShaped ? atOnce.length : misses) > 1 && moment - tracks[shot].stillSince <= LATEST_MS;
    const isOnTreasure = hits.some((tile) => isHit(tracks[tile]));
    const closesRing = isOnTreasure && misses === 1 && covers === 0 && moment - timeOf(shot) < AT_ONCE_MS;
    if (misses < 3 && !(isPrompt && (isOnTreasure || misses > 0)) && !closesRing) return [];
    // Marks that fade in do not all show in the same picture.
    const isLater = (tile: number): boolean => covers === 0 && ring.includes(tile) && timeOf(tile) > moment;
    return { shot, covers, water: others.filter((tile) => atOnce.includes(tile) || isLater(tile)) };
  });
  return least(wakes, ({ covers }) => covers);
}

/** The wakes that the floor has yet to hear of, whole or in part. */
export function newWakes(watch: Watch, floor: FloorState): Wake[] {
  const covered = tilesWhere(watch, (_, tile) => isCovered(floor, tile));
  return wakesAt(watch, floor, covered);
}

/** The water that is sure. An unknown look may be the true shot while that is unknown, or a hit where treasures may touch. */
export function markedWater(watch: Watch, floor: FloorState): number[] {
  const { tracks } = watch;
  return newWakes(watch, floor).flatMap(({ shot, water }) => {
    const misses = water.filter((tile) => isMiss(tracks[tile]));
    const isSure = isHit(tracks[shot]) && (!floor.game.mayTouch || misses.length > 0);
    return (isSure ? water : misses).filter((tile) => isCovered(floor, tile));
  });
}

/** The covers that changed in a crowd with this tile and are no wake, so that a message is likely to lie on them. */
export function panelAround(watch: Watch, floor: FloorState, tile: number): number[] {
  const crowd = crowdAround(watch, floor, tile);
  const wakes = crowd.length > 0 ? newWakes(watch, floor).flatMap(({ shot, water }) => [shot, ...water]) : [];
  return wakes.includes(tile) ? [] : crowd.filter((other) => !wakes.includes(other));
}

export function isUnderPanel(watch: Watch, floor: FloorState, tile: number): boolean {
  const panel = floor.game.reveal === 'hit' ? panelAround(watch, floor, tile) : [];
  return floor.neighbours[tile].some((next) => panel.includes(next));
}

/** The hits that have no cover beside their treasure, by their verdicts, and whether the game marked water there. */
export function enclosedHits(watch: Watch, floor: FloorState): { hits: number[]; isByGame: boolean } {
  const { tracks } = watch;
  const isAfloat = (tile: number): boolean => tracks[tile].verdict?.label === 'treasure';
  const beside = (hit: number): number[] =>
    connected(floor, hit, isAfloat).flatMap((tile) => floor.neighbours[tile]);
  const hits = tilesWhere(
    watch,
    (_, tile) => isAfloat(tile) && beside(tile).every((next) => isDug(tracks[next])),
  );
  return { hits, isByGame: wakesAt(watch, floor, hits.flatMap(beside)).length > 0 };
}
