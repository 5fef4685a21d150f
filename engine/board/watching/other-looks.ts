// Learns, with no question, the other looks that a hole has while it stays what it is.
import { count } from '../../shared/statistics.ts';
import type { FloorState } from '../game/floor.ts';
import { withoutIdleWrecks } from '../reading/learn-art.ts';
import { showsTreasure } from '../reading/tile-art.ts';
import { hasPointerOn } from '../reading/tiles/change.ts';
import { isInCrowd } from './crowds.ts';
import { hasPassedPointer, isBare, isGuessed, isUnveiled, MOST_POINTED_AT } from './pointer.ts';
import { isRetouched } from './repainted.ts';
import { findRepaint } from './sinkings.ts';
import {
  age,
  DWELL_MS,
  isChanged,
  isClosing,
  isDug,
  isLoneHole,
  knows,
  knowsBare,
  latestDug,
  type Track,
  tilesWhere,
  type Watch,
} from './state.ts';
import { taught, withVerdicts } from './verdicts.ts';

/** How many of the latest holes may still be settling into their look. */
const RECENT = 3;
/** How many moves of a mark that never rests are learned. */
const MOST_PHASES = 12;

/** The `spared` tiles may be a treasure that is being repainted. */
export function withOtherLooks(watch: Watch, floor: FloorState, spared: readonly number[]): Watch {
  return latestDug(watch)
    .slice(0, RECENT)
    .filter((tile) => !spared.includes(tile) && isSameHole(watch, floor, tile))
    .reduce((learned, tile) => withLookOf(learned, floor, tile), watch);
}

/** Learns each mark that was read under the pointer again without it, before the next tile is compared with it. */
export function withBareMarks(watch: Watch, floor: FloorState): Watch {
  return tilesWhere(watch, (_, tile) => isBared(watch, floor, tile)).reduce(
    (learned, tile) => withLookOf(learned, floor, tile),
    watch,
  );
}

function withLookOf(watch: Watch, floor: FloorState, tile: number): Watch {
  const { verdict, sight, latest } = watch.tracks[tile];
  if (!verdict || !watch.art) return watch;
  const { label, by } = verdict;
  const art =
    by === 'answer' && !watch.hasSeenSinking
      ? withoutIdleWrecks(watch.art, { label, swatch: latest })
      : watch.art;
  // A guess is no example, and nor is a sunk tile in a game whose sunk tiles look like hits.
  const isTelling = (by !== 'near' && knows(watch, label)) || floor.game.reveal === 'placement';
  const learned = taught({ ...watch, art }, isTelling ? [tile] : [], art === watch.art ? label : 'treasure');
  const isConfirmed = by === 'near' && sight?.label === label && sight.by === 'exact';
  return withVerdicts(learned, [tile], () => (isConfirmed ? { label, by: 'exact' } : verdict));
}

function isBared(watch: Watch, floor: FloorState, tile: number): boolean {
  const track = watch.tracks[tile];
  const { verdict, sight, stillSince, changedAt } = track;
  if (!verdict || !sight || !isUnveiled(watch, tile)) return false;
  const isSame = sight.label === verdict.label;
  if (isSame && sight.by === 'exact')
    return (
      !isRetouched(watch, tile) ||
      (age(watch, stillSince) >= DWELL_MS && !findRepaint(watch, floor)?.tiles.includes(tile))
    );
  // A guess must show now. The player's word holds for any look of a mark that has not been seen bare.
  const isNamed = verdict.by === 'answer' && !knowsBare(watch, verdict.label);
  const isBelieved = isSame || (sight.label ? isNamed && !isClosing(track) : !isGuessed(track));
  if (!isBelieved || !isChanged(track)) return isBelieved;
  const hasRested = age(watch, stillSince) > 0 || age(watch, changedAt) >= DWELL_MS;
  const isLone = isLoneHole(watch, tile) && count(watch.tracks, isChanged) <= MOST_POINTED_AT;
  return hasRested && isLone && !mayHaveSunk(watch, floor, tile);
}

/** A hit that changes along with a tile beside it has sunk, unless only the pointer has gone from it to that cover. */
function mayHaveSunk(watch: Watch, floor: FloorState, tile: number): boolean {
  const own = watch.tracks[tile];
  const isPart = (next: number): boolean => {
    const { sight, verdict, changedAt, stillSince } = watch.tracks[next];
    const isTogether = stillSince >= own.changedAt && (sight?.left ?? changedAt) <= own.stillSince;
    const isKnown = !isDug({ verdict }) && age(watch, stillSince) > 0;
    return isTogether && !(isKnown && hasPassedPointer(watch, tile, next));
  };
  return own.verdict?.label === 'treasure' && floor.neighbours[tile].some(isPart);
}

/** The mark that the player has named has not rested since. */
function isPhase({ verdict, sight, changedAt, moves = 0 }: Track): boolean {
  return (
    verdict?.by === 'answer' && changedAt <= verdict.at && moves > 0 && moves <= MOST_PHASES && !sight?.label
  );
}

/** A recent hole that changes by itself is still that hole, if the pointer has left it or its mark never rests. */
function isSameHole(watch: Watch, floor: FloorState, tile: number): boolean {
  const { sight, verdict, stillSince, latest } = watch.tracks[tile];
  if (!sight || !verdict || (verdict.label !== 'empty' && floor.game.reveal === 'placement')) return false;
  const isLeft = isBare(watch, tile) || hasPointerOn(verdict.look, latest);
  const isSame = sight.label
    ? sight.label === verdict.label && (isLeft || verdict.isPointed)
    : isLeft && !(isGuessed(watch.tracks[tile]) && isUnveiled(watch, tile));
  if (!isPhase(watch.tracks[tile]) && !(isSame && age(watch, stillSince) >= DWELL_MS)) return false;
  // With a neighbour that changes too, it may be a treasure that is repainted.
  const isLone = floor.neighbours[tile].every((other) => {
    const next = watch.tracks[other];
    const mayBeHit = isDug(next)
      ? next.verdict?.label === 'treasure'
      : showsTreasure(next.sight?.label ?? 'treasure');
    return verdict.label === 'empty' || !next.sight || !mayBeHit;
  });
  return isLone && !isInCrowd(watch, floor, tile);
}
