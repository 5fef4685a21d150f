// When to look for the board again, and which of the boards found to go to.
import { count, least } from '../../shared/statistics.ts';
import { boundsOf } from '../position/geometry.ts';
import { type Alignment, boxOnScreen } from '../reading/alignment.ts';
import type { TileArt } from '../reading/art-store.ts';
import type { CutBoard } from '../reading/cut-board.ts';
import { matchArt } from '../reading/match-art.ts';
import { isBroken } from '../reading/tile-art.ts';
import type { Tiling } from '../reading/tiling.ts';
import { isSamePlace } from './game-boards.ts';
import { calmed } from './scenery.ts';
import { isDug, isFirstLook, type Track, tilesWhere, type Watch } from './state.ts';

/** A board that a search has found, and what it shows. */
export interface FoundBoard {
  readonly alignment: Alignment;
  readonly cut: CutBoard;
}

/** A search costs as much as some hundred pictures, so searches that find nothing grow rarer. */
const SEARCH_GAP_MS = { first: 1500, most: 8000 };
/** A dialog fades in, and a page scrolls, for about this long. */
const SETTLING_MS = 700;
/** The other side's turn hides a board for no longer. */
const TURN_MS = 4000;
/** In tiles: a board that has moved by less is read as well where it was. */
const LEAST_MOVE = 0.04;
const LEAST_KNOWN_SHARE = 0.8;

/** The state with one more search counted, if one is due. */
export function withSearchBegun(watch: Watch, time: number): Watch | undefined {
  const place = { ...watch.place, searches: watch.place.searches + 1, searchedAt: time, isSearching: true };
  return !watch.place.isSearching && isSearchDue(watch, time) ? { ...watch, place } : undefined;
}

function isSearchDue(watch: Watch, time: number): boolean {
  const { hidden, place } = watch;
  if (!watch.isLive || (place.isByHand && !isFirstLook(watch))) return false;
  // A dimmed board is still in its place, which one search confirms.
  const isExplained =
    hidden?.why.status === 'frozen' ||
    (hidden?.why.status === 'dimmed' && (place.isChecked || time - hidden.since < TURN_MS));
  const isLost = hidden && !isExplained && time - hidden.since >= SETTLING_MS + (place.hiddenFor ?? 0);
  const gap = Math.min(SEARCH_GAP_MS.most, SEARCH_GAP_MS.first * 1.5 ** place.searches);
  return Boolean(isLost || place.isInDoubt) && time >= (place.searchedAt ?? -Infinity) + gap;
}

/** For a board that shows again. One that has come back by itself will do so next time, with no search. */
export function hiddenFor({ hidden, place, now }: Watch): number | undefined {
  if (place.isInDoubt) return undefined;
  const span = now - (hidden?.since ?? now);
  return span >= SETTLING_MS && span < TURN_MS ? span : place.hiddenFor;
}

/** What a search has found in an earlier picture, as beside a dialog that has closed since, says nothing of this one. */
export function isSearchOutdated({ tracks, place: { searchedAt = Infinity } }: Watch): boolean {
  return count(tracks, (track) => !isDug(track) && track.changedAt > searchedAt) >= Math.sqrt(tracks.length);
}

/** Whether a remembered place holds the board: the art is known there, and no better at any that was found. */
export function showsKnownBoard(
  tiling: Tiling,
  arts: readonly TileArt[],
  remembered: FoundBoard,
  found: readonly FoundBoard[],
): boolean {
  const [own, ...others] = [remembered, ...found].map(({ cut }) => {
    const { hidden, verdicts } = matchArt(tiling, cut, arts);
    return hidden ? 0 : count(verdicts, ({ label }) => label !== undefined) / verdicts.length;
  });
  return own >= LEAST_KNOWN_SHARE && others.every((share) => share <= own);
}

/**
 * Where the board is now, if it was found: `current` itself if it has not moved. A page may have a second board, so
 * a far one must show the holes that this one had. A near one may also have been dealt anew, or taken its first shots.
 */
export function placeAmong(
  watch: Watch,
  current: Alignment,
  found: readonly FoundBoard[],
): Alignment | undefined {
  const { tiling, tracks, art, place } = watch;
  const distanceTo = ({ alignment }: FoundBoard): number => boardsApart(tiling, current, alignment);
  const same = found.find(({ alignment }) => isSamePlace(tiling, alignment, current));
  if (same && (place.isByHand || isSamePlace(tiling, same.alignment, current, LEAST_MOVE))) return current;
  if (place.isByHand && (place.isConfirmed || !isFirstLook(watch))) return undefined;
  if (!art || isFirstLook(watch)) return least(found, distanceTo)?.alignment;

  // A hole that was read after the board had moved is on the wrong tile.
  const isSure = ({ verdict }: Track): boolean =>
    Boolean(same) || (verdict?.at ?? 0) <= (place.sureAt ?? Infinity);
  const holes = tilesWhere(watch, (track) => isDug(track) && isSure(track));
  const fitting = found.filter((board) => {
    const { hidden, verdicts } = matchArt(tiling, calmed(watch.scenery, board.cut), [art]);
    const isHole = verdicts.map(({ label }) => label !== undefined && isBroken(label));
    const known = count(verdicts, ({ label }) => label !== undefined) / tracks.length;
    if (hidden || known < LEAST_KNOWN_SHARE) return false;
    const showsHoles = count(holes, (tile) => isHole[tile]) >= LEAST_KNOWN_SHARE * holes.length;
    if (holes.length > 0 && showsHoles) return true;
    const [isNear, isFresh] = [distanceTo(board) < 0.5, !isHole.includes(true)];
    return known > 0.95 && (holes.length === 0 ? isNear || isFresh : isNear && isFresh);
  });
  return least(fitting, distanceTo)?.alignment ?? (same && current);
}

/** How far apart two places are, in widths and heights of the board. */
function boardsApart({ look, cells }: Tiling, one: Alignment, other: Alignment): number {
  const whole = { x: 0, y: 0, width: 1, height: 1 };
  const [from, to] = [one, other].map((place) => boxOnScreen(place, whole, boundsOf(look, cells)));
  return Math.hypot((to.x - from.x) / from.width, (to.y - from.y) / from.height);
}
