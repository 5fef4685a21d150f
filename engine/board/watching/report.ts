// What the player is told after a step. The status stays the same object for as long as it says the same.
import { equal } from '@wry/equality';
import type { FloorState } from '../game/floor.ts';
import { isSameCover } from '../game/tile.ts';
import { coverFor } from '../reading/marks.ts';
import { isBroken } from '../reading/tile-art.ts';
import { hiddenLastShot } from './last-shot.ts';
import { disputedTiles } from './moves.ts';
import { isGuessed, mayHideMark } from './pointer.ts';
import { nextQuestion, unclearTiles } from './questions.ts';
import { isRetouched } from './repainted.ts';
import { findRepaint } from './sinkings.ts';
import { DWELL_MS, isClicked, isDug, isFirstLook, PATIENCE_MS, type Watch, type World } from './state.ts';
import type { ReadingReport, TileQuestion } from './status.ts';
import { whichFloor } from './which-floor.ts';

/** How many tiles may be dug after an answer before it is no longer offered for undoing. */
const UNDO_DIGS = 3;

export function reported(watch: Watch, world: World): Watch {
  const { hidden, picture, tracks, beforeAnswer, status: last } = watch;
  const shown =
    hidden || watch.floor.isShown || watch.floor.id === undefined ? 'same' : whichFloor(watch, world);
  const isOtherFloor = shown === 'otherFloor' || shown === 'oldFloor';
  const question = isOtherFloor ? undefined : openQuestion(watch, world);
  const report = isOtherFloor ? { status: shown } : reportOn(watch, world, question);
  const digs = tracks.filter(
    (track) => isDug(track) && beforeAnswer && (track.verdict?.at ?? 0) > beforeAnswer.time,
  );
  const undoable = digs.length < UNDO_DIGS ? beforeAnswer?.answer : undefined;

  const hasMoved =
    !hidden &&
    tracks.some(({ stillSince, verdict }, tile) => {
      return stillSince > watch.shownAt && stillSince < watch.now && (verdict || question?.tiles[0] === tile);
    });
  const isSame = equal({ report, question, undoable }, { ...last, cutBoard: undefined });
  if (isSame && !hasMoved) return watch;
  // While the board is hidden, an open question keeps the picture that it is about.
  if (hidden && question) return { ...watch, status: { ...last, report, question, undoable } };
  const status = { report, question, undoable, cutBoard: picture?.raw };
  return { ...watch, status, asked: picture?.cut, shownAt: watch.now - 1 };
}

function openQuestion(watch: Watch, world: World): TileQuestion | undefined {
  const [click] = watch.blindClicks;
  if (click !== undefined) return { kind: 'click', tiles: [click] };
  if (!watch.hidden) return watch.tracks.length > 0 ? nextQuestion(watch, world) : undefined;
  const last = hiddenLastShot(watch, world.floor);
  if (last !== undefined && world.time - watch.hidden.since >= PATIENCE_MS)
    return { kind: 'click', tiles: [last] };
  const { question } = watch.status;
  const track = question?.kind === 'unknown' ? watch.tracks.at(question.tiles[0]) : undefined;
  const isAnswered = watch.beforeAnswer !== undefined && watch.beforeAnswer.question === question;
  return track && !track.isSkipped && !isAnswered ? question : undefined;
}

function reportOn(watch: Watch, world: World, question: TileQuestion | undefined): ReadingReport | undefined {
  const { hidden, tracks, picture, changed, isNewFloor } = watch;
  const { floor, conflict, time } = world;
  if (hidden) {
    const { why, since } = hidden;
    const { report: last } = watch.status;
    const isBrief = watch.isLive && time - since < (why.status === 'moving' ? 1.5 * PATIENCE_MS : DWELL_MS);
    if (!isBrief && why.status !== 'moving') return why;
    if (!isBrief && (!last || last.status === 'read' || last.status === 'searching')) {
      return { status: isFirstLook(watch) ? (watch.place.isConfirmed ? 'searching' : 'missing') : 'lost' };
    }
    return last?.status === 'read' ? { ...last, isInStep: false } : last;
  }
  if (tracks.length === 0) return undefined;
  const unclear = [...new Set([...unclearTiles(watch, floor), ...(picture?.obscured ?? [])])].sort(
    (a, b) => a - b,
  );
  const isSure = tracks.every((_, tile) => hasSureReading(watch, floor, tile)) && !findRepaint(watch, floor);
  const isInDoubt = watch.place.isInDoubt || question || conflict;
  const isInStep = isSure && !isInDoubt && unclear.length === 0 && disputedTiles(watch, floor).length === 0;
  return {
    status: 'read',
    changed,
    isNewFloor,
    unclear,
    isInStep,
    doubtsTreasures: Boolean(conflict) && !question,
  };
}

function hasSureReading(watch: Watch, floor: FloorState, tile: number): boolean {
  const track = watch.tracks[tile];
  const { verdict, sight } = track;
  if (!verdict && watch.pointer === tile) return !isClicked(watch, tile) && floor.tiles[tile].hits > 0;
  if (!verdict || !isSameCover(floor.tiles[tile], coverFor(verdict.label, floor))) return false;
  if (mayHideMark(watch, tile) || (sight && isRetouched(watch, tile))) return false;
  if (sight?.by === 'highlight' && isClicked(watch, tile)) return false;
  if (!sight || sight.label === verdict.label) return true;
  if (!isBroken(verdict.label)) return !sight.label && watch.pointer === tile && !isClicked(watch, tile);
  // Whatever passes over a hole leaves it as it was.
  const looksSunk = verdict.label === 'treasure' && sight.label === 'finished';
  const isOther = sight.by === 'near' || (!sight.label && verdict.isPointed);
  const isRival = looksSunk || sight.by === 'exact' || (isOther && isGuessed(track));
  return !isRival || (verdict.label === 'finished' && sight.label === 'treasure');
}
