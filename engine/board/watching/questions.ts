// What is left to ask once the floor has been brought up to date.
import { count, least } from '../../shared/statistics.ts';
import { type FloorState, uncalledHits } from '../game/floor.ts';
import { coverLabels, labelOn } from '../reading/marks.ts';
import { isBroken, showsTreasure } from '../reading/tile-art.ts';
import { hasPointerOn } from '../reading/tiles/change.ts';
import { isInCrowd, MESSAGE_MS } from './crowds.ts';
import { firstLookQuestion } from './first-question.ts';
import { disputedTiles } from './moves.ts';
import {
  hasLostColour,
  hasLostPointer,
  hidesCover,
  isBare,
  isGuessed,
  isUnveiled,
  mayBePointedAt,
} from './pointer.ts';
import { isRepainted } from './repainted.ts';
import { findRepaint } from './sinkings.ts';
import {
  age,
  DWELL_MS,
  isClicked,
  isDug,
  isOver,
  knows,
  knowsMarks,
  latestDug,
  PATIENCE_MS,
  TOGETHER_MS,
  type Track,
  tilesWhere,
  type Watch,
  type World,
} from './state.ts';
import type { TileQuestion } from './status.ts';
import { newWakes } from './water.ts';

/** When the player has confirmed this many readings and still no layout fits, the treasures are in doubt. */
const MOST_SUSPECTS = 3;

/** The tiles whose look has been unknown for long enough to say so. */
export function unclearTiles(watch: Watch, floor: FloorState): number[] {
  // An unknown shot is asked about before its water.
  const inWakes = newWakes(watch, floor).flatMap(({ shot, water }) =>
    isDug(watch.tracks[shot]) ? water : shot,
  );
  return tilesWhere(watch, (track, tile) => {
    const { sight, verdict, stillSince, changedAt, latest } = track;
    if (isStuckPointer(watch, floor, tile)) return true;
    const isJustLeft = age(watch, track.leftAt ?? -Infinity) < DWELL_MS;
    if (isJustLeft && !isDug(track) && !isClicked(watch, tile)) return false;
    // Until a miss is known, it may be a dot under the pointer.
    if (sight && hidesCover(track) && floor.game.reveal === 'hit' && !knows(watch, 'empty'))
      return age(watch, stillSince) >= PATIENCE_MS && watch.pointer !== tile;
    // A likely label that the rules have held back for this long is for the player to give.
    const isHeldBack =
      sight?.label && isBroken(sight.label) && verdict && !isDug(track) && watch.pointer !== tile;
    // A flame may pass for a hit and a wreck by turns.
    if (isHeldBack)
      return age(watch, age(watch, stillSince) > 0 ? sight.since : changedAt) > 1.6 * PATIENCE_MS;
    if (isContradicted(watch, floor, tile)) return age(watch, stillSince) > 1.6 * PATIENCE_MS;
    if (!sight || sight.label !== undefined) return false;
    if (!verdict) return coverLabels(floor).length > 1 || !mayBePointedAt(watch, tile);
    const waited = age(watch, stillSince) > 0 ? age(watch, stillSince) : age(watch, changedAt) - PATIENCE_MS;
    if (isDug(track)) {
      // Hits that change together are asked about together, once the last of them shows.
      if (isRepainted(watch, tile) && floor.neighbours[tile].some((next) => isRepainted(watch, next)))
        return false;
      if (isGuessed(track) && (isUnveiled(watch, tile) || hasLostColour(track)))
        return waited >= DWELL_MS && !isInCrowd(watch, floor, tile);
      // What first showed in the latest hole may have been a part of the game's animation.
      const isLeft =
        isBare(watch, tile) || hasLostPointer(track) || (watch.clicks.length > 0 && watch.pointer !== tile);
      const isOpen = latestDug(watch)[0] === tile && floor.game.reveal === 'hit' && !isLeft;
      return (
        isOpen && waited >= DWELL_MS && !hasPointerOn(latest, verdict.look) && !isInCrowd(watch, floor, tile)
      );
    }
    if (isClicked(watch, tile))
      return waited >= (knowsMarks(watch) && floor.game.reveal === 'hit' ? 1.5 * DWELL_MS : DWELL_MS / 2);
    if (inWakes.includes(tile)) return waited >= DWELL_MS;
    if (watch.pointer === tile || (sight.by === 'pointer' && !isBare(watch, tile))) return false;
    if (isInCrowd(watch, floor, tile)) return waited >= (floor.game.skillSlots ? DWELL_MS : MESSAGE_MS);
    if (floor.game.reveal === 'placement') return waited >= DWELL_MS / 2;
    return waited >= (knowsMarks(watch) ? PATIENCE_MS : DWELL_MS);
  });
}

