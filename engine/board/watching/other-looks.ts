// Learns, with no question, the other looks that a tile has while it stays what it is.
import type { FloorState } from '../game/floor.ts';
import { withoutIdleWrecks } from '../reading/learn-art.ts';
import { showsTreasure } from '../reading/tile-art.ts';
import { gapBetween, hasPointerOn, SAME_LOOK } from '../reading/tiles/change.ts';
import { addedTo } from '../reading/tiles/marking.ts';
import { contrastOf } from '../reading/tiles/swatch.ts';
import { ownCover } from './sights.ts';
import {
  age,
  isChanged,
  isClicked,
  isDug,
  isInCrowd,
  knows,
  latestDug,
  RECENT,
  TOGETHER_MS,
  type Track,
  tilesWhere,
  type Watch,
} from './state.ts';
import { DWELL_MS, taught, withVerdicts } from './verdicts.ts';

/** How many moves of a mark that never rests are learned. */
const MOST_PHASES = 12;
/** The tile that the pointer has left, the one that it is on, and a neighbour that it reaches into. */
const MOST_POINTED_AT = 3;
/** A mark has at most this many times the contrast that it had under the pointer. */
const MOST_BARED = 1.5;

/** `before` is the state at the previous picture. The `spared` tiles may be a treasure that is being repainted. */
export function withOtherLooks(
  before: Watch,
  watch: Watch,
  floor: FloorState,
  spared: readonly number[],
): Watch {
  const holes = latestDug(watch)
    .slice(0, RECENT)
    .filter((tile) => !spared.includes(tile) && isSameHole(watch, floor, tile));
  return holes.reduce(
    (learned, tile) => {
      const { verdict } = watch.tracks[tile];
      if (!verdict) return learned;
      // A guess is no example, and nor is a sunk tile in a game whose sunk tiles look like hits.
      const isTelling = verdict.by !== 'near' && knows(learned, verdict.label);
      const lessons = isTelling || floor.game.reveal === 'placement' ? [tile] : [];
      return withVerdicts(taught(learned, lessons, verdict.label), [tile], () => verdict);
    },
    withHighlight(before, watch, floor),
  );
}

/** Whether the pointer showed on another tile between a hole's shot and its latest change. */
export function changedUnpointed({ tracks }: Watch, tile: number): boolean {
  const { verdict, changedAt } = tracks[tile];
  const times = tracks.flatMap((other, at) => (at === tile ? [] : (other.sight?.left ?? other.changedAt)));
  return times.some((time) => time > (verdict?.at ?? 0) + TOGETHER_MS && time < changedAt);
}

/** Whether a hole may have changed only by losing the pointer. */
export function hasLostPointer(watch: Watch, tile: number): boolean {
  const { verdict, latest } = watch.tracks[tile];
  if (!verdict || contrastOf(latest) > MOST_BARED * contrastOf(verdict.look) + 1) return false;
  const gone = addedTo(latest, verdict.look);
  if (gone === 'pointer' && contrastOf(latest) < contrastOf(verdict.look)) return true;
  return gone !== undefined && !changedUnpointed(watch, tile);
}

/** A mark that was named under the pointer is learned without it at once, before the next tile can be taken for it. */
export function withPlainMark(watch: Watch, floor: FloorState): Watch {
  const changed = tilesWhere(watch, isChanged);
  if (floor.game.reveal !== 'hit' || changed.length > MOST_POINTED_AT) return watch;
  for (const tile of changed) {
    const track = watch.tracks[tile];
    const { verdict, latest } = track;
    if (verdict?.by !== 'answer' || !isDug(track) || isPhase(track) || !hasLostPointer(watch, tile)) continue;
    if (gapBetween(latest, ownCover(watch, track, tile) ?? latest) <= SAME_LOOK) continue;
    const art = watch.art && withoutIdleWrecks(watch.art, { label: verdict.label, swatch: latest });
    const learned = taught({ ...watch, art }, [tile], art === watch.art ? verdict.label : 'treasure');
    return withVerdicts(learned, [tile], () => ({ ...verdict, by: 'exact' }));
  }
  return watch;
}

/** A lone cover that rested in an unknown look and came back was highlighted. */
function withHighlight(before: Watch, watch: Watch, floor: FloorState): Watch {
  const [tile, ...others] = tilesWhere(before, ({ sight, stillSince, verdict }, each) => {
    const now = watch.tracks[each];
    const wasUnknown =
      sight && (sight.label === undefined || sight.by === 'near') && age(before, stillSince) > 0;
    return wasUnknown && verdict && !now.sight && !isDug(now) && now.verdict?.label === verdict.label;
  });
  const label = watch.tracks[tile]?.verdict?.label;
  const wasHovered =
    label && others.length === 0 && !isClicked(before, tile) && !isInCrowd(before, floor, tile);
  return wasHovered ? taught(watch, [tile], label, { cut: before.picture?.cut }) : watch;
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
  const isSame = sight.label === verdict.label || (sight.label === undefined && hasMovedOn(watch, tile));
  if (!isPhase(watch.tracks[tile]) && !(isSame && age(watch, stillSince) >= DWELL_MS)) return false;
  // With a neighbour that changes too, it may be a treasure that is repainted.
  const isLone = floor.neighbours[tile].every((other) => {
    const next = watch.tracks[other];
    const mayBeHit = isDug(next)
      ? next.verdict?.label === 'treasure'
      : showsTreasure(next.sight?.label ?? 'treasure');
    return verdict.label === 'empty' || !next.sight || !mayBeHit;
  });
  const hasPointerCome =
    !isPhase(watch.tracks[tile]) &&
    addedTo(verdict.look, latest) === 'pointer' &&
    contrastOf(latest) > contrastOf(verdict.look);
  return isLone && !isInCrowd(watch, floor, tile) && !hasPointerCome;
}

/** Whether the pointer has left the tile, as far as events or the other tiles tell. */
export function hasMovedOn(watch: Watch, tile: number): boolean {
  const { changedAt, latest, verdict } = watch.tracks[tile];
  if (verdict && hasPointerOn(verdict.look, latest)) return true;
  if (watch.clicks.length > 0) return watch.pointer !== tile;
  return watch.tracks.some((other, at) => at !== tile && other.stillSince >= changedAt);
}
