// The shot that ends a game may never show on a clear board, because a dialog comes with it. It is read beside the
// dialog if it can be. Otherwise only the dialog can tell, once it has been seen after a win; until then, the player.
import { count, least } from '../../shared/statistics.ts';
import { isFinished, isFound } from '../game/finds.ts';
import { type FloorState, isAtLimit } from '../game/floor.ts';
import { applyStep } from '../game/reduce.ts';
import { touching } from '../position/grid.ts';
import { showsTreasure, type TileLabel } from '../reading/tile-art.ts';
import { gapBetween, SAME_LOOK } from '../reading/tiles/change.ts';
import type { Swatch } from '../reading/tiles/swatch.ts';
import { canHaveFinished } from './sinkings.ts';
import { age, isBreaking, isClicked, isDug, isOver, tilesWhere, type Watch } from './state.ts';
import { asSighted, DWELL_MS, PATIENCE_MS, withVerdicts } from './verdicts.ts';

/** A highlight may reach into the tiles around it. */
const MOST_LIT = 5;
/** The tiles on which a dialog may differ from itself: under the pointer, and where it gives a score. */
const MOST_UNLIKE = 4;

/** Notes the cover that the player has clicked or points at, as far as a clear picture tells. */
export function withAim(watch: Watch): Watch {
  const { tracks, clicks, now } = watch;
  const changed = tilesWhere(watch, (track) => !isDug(track) && track.verdict && track.sight);
  const gapOf = (tile: number): number =>
    gapBetween(tracks[tile].latest, tracks[tile].verdict?.look ?? tracks[tile].latest);
  const lit = changed.length <= MOST_LIT ? least(changed, (each) => -gapOf(each)) : undefined;
  const aim = clicks.at(-1) ?? (lit === undefined ? undefined : { tile: lit, time: now });
  return { ...watch, aim };
}

/** Several covers that take one mark are the dialog's own doing, and a dim cover may pass for ground. */
export function withLastShot(watch: Watch, floor: FloorState): Watch {
  const { tracks, clicks, aim } = watch;
  if (isFinished(floor)) return withWinningDialog(watch, floor);
  const broken = tilesWhere(watch, isBreaking);
  const shots = broken.filter((tile) => {
    const { label, since = watch.now } = tracks[tile].sight ?? {};
    if (count(broken, (other) => tracks[other].sight?.label === label) > 1) return false;
    if (clicks.length > 0) return isClicked(watch, tile) && age(watch, since) > 0;
    const isShot = aim ? tile === aim.tile : broken.length === 1;
    return floor.game.reveal === 'hit' && isShot && age(watch, since) >= DWELL_MS;
  });
  if (shots.length > 0) return withVerdicts(watch, shots, asSighted);
  const tile = hiddenLastShot(watch, floor);
  return tile !== undefined && mayWin(floor, tile) && showsWinningDialog(watch, floor)
    ? withVerdicts(watch, [tile], () => ({ label: 'treasure', by: 'near' }))
    : watch;
}

/** The looks of the covers that only a dialog can have changed: at rest, and with no hit beside them to mark water. */
function dialogLooks(watch: Watch, floor: FloorState): (Swatch | undefined)[] {
  const { tracks, aim } = watch;
  const around = touching(floor.game);
  const isByHit = (tile: number): boolean =>
    !floor.game.mayTouch && around[tile].some((next) => isFound(floor, next) || next === aim?.tile);
  return tracks.map((track, tile) =>
    isDug(track) || isByHit(tile) || age(watch, track.stillSince) < DWELL_MS ? undefined : track.latest,
  );
}

function withWinningDialog(watch: Watch, floor: FloorState): Watch {
  const { id } = watch.floor;
  if (watch.winning?.floor === id || age(watch, watch.hidden?.since ?? watch.now) < PATIENCE_MS) return watch;
  return { ...watch, winning: { floor: id, looks: dialogLooks(watch, floor) } };
}

function showsWinningDialog(watch: Watch, floor: FloorState): boolean {
  const gaps = dialogLooks(watch, floor).flatMap((look, tile) => {
    const known = watch.winning?.looks[tile];
    return look && known ? gapBetween(look, known) : [];
  });
  const unlike = count(gaps, (gap) => gap > 2 * SAME_LOOK);
  return unlike <= MOST_UNLIKE && gaps.length - unlike > MOST_UNLIKE;
}

/** Takes the player's word for a hidden shot. The hit that wins sinks what is left, as any other would. */
export function withToldShot(watch: Watch, floor: FloorState, tile: number, told: TileLabel): Watch {
  const label = showsTreasure(told) && watch.hasSeenSinking && mayWin(floor, tile) ? 'treasure' : told;
  return withVerdicts(watch, [tile], () => ({ label, by: 'answer' }));
}

function mayWin(floor: FloorState, tile: number): boolean {
  const after = applyStep(floor, [
    { type: 'hit', tile },
    { type: 'find', cells: [tile] },
  ]);
  return isFinished(after) && (floor.game.reveal !== 'hit' || canHaveFinished(after, tile));
}

/** A shot that may have ended the floor, and whose tile was hidden at once. */
export function hiddenLastShot(watch: Watch, floor: FloorState): number | undefined {
  const { aim, hidden, tracks } = watch;
  if (!aim || !hidden || hidden.since < aim.time || hidden.since > aim.time + 2 * PATIENCE_MS)
    return undefined;
  const { tile } = aim;
  const isOpen = floor.tiles[tile].hits === 1 && !tracks[tile].isSkipped && !isOver(floor);
  if (!isOpen || age(watch, hidden.since) < DWELL_MS) return undefined;
  return mayWin(floor, tile) || isAtLimit(applyStep(floor, [{ type: 'hit', tile }])) ? tile : undefined;
}
