// Says what each tile that has changed looks like, and whether something hides the board. A tile that has not changed
// is not looked at again, and one that has is judged once for each look.
import { count, quantile } from '../../shared/statistics.ts';
import type { FloorState } from '../game/floor.ts';
import type { CutBoard } from '../reading/cut-board.ts';
import { coverLabels } from '../reading/marks.ts';
import { tilesOf } from '../reading/match-art.ts';
import { isBroken, type TileLabel } from '../reading/tile-art.ts';
import { gapBetween, hasPointerOn, matchChange, SAME_LOOK, slidGap } from '../reading/tiles/change.ts';
import { classify } from '../reading/tiles/classify.ts';
import { markingOf, mayBePointedCover } from '../reading/tiles/marking.ts';
import { SAMPLES, type SeenTile, sharedColours } from '../reading/tiles/swatch.ts';
import { byChange, markOn, pointedCover } from './by-change.ts';
import { byExamples, isPlainCover, wholeLooks } from './by-examples.ts';
import { isBare, isUnveiled } from './pointer.ts';
import {
  age,
  DWELL_MS,
  isBreaking,
  isChanged,
  isClicked,
  isDug,
  isFirstLook,
  isMark,
  knownTiles,
  ownCover,
  PATIENCE_MS,
  type Sight,
  TOGETHER_MS,
  type Track,
  tilesWhere,
  type Watch,
} from './state.ts';

/** When more of the tiles than this change at once, it is not the player's doing. */
const MANY = 0.25;
/** A cover that differs from itself by less has only been compressed anew. */
const FAINT = 2.5 * SAME_LOOK;

/** Takes each tile's look from a new picture. */
export function follow(watch: Watch, cut: CutBoard, obscured: readonly number[], time: number): Track[] {
  return tilesOf(watch.tiling, cut).map(({ sample }, tile): Track => {
    const track = watch.tracks.at(tile);
    if (track && (obscured.includes(tile) || cut === watch.picture?.cut)) return track;
    const latest = sample(SAMPLES);
    if (!track) return { latest, changedAt: time, stillSince: time };
    if (gapBetween(latest, track.latest) <= SAME_LOOK) return track;
    const changedAt = track.stillSince < watch.now ? time : track.changedAt;
    const moves = 1 + (age(watch, track.stillSince) < DWELL_MS ? (track.moves ?? 0) : 0);
    return { ...track, latest, changedAt, stillSince: time, moves, isSkipped: false };
  });
}

/** Dug tiles may burn or sparkle for ever, so only the covered ones tell. */
export function isMoving(watch: Watch): boolean {
  const covered = watch.tracks.filter((track) => !isDug(track));
  return (
    count(covered, ({ stillSince }) => age(watch, stillSince) === 0) > Math.max(4, MANY * covered.length)
  );
}

function haveCoversChanged({ tracks }: Watch): boolean {
  const covered = tracks.filter(
    (track) => track.verdict && !isDug(track) && track.verdict.label !== 'fragile',
  );
  return count(covered, isChanged) > Math.max(4, MANY * covered.length);
}

/** Covers look like nothing known: many of them, or a solid block, which no highlight of a row and a column is. */
export function isBehindDialog(watch: Watch, { game, neighbours }: FloorState): boolean {
  const { tracks } = watch;
  const isGuess = ({ label, by }: Sight, was: TileLabel): boolean =>
    game.reveal === 'hit' && by === 'near' && label !== was;
  const isUnknown = ({ sight, verdict }: Track): boolean =>
    Boolean(
      verdict &&
        verdict.label !== 'fragile' &&
        sight &&
        (!sight.label || sight.by === 'strange' || isGuess(sight, verdict.label)),
    );
  const covered = tracks.filter((track) => !isDug(track));
  const isInside = (track: Track, tile: number): boolean =>
    !isDug(track) &&
    neighbours[tile].length > 3 &&
    [tile, ...neighbours[tile]].every((each) => isUnknown(tracks[each]));
  const areMany =
    count(tracks, isUnknown) > MANY * tracks.length && count(covered, isUnknown) > MANY * covered.length;
  // A veil may give every cover the colour of a mark.
  const areAllShot =
    covered.length > MANY * tracks.length && count(covered, isBreaking) > (1 - MANY) * covered.length;
  return (
    areMany ||
    (game.reveal === 'hit' && areAllShot) ||
    count(tracks, isInside) > 1 ||
    haveHolesVanished(watch)
  );
}

/** Late in a floor, or in the covers' colour, a dialog shows mostly in the holes that it has hidden all at once. */
function haveHolesVanished({ tracks, hasGround }: Watch): boolean {
  const lasting: readonly TileLabel[] = hasGround ? ['empty'] : ['empty', 'finished'];
  const holes = tracks.filter(({ verdict }) => verdict && lasting.includes(verdict.label));
  const gone = holes.flatMap(({ sight, verdict }) =>
    sight && sight.label !== verdict?.label ? sight.left : [],
  );
  const together = gone.filter((left) => Math.abs(left - quantile(gone, 0.5)) <= TOGETHER_MS);
  return (
    together.length > Math.max(4, MANY * holes.length) &&
    count(tracks, ({ sight }) => Boolean(sight && (!sight.label || sight.by === 'strange'))) > 2
  );
}

/** A veil that is too faint to show on the covers changes the holes. It is given a moment to lift. */
export function isVeiled(watch: Watch): boolean {
  const holes = watch.hasGround ? [] : watch.tracks.filter(isDug);
  const changed = holes.filter(({ sight }) => sight && age(watch, sight.left) < PATIENCE_MS);
  const areMost = changed.length > Math.max(2, (1 - MANY) * holes.length);
  return areMost && changed.some(({ verdict }) => verdict?.label === 'empty');
}

