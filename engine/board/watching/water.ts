// Many games whose treasures may not touch mark the water around one by themselves, when it is hit or sinks.
import { count, least } from '../../shared/statistics.ts';
import { type FloorState, isCovered } from '../game/floor.ts';
import { showsTreasure } from '../reading/tile-art.ts';
import {
  AFTERMATH_MS,
  connected,
  hasTakenEffect,
  isDug,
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
    times.some((time) => Math.abs(brokeAt(tracks[tile]) - time) <= AFTERMATH_MS),
  );
  const moments = new Set(near.map((tile) => brokeAt(tracks[tile])));
  return [...moments].flatMap((moment) => wakeAmong(watch, floor, near, moment) ?? []);
}

/** Of the shots that explain what changed at that moment, the one that leaves the fewest covers, and then the latest. */
function wakeAmong(watch: Watch, floor: FloorState, marked: number[], moment: number): Wake | undefined {
  const { tracks } = watch;
  const timeOf = (tile: number): number => brokeAt(tracks[tile]);
  const misses = marked.filter((tile) => isMiss(tracks[tile]));

  function wakeOf(shot: number): (Wake & { covers: number }) | undefined {
    const hits = connected(floor, shot, (tile) => isDug(tracks[tile]) && isHit(tracks[tile]));
    const ring = [...new Set(hits.flatMap((tile) => floor.touching[tile]))];
    const isInRing = (tile: number): boolean => ring.includes(tile);
    const together = marked.filter((tile) => tile !== shot && Math.abs(timeOf(tile) - moment) < AT_ONCE_MS);
    const plain = together.filter((tile) => misses.includes(tile));
    // Water keeps to the ring, and a message does not.
    if (!plain.every(isInRing)) return undefined;
    const covers = count(ring, (tile) => typeof labelOf(tracks[tile]) === 'number');
    // The pointer neither closes the ring nor keeps to the shot's corners.
    const isCorner = (tile: number): boolean =>
      floor.touching[shot].includes(tile) && !floor.neighbours[shot].includes(tile);
    const isOnTreasure = hits.some((tile) => isHit(tracks[tile]));
    const isShaped = isOnTreasure && together.every(covers === 0 ? isInRing : isCorner);
    const water = isShaped ? together : plain;
    // The player's own quick shots may show together too, so the fewer the tiles, the sooner they must follow.
    const isWake =
      plain.length > 2 ||
      (water.length > 1 && moment - tracks[shot].stillSince <= LATEST_MS) ||
      (plain.length > 0 && isShaped && covers === 0 && moment - timeOf(shot) < AT_ONCE_MS);
    // Marks that fade in do not all show in the same picture.
    const later = misses.filter((tile) => covers === 0 && isInRing(tile) && timeOf(tile) > moment);
    return isWake ? { shot, covers, water: [...new Set([...water, ...later])] } : undefined;
  }

  const shots = tilesWhere(
    watch,
    (track, tile) =>
      (isHit(track) || !labelOf(track)) &&
      Math.min(timeOf(tile), track.sight?.left ?? Infinity) < moment + AT_ONCE_MS,
  ).sort((one, other) => timeOf(other) - timeOf(one) || +isHit(tracks[other]) - +isHit(tracks[one]));
  const wakes = shots.flatMap((shot) => wakeOf(shot) ?? []);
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

/** The misses that touch a sunk treasure, where none may. Nobody has cause to shoot there, however late they show. */
export function aroundWrecks(watch: Watch, { game, touching }: FloorState): number[] {
  if (game.mayTouch || game.reveal !== 'hit') return [];
  return tilesWhere(watch, (track) => track.verdict?.label === 'finished')
    .flatMap((wreck) => touching[wreck])
    .filter((tile) => isMiss(watch.tracks[tile]));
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
