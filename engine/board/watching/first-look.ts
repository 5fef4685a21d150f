// The first look at a board: which of the game's learned art it is drawn in, and what needs no question.

import { count, quantile } from '../../shared/statistics.ts';
import type { FloorState } from '../game/floor.ts';
import type { CutBoard } from '../reading/cut-board.ts';
import { newArt } from '../reading/learn-art.ts';
import { coverLabels, labelOn } from '../reading/marks.ts';
import { groupAlike, matchArt, tilesOf } from '../reading/match-art.ts';
import { isBroken } from '../reading/tile-art.ts';
import { showsBoard } from '../reading/tiles/obstruction.ts';
import {
  age,
  DWELL_MS,
  isChanged,
  isDug,
  isOver,
  knows,
  PATIENCE_MS,
  tilesWhere,
  type Watch,
  type World,
} from './state.ts';
import { taught, toJudgeAgain, withVerdicts } from './verdicts.ts';

/** The share of a board that one kind must fill to be its plain cover. With grades, a fresh board has others too. */
const PLAIN_SHARE = { graded: 0.55, ungraded: 0.85 };
const CHECKED_SHARE = 0.45;
/** Flat covers of two games may differ only in brightness, so art that needs more than this is another game's. */
const MOST_GAIN = 1.2;

/** Chooses the art, or says why the picture shows no board. */
export function withArt(
  watch: Watch,
  { floor, arts }: World,
  cut: CutBoard,
): Watch | 'dimmed' | 'covered' | 'missing' {
  const { art, hidden, gain } = matchArt(watch.tiling, cut, arts, coverLabels(floor));
  const { isConfirmed, isByHand } = watch.place;
  const isOdd = hidden !== undefined || Math.abs(Math.log(gain)) > Math.log(MOST_GAIN);
  const isOtherArt = !art || (isOdd && isConfirmed && floor.game.reveal === 'hit' && isAllAlike(watch));
  if (!isOtherArt && hidden && !(hidden === 'covered' && isConfirmed && isByHand)) return hidden;
  // Only its place tells a board in unknown art from any other part of the picture.
  if (isOtherArt && !isConfirmed) return 'missing';
  const chosen = isOtherArt ? (watch.art?.examples.length === 0 ? watch.art : newArt(arts)) : art;
  return chosen === watch.art
    ? watch
    : {
        ...watch,
        art: chosen,
        hasGround: floor.game.reveal === 'placement',
        tracks: watch.tracks.map(toJudgeAgain),
      };
}

function isAllAlike({ tracks }: Watch): boolean {
  const [largest] = groupAlike(
    tracks.map(({ latest }) => latest),
    [...tracks.keys()],
  );
  return largest.length >= PLAIN_SHARE.ungraded * tracks.length;
}

/**
 * A game may repaint all its covers, as when it starts. They are learned anew once they have rested, all alike, on a
 * board that is still in its place. If the holes have changed too, something lies over the board.
 */
export function withRepaintedCovers(watch: Watch, floor: FloorState, cut: CutBoard): Watch | undefined {
  const { tracks, place, tiling } = watch;
  const covered = tilesWhere(watch, (track) => !isDug(track));
  const isFresh = covered.length === tracks.length;
  const restedAt = quantile(
    covered.map((tile) => tracks[tile].stillSince),
    PLAIN_SHARE.ungraded,
  );
  const isInPlace = place.isByHand ? isFresh : place.isChecked && (place.searchedAt ?? 0) >= restedAt;
  const hasRested = age(watch, restedAt) >= (isFresh ? DWELL_MS : 2 * PATIENCE_MS);
  if (floor.game.reveal !== 'hit' || !isInPlace || !hasRested || isOver(floor)) return undefined;
  const holes = tracks.filter(isDug);
  if (count(holes, isChanged) > holes.length / 2) return undefined;
  if (tracks.every(({ sight }, tile) => !covered.includes(tile) || !sight || sight.label)) return undefined;
  const [group = []] = groupAlike(
    tracks.map(({ latest }) => latest),
    covered,
  );
  if (group.length < PLAIN_SHARE.ungraded * covered.length || !showsBoard(tiling, tilesOf(tiling, cut)))
    return undefined;
  const label = floor.durability.hits.normal;
  const bare = {
    ...watch,
    tracks: tracks.map((track, tile) => (covered.includes(tile) ? { ...track, cover: undefined } : track)),
  };
  const learned = withVerdicts(taught(bare, group, label), group, () => ({ label, by: 'exact' }));
  // The others have been shot meanwhile, and are read as at a first look.
  const isShot = (tile: number): boolean => covered.includes(tile) && !group.includes(tile);
  return {
    ...learned,
    tracks: learned.tracks.map((track, tile) =>
      isShot(tile) ? { ...toJudgeAgain(track), verdict: undefined } : track,
    ),
  };
}

/** Learns one kind of unknown tile that the floor vouches for. Gives `watch` itself when there is none. */
export function withImpliedKind(watch: Watch, floor: FloorState): Watch {
  const firsts = tilesWhere(
    watch,
    ({ verdict, sight }, tile) => !verdict && !sight?.label && sight?.alike?.[0] === tile,
  );
  for (const first of firsts) {
    const group = watch.tracks[first].sight?.alike ?? [];
    const label = markedAs(floor, group) ?? plainCover(watch, floor, group);
    if (label) return withVerdicts(taught(watch, group, label), group, () => ({ label, by: 'exact' }));
  }
  return watch;
}

/** The player has marked some of the group by hand, and nothing that is known of the others disagrees. */
function markedAs(floor: FloorState, group: readonly number[]) {
  const told = group.filter((tile) => {
    const { origin, hits } = floor.tiles[tile];
    // A tile that has just been broken by hand may still be claimed as treasure.
    return origin === 'set' || (origin === 'played' && hits === 0 && !floor.fresh.includes(tile));
  });
  if (told.length === 0) return undefined;
  const label = labelOn(floor, told[0]);
  // Holes are recorded one by one, so a group with unrecorded ones is a cover that the game has yet to break.
  const isAgreed = (isBroken(label) ? group : told).every((tile) => labelOn(floor, tile) === label);
  const isPlainCover = group.length > floor.tiles.length / 2 && told.length < group.length / 2;
  return isAgreed && !isPlainCover ? label : undefined;
}

/** Most of a fresh board is plain cover, in one colour or checked in two. */
function plainCover(watch: Watch, floor: FloorState, group: readonly number[]) {
  const plain = floor.durability.hits.normal;
  const isApart = group.every((tile) => !floor.neighbours[tile].some((next) => group.includes(next)));
  if (isApart && group.length >= CHECKED_SHARE * floor.tiles.length) return plain;
  if (knows(watch, plain)) return undefined;
  const share = PLAIN_SHARE[coverLabels(floor).length > 1 ? 'graded' : 'ungraded'];
  const covered = floor.tiles.filter(({ hits }) => hits > 0).length;
  const untouched = group.filter((tile) => labelOn(floor, tile) === plain).length;
  return untouched > 0 && untouched >= share * covered ? plain : undefined;
}