/** Gives each changed tile a sight. `isDimmed` is known only if some tile needed a new one. */
export function withSights(
  watch: Watch,
  floor: FloorState,
  cut: CutBoard,
): { tracks: Track[]; isDimmed?: boolean } {
  const { tiling, picture } = watch;
  const changed = tilesWhere(
    watch,
    (track, tile) => (isChanged(track) || isUnveiled(watch, tile)) && !picture?.obscured.includes(tile),
  );
  const isMass = haveCoversChanged(watch);
  const wasBare = (tile: number): boolean => !watch.hasGround && !isMass && isBare(watch, tile);
  const due = changed.filter((tile) => {
    const { sight, latest } = watch.tracks[tile];
    return sight?.of !== latest || (!sight.wasBare && wasBare(tile));
  });
  const [tiles, examples] = [tilesOf(tiling, cut), knownTiles(watch)];
  const showsOwnArt = floor.game.reveal === 'placement';
  const needsAll = due.some((tile) => isMass || showsOwnArt || !watch.tracks[tile].verdict);
  const whole = needsAll
    ? classify(tiling, tiles, examples, coverLabels(floor), !isMass && !isFirstLook(watch))
    : undefined;
  const { matches = [], groups = [], isUnfounded } = whole ? wholeLooks(watch, floor, whole.verdicts) : {};

  function sightOf(track: Track, tile: number): Sight {
    const verdict = matches.at(tile);
    const alike = groups.find((group) => group.includes(tile));
    if (!track.verdict) {
      const first = firstSight(tile, verdict && byExamples(watch, floor, tile, verdict, alike));
      return isUnfounded?.(tile, first) ? { alike } : { ...first, alike };
    }
    const [cover, own] = [track.cover && tilesOf(tiling, track.cover.cut)[tile], ownCover(watch, tile)];
    const gap = own ? slidGap(tiles[tile], own) : Infinity;
    if (gap <= SAME_LOOK) return { label: track.cover?.label, by: 'exact' };
    if (isMass && whole && whole.hidden === 'dimmed') return underDimming(tile, whole.gain, cover);

    const marked =
      showsOwnArt || isMass || !cover
        ? byChange(watch, matchChange(tiles[tile], cover, examples))
        : markOn(watch, tile, tiles[tile], cover);
    // Only the whole of a tile can show that no item lies on it, and the change is read in its middle.
    if (marked && (marked.by === 'highlight' || !showsOwnArt)) return marked;
    const isUsable = verdict && (isMass ? !whole?.hidden && (showsOwnArt || verdict.isExact) : showsOwnArt);
    const matched = isUsable ? byExamples(watch, floor, tile, verdict, alike) : undefined;
    // Under a thick veil every tile is as flat as a cover, so a mark has gone only if its own cover's colours show.
    const isCleared = !showsOwnArt && isDug(track) && matched && !isMark(matched);
    if (isCleared && own && sharedColours(track.latest, own) < 1 / 2) return {};
    // One cover does not turn into another of its grade, so it has something on it, or is gone.
    if (own && !isMass && !isDug(track) && matched?.label === track.verdict.label && matched.by !== 'exact') {
      if (sharedColours(track.latest, own) > 1 / 2) return { ...matched, by: 'pointer' };
      return (
        (verdict && byExamples(watch, floor, tile, { ...verdict, label: undefined, isStrange: true })) ?? {}
      );
    }
    if (matched || isDug(track) || !own) return matched ?? {};
    if (!showsOwnArt && isClicked(watch, tile)) return {};
    const { label } = track.verdict;
    if (gap <= FAINT || hasPointerOn(track.latest, own)) return { label, by: 'pointer' };
    return showsOwnArt || isMass ? {} : pointedCover(watch, label, markingOf(track.latest, own));
  }

  /** Where its whole look says nothing, or may be the pointer's, a tile is taken to have had the cover of one beside it. */
  function firstSight(tile: number, matched?: Sight): Sight | undefined {
    const isCover = (next: number): boolean => isPlainCover(matches[next]);
    const beside = showsOwnArt || !watch.isLive ? undefined : floor.neighbours[tile].find(isCover);
    if (beside === undefined) return matched;
    const marking = markingOf(watch.tracks[tile].latest, watch.tracks[beside].latest);
    const isGuess = isMark(matched) && mayBePointedCover(marking, []);
    if (matched && !isGuess) return matched;
    const sight = markOn(watch, tile, tiles[tile], tiles[beside]);
    return isMark(sight) ? sight : undefined;
  }

  /** A game may dim the board as soon as a shot lands, so marks are still read. */
  function underDimming(tile: number, gain: number, cover?: SeenTile): Sight {
    const lit: SeenTile = {
      ...tiles[tile],
      sample: (points, shift) => tiles[tile].sample(points, shift, gain),
    };
    const label = showsOwnArt ? undefined : byChange(watch, matchChange(lit, cover, examples))?.label;
    const was = watch.tracks[tile].verdict?.label;
    if (label && isBroken(label) && label !== was) return { label, by: 'near' };
    return (label ?? whole?.verdicts[tile].label) === was ? { by: 'dimmed' } : {};
  }

  const tracks = watch.tracks.map((track, tile): Track => {
    if (!changed.includes(tile)) return track.sight ? { ...track, sight: undefined } : track;
    if (!due.includes(tile)) return track;
    const sight = sightOf(track, tile);
    const since = track.sight && track.sight.label === sight.label ? track.sight.since : track.stillSince;
    return {
      ...track,
      sight: {
        ...sight,
        of: track.latest,
        since,
        left: track.sight?.left ?? track.changedAt,
        wasBare: wasBare(tile),
      },
    };
  });
  return { tracks, isDimmed: whole && isMass && whole.hidden === 'dimmed' };
}
