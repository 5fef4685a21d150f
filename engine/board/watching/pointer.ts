// Where the pointer is. A window does not say, but there is only one pointer, and nothing else changes a lone cover.
// So a tile is bare of it once a cover has changed elsewhere. Until then, its look is the mark's and the pointer's at once.
import { count } from '../../shared/statistics.ts';
import { isBroken, showsTreasure } from '../reading/tile-art.ts';
import { gapBetween, SAME_LOOK } from '../reading/tiles/change.ts';
import { COLOUR_NOISE, less, stepBetween } from '../reading/tiles/fitting.ts';
import {
  colourGap,
  type Example,
  hidesNoMark,
  isTinted,
  keepsColour,
  type Marking,
  markingOf,
  marksAmong,
  mayBePointedMark,
} from '../reading/tiles/marking.ts';
import type { Swatch } from '../reading/tiles/swatch.ts';
import { isRetouched } from './repainted.ts';
import {
  AFTERMATH_MS,
  isChanged,
  isClicked,
  isDug,
  knownTiles,
  ownCover,
  type Track,
  type Watch,
} from './state.ts';

/** The tile that the pointer has left, the one that it is on, and a neighbour that it reaches into. */
export const MOST_POINTED_AT = 3;

/** When the pointer last left a trace on a cover, by resting on it or by breaking it. */
function tracedAt(track: Track): number {
  const { verdict, stillSince } = track;
  if (verdict && isDug(track)) return verdict.was === undefined ? -Infinity : verdict.at;
  return verdict && isChanged(track) ? stillSince : -Infinity;
}

/** Whether the tile's latest look is known to be without the pointer. */
export function isBare({ isLive, tracks, pointer }: Watch, tile: number): boolean {
  const own = tracks[tile];
  const times = tracks.map(tracedAt).filter((time) => time >= own.changedAt && time > tracedAt(own));
  // Several covers that change at once after a shot are the game's doing.
  const isPointers = (time: number): boolean =>
    time > tracedAt(own) + AFTERMATH_MS || count(times, (other) => other === time) < MOST_POINTED_AT;
  return !isLive || (pointer !== tile && times.some(isPointers));
}

/** Whether a cover that has changed may be only pointed at: no click is known to have changed it. */
export function mayBeUnshot(watch: Watch, tile: number): boolean {
  const { isLive, clicks, pointer, tracks } = watch;
  const isUnclicked = clicks.length === 0 || (pointer === tile && !isClicked(watch, tile));
  return isLive && isUnclicked && !isDug(tracks[tile]);
}

/** All that a cover may look like while the pointer is on it. */
export function looksUnderPointer(watch: Watch): Example[] {
  return [...watch.highlights, ...knownTiles(watch)];
}

/** Whether a mark was read under the pointer, and can now be seen without it. */
export function isUnveiled(watch: Watch, tile: number): boolean {
  return Boolean(watch.tracks[tile].verdict?.isPointed) && !watch.hasGround && isBare(watch, tile);
}

/** A hole that was read under the pointer has since changed its colour by more than a tint. */
export function hasLostColour({ verdict, latest }: Track): boolean {
  return Boolean(verdict?.isPointed && !keepsColour(markingOf(latest, verdict.look)));
}

/** Whether what was read as a mark may have been a highlight. */
export function isGuessed(track: Track): boolean {
  return track.verdict?.by === 'near' || (track.verdict?.by === 'exact' && hasLostColour(track));
}

/** Whether a hole may have changed only by losing the pointer. */
export function hasLostPointer({ verdict, latest }: Track): boolean {
  return Boolean(verdict?.isPointed && mayBePointedMark(verdict.look, latest));
}

/** Whether a hit may have changed only by losing the pointer to `next`. If that is a hit too, it has the colour that this one had. */
export function hasPassedPointer(watch: Watch, hit: number, next: number): boolean {
  const [{ verdict, latest: left }, { sight, latest }] = [watch.tracks[hit], watch.tracks[next]];
  if (!verdict || !hasLostPointer(watch.tracks[hit]) || isRetouched(watch, hit)) return false;
  const marking = (look: Swatch, tile: number): Marking => markingOf(look, ownCover(watch, tile) ?? look);
  const [had, passed] = [marking(verdict.look, hit), marking(latest, next)];
  const gap = colourGap(had, passed);
  // A hit that has taken the colour of the next has lost no highlight to it.
  if (colourGap(marking(left, hit), passed) + COLOUR_NOISE / 2 < gap) return false;
  // On two covers, one mark differs by half their difference at most, in its colour or in its tint.
  const isSame =
    gap <= COLOUR_NOISE + stepBetween(less(had.colour, had.tint), less(passed.colour, passed.tint)) / 2;
  const label = (sight ?? watch.tracks[next].verdict)?.label;
  return isSame || !(label ? showsTreasure(label) : gap < stepBetween(passed.tint));
}

/** Whether the pointer lies on a cover in such a way that a mark may be under it. */
export function mayHideMark(watch: Watch, tile: number): boolean {
  const { verdict, sight, latest } = watch.tracks[tile];
  if (!verdict || isDug({ verdict }) || watch.hasGround || watch.pointer === tile) return false;
  const isPutDown = sight?.by === 'highlight' || (sight?.by === 'pointer' && hidesCover(watch.tracks[tile]));
  return isPutDown && !hidesNoMark(markingOf(latest, verdict.look), marksAmong(looksUnderPointer(watch)));
}

/** Something more than noise lies on a cover, and has been put down to the pointer. */
export function hidesCover({ sight, verdict, latest }: Track): boolean {
  if (sight?.by !== 'pointer' || !sight.label || !verdict) return false;
  return gapBetween(latest, verdict.look) > 3 * SAME_LOOK || isTinted(markingOf(latest, verdict.look));
}

/** The one odd tile of a fresh board has the pointer on it, until it or another tile changes. */
export function mayBePointedAt(watch: Watch, tile: number): boolean {
  const { tracks, pointer, isLive } = watch;
  if (!isLive || isClicked(watch, tile)) return false;
  const isFresh = tracks.every(({ moves, verdict, sight }, at) => {
    const label = (verdict ?? sight)?.label;
    return !moves && (at === tile || (label !== undefined && !isBroken(label)));
  });
  return pointer === tile || isFresh;
}
