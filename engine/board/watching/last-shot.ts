// The shot that ends a turn or a game may never show on a clear board, because a dialog comes with it.
import { least } from '../../shared/statistics.ts';
import { isFinished } from '../game/finds.ts';
import { type FloorState, isAtLimit } from '../game/floor.ts';
import { applyStep } from '../game/reduce.ts';
import { isBroken } from '../reading/tile-art.ts';
import { gapBetween } from '../reading/tiles/change.ts';
import { canHaveFinished } from './sinkings.ts';
import { age, isClicked, isDug, isOver, tilesWhere, type Watch } from './state.ts';
import { asSighted, DWELL_MS, PATIENCE_MS, withVerdicts } from './verdicts.ts';

const MOST_LIT = 5;

/** Notes the one cover that the player points at, as far as a clear picture tells. */
export function withAim(watch: Watch): Watch {
  if (watch.clicks.length > 0) return watch;
  const changed = tilesWhere(watch, (track) => !isDug(track) && track.verdict && track.sight);
  const gapOf = (tile: number): number =>
    gapBetween(watch.tracks[tile].latest, watch.tracks[tile].verdict?.look ?? watch.tracks[tile].latest);
  // A highlight may reach into the tiles around it.
  const tile = changed.length <= MOST_LIT ? least(changed, (each) => -gapOf(each)) : undefined;
  return { ...watch, aim: tile === undefined ? undefined : { tile, time: watch.now } };
}

/** Reads what shows beside the dialog. More than one broken tile there is the dialog's own doing, and a dim cover may pass for ground. */
export function withLastShot(watch: Watch, floor: FloorState): Watch {
  const broken = tilesWhere(
    watch,
    (track) =>
      !isDug(track) && track.sight?.label && isBroken(track.sight.label) && track.sight.by !== 'strange',
  );
  const shots = broken.filter((tile) => {
    const held = age(watch, watch.tracks[tile].sight?.since ?? watch.now);
    return isClicked(watch, tile)
      ? held > 0
      : floor.game.reveal === 'hit' && broken.length === 1 && held >= DWELL_MS && watch.clicks.length === 0;
  });
  if (shots.length > 0) return withVerdicts(watch, shots, asSighted);
  const hidden = hiddenLastShot(watch, floor);
  // A game that hides its board for no other reason does so because it is won.
  return hidden?.hasWon
    ? withVerdicts(watch, [hidden.tile], () => ({ label: 'treasure', by: 'near' }))
    : watch;
}

/** A shot that may have ended the floor, and whose tile was hidden at once. */
export function hiddenLastShot(
  watch: Watch,
  floor: FloorState,
): { tile: number; hasWon: boolean } | undefined {
  const { aim, hidden, tracks } = watch;
  if (!aim || !hidden || hidden.since < aim.time || hidden.since > aim.time + 2 * PATIENCE_MS)
    return undefined;
  const { tile } = aim;
  if (
    age(watch, hidden.since) < DWELL_MS ||
    floor.tiles[tile].hits !== 1 ||
    tracks[tile].isSkipped ||
    isOver(floor)
  )
    return undefined;
  const after = applyStep(floor, [
    { type: 'hit', tile },
    { type: 'find', cells: [tile] },
  ]);
  const mayHaveWon = isFinished(after) && (floor.game.reveal !== 'hit' || canHaveFinished(after, tile));
  if (!mayHaveWon && !isAtLimit(after)) return undefined;
  return { tile, hasWon: mayHaveWon && !isAtLimit(after) && !watch.hasBeenHidden };
}