/** A miss that looks just like a hit, or a hit like a miss, with nothing else on the board to explain it. */
function isContradicted(watch: Watch, floor: FloorState, tile: number): boolean {
  const { sight, verdict } = watch.tracks[tile];
  if (floor.game.reveal !== 'hit' || sight?.by !== 'exact' || !sight.label || !verdict) return false;
  const areHoles = isBroken(sight.label) && isBroken(verdict.label);
  const others = count(watch.tracks, (track) => isDug(track) && track.sight !== undefined) - 1;
  return areHoles && showsTreasure(sight.label) !== showsTreasure(verdict.label) && others <= 1;
}

/** There is one pointer. A tile that was put down to it, and has stayed so while it showed elsewhere, has a mark. */
function isStuckPointer(watch: Watch, floor: FloorState, tile: number): boolean {
  const { sight, verdict, stillSince, isSkipped } = watch.tracks[tile];
  const isPutDown = sight
    ? floor.game.reveal === 'hit' &&
      (sight.by === 'pointer' || (sight.by === 'highlight' && !isSkipped && !knows(watch, 'empty')))
    : verdict?.by === 'pointer';
  const isNoise = (track: Track): boolean => track.sight?.by === 'pointer' && !hidesCover(track);
  if (!isPutDown || isNoise(watch.tracks[tile])) return false;
  return watch.tracks.some(
    (other, at) =>
      (sight ? other.sight?.by === sight.by && !isNoise(other) : isDug(other)) &&
      (sight ? other.stillSince : (other.verdict?.at ?? 0)) > stillSince + TOGETHER_MS &&
      !floor.neighbours[tile].includes(at),
  );
}

export function nextQuestion(watch: Watch, { floor, conflict }: World): TileQuestion | undefined {
  const { tracks } = watch;
  const isAskable = (tile: number): boolean => !tracks[tile].isSkipped;
  const disputed = disputedTiles(watch, floor).find(isAskable);
  if (disputed !== undefined) return { kind: 'disputed', tiles: [disputed], label: labelOn(floor, disputed) };

  // A board that has moved shows unknown looks, which nobody should be asked about.
  if (watch.place.isInDoubt && !watch.status.question) return undefined;
  const unclear = unclearTiles(watch, floor).filter(isAskable);
  const { tiles: repaint = [], isSure } = findRepaint(watch, floor) ?? {};
  const isRepaintDue = repaint.every((tile) => {
    const { sight, stillSince } = tracks[tile];
    // What is like a hit and still moves may prove to be a flame.
    const mayBurn = sight?.label === 'treasure' && age(watch, stillSince) === 0;
    return !mayBurn && age(watch, sight?.since ?? 0) >= DWELL_MS / 2;
  });
  const last = tracks[repaint[0] ?? 0];
  const isHover =
    !isDug(last) &&
    !last.sight?.label &&
    repaint.length === 2 &&
    !repaint.some((tile) => unclear.includes(tile));
  if (repaint.length > 0 && !isSure && isRepaintDue && !isHover && !isOver(floor) && repaint.every(isAskable))
    return { kind: 'unknown', tiles: repaint };

  const unread = unclear.filter((tile) => !tracks[tile].verdict);
  if (unread.length > 0) return firstLookQuestion(watch, floor, unread);
  const oldest = isOver(floor) ? undefined : least(unclear, (tile) => tracks[tile].changedAt);
  if (oldest !== undefined) return { kind: 'unknown', tiles: [oldest] };

  const suspect = conflict && suspectAmong(watch, floor, conflict);
  if (suspect !== undefined) return { kind: 'suspect', tiles: [suspect] };
  const hit = watch.isLive || conflict ? undefined : uncalledHits(floor).find(isAskable);
  return hit === undefined ? undefined : { kind: 'sunk', tiles: [hit] };
}

/** The least sure reading first. One that looks just like a confirmed one is not asked about again. */
function suspectAmong(watch: Watch, floor: FloorState, conflict: readonly number[]): number | undefined {
  const { tracks } = watch;
  const confirmed = tracks.flatMap(({ verdict }) => (verdict?.by === 'confirmed' ? [verdict.label] : []));
  if (confirmed.length >= MOST_SUSPECTS) return undefined;
  const suspects = conflict.filter((tile) => {
    const { verdict, isSkipped } = tracks[tile];
    if (!verdict || isSkipped || verdict.by === 'confirmed' || floor.tiles[tile].origin !== 'read')
      return false;
    return !['exact', 'answer'].includes(verdict.by ?? '') || !confirmed.includes(verdict.label);
  });
  return least(suspects, (tile) => Number(['exact', 'answer'].includes(tracks[tile].verdict?.by ?? '')));
}
