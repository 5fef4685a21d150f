// Turns sights into verdicts. A cover breaks when its new look has lasted, or at once after a click. A hole stays what
// it was, whatever passes over it, unless it was the latest or its treasure is finished.
import { count } from '../../shared/statistics.ts';
import { isFinished, isFound } from '../game/finds.ts';
import { type FloorState, isAtLimit } from '../game/floor.ts';
import { cellKey } from '../position/grid.ts';
import type { CutBoard } from '../reading/cut-board.ts';
import { learnArt } from '../reading/learn-art.ts';
import { tilesOf } from '../reading/match-art.ts';
import { isBroken, type TileLabel } from '../reading/tile-art.ts';
import { withoutPointer } from '../reading/tiles/ground.ts';
import { SAMPLES } from '../reading/tiles/swatch.ts';
import { isInCrowd, isUnderPanel, MESSAGE_MS, panelAround } from './crowds.ts';
import { isBare, isGuessed, isUnveiled, mayBePointedAt } from './pointer.ts';
import { isRetouched } from './repainted.ts';
import {
  age,
  connected,
  DWELL_MS,
  fliesOff,
  isClicked,
  isDug,
  isLoneHole,
  latestDug,
  ownCover,
  PATIENCE_MS,
  type Track,
  tilesWhere,
  type Verdict,
  type Watch,
} from './state.ts';

/** How long a finished treasure is in view before it flies off. */
const IN_VIEW_MS = 800;

/** Gives the tiles a label, as they look in `cut`. A cover that shows plain becomes the tile's own. */
export function withVerdicts(
  watch: Watch,
  tiles: readonly number[],
  verdictOn: (track: Track) => Pick<Verdict, 'label' | 'by'> | undefined,
  cut = watch.picture?.cut,
): Watch {
  if (!cut || tiles.length === 0) return watch;
  const seen = tilesOf(watch.tiling, cut);
  const tracks = watch.tracks.map((track, tile): Track => {
    const given = tiles.includes(tile) ? verdictOn(track) : undefined;
    if (!given) return track;
    const { label, by } = given;
    const look = cut === watch.picture?.cut ? track.latest : seen[tile].sample(SAMPLES);
    const cover = isBroken(label) ? track.cover : { cut, label };
    const old = track.verdict;
    const isPointed = old !== undefined && isBroken(label) && !isBare(watch, tile);
    if (old?.label === label)
      return { ...track, cover, sight: undefined, verdict: { ...old, by, look, isPointed } };
    const at = isDug(track) && old && isBroken(label) ? old.at : track.changedAt;
    const isUnseen = label === 'empty' && !isDug(track) && outOfViewFor(watch, tile) >= IN_VIEW_MS;
    const verdict = { label, by, look, isPointed, at, was: old?.label, isNews: true, isUnseen };
    return { ...track, cover, sight: undefined, moves: 0, verdict };
  });
  return { ...watch, tracks };
}

/** The longest that a tile can have shown something between its cover and its latest look. */
function outOfViewFor({ tracks, clicks }: Watch, tile: number): number {
  const { coveredAt = -Infinity, stillSince, sight } = tracks[tile];
  const clickedAt = clicks.findLast((click) => click.tile === tile)?.time ?? -Infinity;
  return (sight?.label === 'empty' ? sight.since : stillSince) - Math.max(coveredAt, clickedAt);
}

export function asSighted({ sight }: Track): Pick<Verdict, 'label' | 'by'> | undefined {
  return sight?.label === undefined ? undefined : { label: sight.label, by: sight.by };
}

/** Adds the tiles, as they look in `cut`, to the art. Every unknown look is then judged again. */
export function taught(
  watch: Watch,
  tiles: readonly number[],
  label: TileLabel,
  { cut = watch.picture?.cut, overrules = false }: { cut?: CutBoard; overrules?: boolean } = {},
): Watch {
  if (!watch.art || !cut || tiles.length === 0) return watch;
  const seen = tilesOf(watch.tiling, cut);
  const lessons = tiles.map((tile) => {
    const track = watch.tracks[tile];
    const isOtherCover = !isBroken(label) && label !== track.cover?.label;
    const under = isOtherCover ? undefined : ownCover(watch, tile);
    const place = under ? undefined : cellKey(watch.tiling.cells[tile]);
    const look = seen[tile].sample(SAMPLES);
    // What has stayed on the ground after the pointer has moved on belongs to it.
    const mayHavePointer =
      label === 'empty' && watch.hasGround && watch.isLive && track.verdict?.by !== 'pointer';
    const isPointed = under && isBroken(label) && !watch.hasGround && !isBare(watch, tile);
    return { label, swatch: mayHavePointer ? withoutPointer(look) : look, under, place, isPointed };
  });
  const art = learnArt(watch.art, lessons, overrules);
  return art === watch.art ? watch : { ...watch, art, tracks: watch.tracks.map(toJudgeAgain) };
}

export function toJudgeAgain(track: Track): Track {
  return track.sight ? { ...track, sight: { ...track.sight, of: undefined } } : track;
}

