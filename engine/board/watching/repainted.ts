// Whether one hit has been repainted, as when its treasure sinks, and has not just lost the pointer or flickered.
import { isBroken } from '../reading/tile-art.ts';
import { gapBetween, hasPointerOn, MOST_EXACT } from '../reading/tiles/change.ts';
import { isSameShade } from '../reading/tiles/shade.ts';
import { age, DWELL_MS, isChanged, knownTiles, ownCover, type Watch } from './state.ts';

/** The pointer and a repaint move a hit no more often than this between two rests. */
const MOST_MOVES = 3;

/** A hit that no longer looks as it did, and has not just taken another look that hits are known to have. */
export function isRepainted(watch: Watch, tile: number): boolean {
  const { verdict, sight, latest } = watch.tracks[tile];
  if (verdict?.label !== 'treasure' || !sight || (sight.label && !isBroken(sight.label))) return false;
  const isByPointer = hasPointerOn(latest, verdict.look) || hasPointerOn(verdict.look, latest);
  const isKnownHit = sight.label === 'treasure' && sight.by === 'exact';
  return sight.label === 'finished' || !(isByPointer || isKnownHit) || restsRetouched(watch, tile);
}

/** A flame is retouched in every picture. */
function restsRetouched(watch: Watch, tile: number): boolean {
  return isRetouched(watch, tile) && age(watch, watch.tracks[tile].stillSince) > 0;
}

/** A hit that never rests differs from how it looked at any time. */
export function isBurning(watch: Watch, tile: number): boolean {
  const { moves = 0, sight, verdict, stillSince } = watch.tracks[tile];
  return moves > MOST_MOVES && age(watch, stillSince) < DWELL_MS && (sight ?? verdict)?.label === 'treasure';
}

/** A hit that has changed once, or after a rest, to a shade that it has not had, but by less than two hits may differ. */
export function isRetouched(watch: Watch, tile: number): boolean {
  const { latest, verdict, changedAt, moves = 0 } = watch.tracks[tile];
  const isMoving = verdict && changedAt <= verdict.at && moves > 1;
  if (verdict?.label !== 'treasure' || isMoving || !isChanged({ latest, verdict })) return false;
  // What the pointer hid of it is told by the bare hits on such a cover.
  const cover = verdict.isPointed ? ownCover(watch, tile) : undefined;
  const bare = knownTiles(watch).filter(
    ({ label, isPointed, under }) =>
      label === 'treasure' && !isPointed && under && cover && isSameShade(under, cover),
  );
  const looks = [verdict.look, ...bare.map(({ swatch }) => swatch)];
  // Strokes that a browser smooths anew change as much, but not in shade.
  return (
    looks.some((look) => gapBetween(latest, look) <= MOST_EXACT) &&
    !looks.some((look) => isSameShade(latest, look))
  );
}
