// The shot that ends a game may never show on a clear board, because a dialog comes with it. It is read beside the
// dialog if it can be. Otherwise only the dialog can tell, once it has been seen after a win; until then, the player.
import { count, least } from '../../shared/statistics.ts';
import { isFinished, isFound } from '../game/finds.ts';
import { type FloorState, isAtLimit } from '../game/floor.ts';
import { applyStep } from '../game/reduce.ts';
import { showsTreasure, type TileLabel } from '../reading/tile-art.ts';
import { gapBetween, SAME_LOOK } from '../reading/tiles/change.ts';
import type { Swatch } from '../reading/tiles/swatch.ts';
import { canHaveFinished } from './sinkings.ts';
import {
  age,
  DWELL_MS,
  isBreaking,
  isClicked,
  isDug,
  isOver,
  PATIENCE_MS,
  tilesWhere,
  type Watch,
} from './state.ts';
import { asSighted, withVerdicts } from './verdicts.ts';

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

/** The tile shows what it did before the dialog came. On a dimmed board, what has not dimmed is the dialog. */
function isInView({ tracks, hidden }: Watch, tile: number): boolean {
  const { sight } = tracks[tile];
  return hidden?.why.status === 'dimmed' ? sight?.by === 'dimmed' : !sight;
}

/** A dialog's own parts may look like marks. But they lie amid the dialog and win nothing, or several take one mark. */
export function withLastShot(watch: Watch, floor: FloorState): Watch {
  const { tracks, clicks, aim } = watch;
  if (isFinished(floor)) return withWinningDialog(watch, floor);
  const liesInView = (around: readonly number[]): boolean =>
    count(around, (next) => isInView(watch, next)) >= around.length / 2;
  const marked = tilesWhere(watch, isBreaking);
  // A dialog may have the colour of the covers, and then only the holes tell that none of the board shows.
  const holes = tilesWhere(watch, isDug);
  const showsBoard = holes.length === 0 || holes.some((tile) => isInView(watch, tile));
  const beside = marked.filter((tile) => showsBoard && liesInView(floor.neighbours[tile]));
  const rivals = beside.length > 0 ? beside : marked;
  const hidden = hiddenLastShot(watch, floor);
  const shots = rivals.filter((tile) => {
    const { label, by, since = watch.now } = tracks[tile].sight ?? {};
    if (count(tile === aim?.tile ? rivals : marked, (other) => tracks[other].sight?.label === label) > 1)
      return false;
    // Where a hit would have brought the dialog, a miss must show plainly beside it.
    if (label === 'empty' && mayWin(floor, tile) && !(by === 'exact' && beside.includes(tile))) return false;
    if (clicks.length > 0) return isClicked(watch, tile) && age(watch, since) > 0;
    const isShot = beside.length > 0 || tile === aim?.tile || (label !== 'empty' && tile === hidden);
    return floor.game.reveal === 'hit' && isShot && age(watch, since) >= DWELL_MS;
  });
  if (shots.length > 0) return withVerdicts(watch, shots, asSighted);
  return hidden !== undefined && mayWin(floor, hidden) && showsWinningDialog(watch, floor)
    ? withVerdicts(watch, [hidden], () => ({ label: 'treasure', by: 'near' }))
    : watch;
}

/** The looks of the covers that only a dialog can have changed: at rest, and with no hit beside them to mark water. */
function dialogLooks(watch: Watch, floor: FloorState): (Swatch | undefined)[] {
  const { tracks, aim } = watch;
  const isByHit = (tile: number): boolean =>
    !floor.game.mayTouch && floor.touching[tile].some((next) => isFound(floor, next) || next === aim?.tile);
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
  const label = showsTreasure(told) && mayWin(floor, tile) ? 'treasure' : told;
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
  const { aim, hidden, tracks, clicks } = watch;
  if (!hidden || age(watch, hidden.since) < DWELL_MS || isOver(floor)) return undefined;
  const isOpen = (tile: number): boolean => floor.tiles[tile].hits === 1 && !tracks[tile].isSkipped;
  if (aim && hidden.since >= aim.time && hidden.since <= aim.time + 2 * PATIENCE_MS && isOpen(aim.tile)) {
    const { tile } = aim;
    if (mayWin(floor, tile) || isAtLimit(applyStep(floor, [{ type: 'hit', tile }]))) return tile;
  }
  if (clicks.length > 0 || !watch.isLive || !['dimmed', 'covered'].includes(hidden.why.status))
    return undefined;
  // A window may not have shown the pointer on the tile. Then it is the one hidden tile that can win.
  const isByHit = (tile: number): boolean => floor.neighbours[tile].some((next) => isFound(floor, next));
  const winners = tilesWhere(
    watch,
    (_, tile) => isOpen(tile) && isByHit(tile) && !isInView(watch, tile) && mayWin(floor, tile),
  );
  return winners.length === 1 ? winners[0] : undefined;
}