/** Gives a verdict on each sight that has earned one, but for the tiles that are `spared`. */
export function decided(watch: Watch, floor: FloorState, spared: readonly number[]): Watch {
  const due = tilesWhere(watch, (_, tile) => !spared.includes(tile) && isDue(watch, floor, tile));
  return withVerdicts(watch, due, (track) =>
    // In a stream a sinking repaints a whole treasure. One tile that only looks so is no more than a hit.
    track.verdict && track.sight?.label === 'finished' && track.verdict.label !== 'finished'
      ? { label: 'treasure', by: 'near' }
      : asSighted(track),
  );
}

function isDue(watch: Watch, floor: FloorState, tile: number): boolean {
  const { sight, verdict, stillSince, changedAt } = watch.tracks[tile];
  if (sight?.label === undefined) return false;
  const [held, isStill] = [age(watch, sight.since), age(watch, stillSince) > 0];
  const [is, isExact] = [sight.label, sight.by === 'exact'];
  if (!verdict) return (isStill || held > 0) && (isExact || !isBroken(is) || !mayBePointedAt(watch, tile));
  const was = verdict.label;
  if (is === was) {
    const mayBeSinking = isRetouched(watch, tile) && age(watch, stillSince) < DWELL_MS;
    if (mayBeSinking || isUnveiled(watch, tile)) return false;
    return isExact || (sight.by === 'near' && (!isBroken(is) || verdict.by === 'pointer'));
  }
  // What is only strange may have been a burst, or a treasure in flight. On a hard tile, that is likelier than a find.
  const isFleeting =
    verdict.by === 'strange' && (isExact || is !== verdict.was) && sight.since - verdict.at < 2 * PATIENCE_MS;
  if (!isBroken(is)) return (!isBroken(was) || isFleeting) && sight.by !== 'highlight' && held > 0;
  if (sight.by === 'strange' && (!isStill || (Number(was) > 1 && held < DWELL_MS))) return false;
  // A lone tile that is only near a wreck may be any mark under the pointer.
  if (is === 'finished') {
    const isPlain =
      (isExact || watch.hasGround || isBare(watch, tile)) && !isUnderPanel(watch, floor, [tile]);
    return !isBroken(was) && held >= DWELL_MS && isPlain;
  }

  if (is === 'empty' && fliesOff(floor.game) && held < PATIENCE_MS && mayBeFlying(watch, floor, tile))
    return false;

  const showsOwnArt = floor.game.reveal === 'placement';
  if (!isBroken(was)) {
    // What changes once the game is over is its dialog, unless the treasures were set wrong.
    const isPastEnd = isAtLimit(floor) || (isFinished(floor) && !showsOwnArt && !isExact);
    if (isPastEnd && floor.tiles[tile].hits > 0) return false;
    const crowd = panelAround(watch, floor, tile);
    const alike = crowd
      .map((other) => watch.tracks[other].sight)
      .filter((other) => other?.label === is && (!isExact || other.by === 'exact'));
    if (isClicked(watch, tile) && alike.length < 3) return isExact || held > 0;
    // Shots that came together lie apart. A panel in the colour of a mark is one block, and is asked about.
    const isBlock = crowd.some((each) => count(floor.neighbours[each], (next) => crowd.includes(next)) > 2);
    if (isBlock && is === 'treasure' && isBesideDialog(watch, floor, tile, crowd)) return held >= DWELL_MS;
    if (crowd.length > 0) return isExact && !isBlock && held >= MESSAGE_MS;
    if (watch.pointer === tile) return isExact && held >= PATIENCE_MS;
    return isExact || showsOwnArt ? held > 0 : held >= DWELL_MS;
  }
  if (held === 0 || was === 'finished' || isInCrowd(watch, floor, tile)) return false;
  if (was === 'treasure' && fliesOff(floor.game)) return true;
  if (verdict.by === 'pointer') return true;
  if (!showsOwnArt && !isLoneHole(watch, tile)) return false;
  if (isGuessed(watch.tracks[tile]) && !showsOwnArt && (isExact || held >= DWELL_MS)) return true;
  // What first showed in a hole may have been a part of the game's animation.
  return latestDug(watch)[0] === tile && (isExact || (showsOwnArt && changedAt - verdict.at < PATIENCE_MS));
}

/** The hit that has brought a dialog lies beside an earlier one, and no changed tiles join it to the `dialog`. */
function isBesideDialog(watch: Watch, floor: FloorState, tile: number, dialog: readonly number[]): boolean {
  const joined = connected(floor, tile, (next) => watch.tracks[next].sight !== undefined).slice(1);
  return (
    floor.neighbours[tile].some((next) => isFound(floor, next)) &&
    !joined.some((next) => dialog.includes(next))
  );
}

/** The tiles of a treasure that flies off show ground one after the other, and only together tell how it lay. */
function mayBeFlying(watch: Watch, floor: FloorState, tile: number): boolean {
  const { tracks } = watch;
  const mayBePart = (other: number): boolean =>
    tracks[other].sight !== undefined && tracks[other].verdict?.label !== 'empty';
  const parts = connected(floor, tile, mayBePart);
  const isInDoubt = parts.length > 1 || tracks[tile].sight?.by === 'pointer';
  return isInDoubt && parts.some((part) => age(watch, tracks[part].stillSince) === 0);
}
