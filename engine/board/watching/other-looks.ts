// Learns, with no question, the other looks that a tile has while it stays what it is.
import type { FloorState } from '../game/floor.ts';
import { withoutLook } from '../reading/learn-art.ts';
import { showsTreasure } from '../reading/tile-art.ts';
import { hasPointerOn } from '../reading/tiles/change.ts';
import { contrastOf } from '../reading/tiles/swatch.ts';
import { ownCover } from './sights.ts';
import { age, isClicked, isDug, isInCrowd, latestDug, RECENT, tilesWhere, type Watch } from './state.ts';
import { DWELL_MS, taught, withVerdicts } from './verdicts.ts';

/** How many moves of a mark that never rests are learned. */
const MOST_PHASES = 12;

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
      // A guess is no example.
      const lessons = verdict.by === 'near' && floor.game.reveal === 'hit' ? [] : [tile];
      return withVerdicts(
        taught(withoutBarePointer(learned, tile), lessons, verdict.label),
        [tile],
        () => verdict,
      );
    },
    withHighlight(before, watch, floor),
  );
}

/** A small mark may have been learned while the pointer hid all of it. Any cover that is pointed at looks so. */
function withoutBarePointer(watch: Watch, tile: number): Watch {
  const { art, tracks } = watch;
  const [look, cover] = [tracks[tile].verdict?.look, ownCover(watch, tracks[tile], tile)];
  const isBare =
    art && look && cover && hasPointerOn(look, cover) && !hasPointerOn(tracks[tile].latest, cover);
  return isBare ? { ...watch, art: withoutLook(art, look) } : watch;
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

/** A recent hole that changes by itself is still that hole, if the pointer has left it or its mark never rests. */
function isSameHole(watch: Watch, floor: FloorState, tile: number): boolean {
  const { sight, verdict, stillSince, changedAt, latest, moves = 0 } = watch.tracks[tile];
  if (!sight || !verdict || (verdict.label !== 'empty' && floor.game.reveal === 'placement')) return false;
  const isPhase =
    verdict.by === 'answer' && changedAt <= verdict.at && moves > 0 && moves <= MOST_PHASES && !sight.label;
  const isSame = sight.label === verdict.label || (sight.label === undefined && hasMovedOn(watch, tile));
  if (!isPhase && !(isSame && age(watch, stillSince) >= DWELL_MS)) return false;
  // With a neighbour that changes too, it may be a treasure that is repainted.
  const isLone = floor.neighbours[tile].every((other) => {
    const next = watch.tracks[other];
    const mayBeHit = isDug(next)
      ? next.verdict?.label === 'treasure'
      : showsTreasure(next.sight?.label ?? 'treasure');
    return verdict.label === 'empty' || !next.sight || !mayBeHit;
  });
  const hasPointerCome = hasPointerOn(latest, verdict.look) && contrastOf(latest) > contrastOf(verdict.look);
  return isLone && !isInCrowd(watch, floor, tile) && !hasPointerCome;
}

/** Whether the pointer has left the tile, as far as events or the other tiles tell. */
export function hasMovedOn(watch: Watch, tile: number): boolean {
  const { changedAt, latest, verdict } = watch.tracks[tile];
  if (verdict && hasPointerOn(verdict.look, latest)) return true;
  if (watch.clicks.length > 0) return watch.pointer !== tile;
  return watch.tracks.some((other, at) => at !== tile && other.stillSince >= changedAt);
}
