// Watching, as one pure step: from a state and an event to a state, moves for the floor, and requests.
// docs/programming/watching.md describes it. Each picture goes from looks to sights to verdicts to moves.
import { equal } from '@wry/equality';
import type { Fault } from '../../shared/errors.ts';
import { count } from '../../shared/statistics.ts';
import { type FloorState, isCovered } from '../game/floor.ts';
import type { Step } from '../game/move.ts';
import { applyStep } from '../game/reduce.ts';
import { isSameCover } from '../game/tile.ts';
import type { Alignment } from '../reading/alignment.ts';
import type { TileArt } from '../reading/art-store.ts';
import { type CutBoard, isBlank, isSameCut } from '../reading/cut-board.ts';
import { labelOn } from '../reading/marks.ts';
import { isBroken } from '../reading/tile-art.ts';
import type { Tiling } from '../reading/tiling.ts';
import { answered, answerMoves, skipped, withAnswerUndone } from './answers.ts';
import { isSamePlace } from './game-boards.ts';
import { withToldShot } from './last-shot.ts';
import { look } from './look.ts';
import { stepToward } from './moves.ts';
import { unclearTiles } from './questions.ts';
import { reported } from './report.ts';
import { calmed, followScenery } from './scenery.ts';
import { type FoundBoard, isSearchOutdated, placeAmong, withSearchBegun } from './searching.ts';
import { follow } from './sights.ts';
import { isFirstLook, type Watch, type World } from './state.ts';
import type { Reply } from './status.ts';
import { toJudgeAgain } from './verdicts.ts';
import { whichFloor } from './which-floor.ts';

export type WatchEvent =
  | /** The board as it is now. A stream sends one on a steady beat, whether it has changed or not. */ {
      readonly type: 'picture';
      readonly cut: CutBoard;
      readonly obscured?: readonly number[];
    }
  | { readonly type: 'failed'; readonly fault: Fault }
  /** `floor`: something in the `World` has changed. */
  | { readonly type: 'frozen' | 'resized' | 'floor' }
  | { readonly type: 'click'; readonly tile: number }
  | { readonly type: 'point'; readonly tile?: number }
  | { readonly type: 'reply'; readonly reply: Reply }
  | { readonly type: 'found'; readonly current: Alignment; readonly boards: readonly FoundBoard[] };

export type Request =
  /** `close`: the floor has moved on from the screenshot. */
  | { readonly type: 'search' | 'nextFloor' | 'close' }
  | { readonly type: 'move'; readonly alignment: Alignment }
  | { readonly type: 'keep'; readonly art: TileArt };

export interface WatchStep {
  readonly watch: Watch;
  readonly moves: Step;
  readonly requests: readonly Request[];
}

/** After the player's own move the floor is put right, but late enough for a second Undo to come first. */
const AFTER_MOVE_MS = 1200;

export function startWatch(
  tiling: Tiling,
  { isLive, isConfirmed, isByHand }: Record<'isLive' | 'isConfirmed' | 'isByHand', boolean>,
): Watch {
  return {
    tiling,
    isLive,
    now: 0,
    scenery: { recent: [] },
    tracks: [],
    place: { isConfirmed, isByHand, searches: 0 },
    floor: { steps: 0, digs: 0, changedAt: -Infinity, isShown: false },
    clicks: [],
    blindClicks: [],
    highlights: [],
    hasSeenSinking: false,
    shownAt: 0,
    changed: 0,
    isNewFloor: false,
    status: {},
  };
}

export function step(before: Watch, event: WatchEvent, world: World): WatchStep {
  const followed = followFloor(before, world);
  if (!followed) return { watch: before, moves: [], requests: [{ type: 'close' }] };
  const heard = hear(followed, event, world);
  const { watch, moves = [], requests = [] } = heard.moves || heard.requests ? heard : record(heard, world);
  const searching = event.type === 'found' ? undefined : withSearchBegun(watch, world.time);
  const search: Request[] = searching ? [{ type: 'search' }] : [];
  return {
    watch: reported(searching ?? watch, { ...world, floor: applyStep(world.floor, moves) }),
    moves,
    requests: [...artToKeep(before, watch, world), ...requests, ...search],
  };
}

/** Art is kept when it has been taught, has had an answer taken back, or has become the latest in use. */
function artToKeep(before: Watch, { art }: Watch, { arts }: World): Request[] {
  if (!art || art === before.art || art === arts[0]) return [];
  return art.examples.length > 0 || before.art?.id === art.id ? [{ type: 'keep', art }] : [];
}

/** Notes what has happened to the floor since the last step. Undefined if that has outdated a screenshot. */
function followFloor(watch: Watch, { floor, floorId: id, steps, time }: World): Watch | undefined {
  const known = watch.floor;
  const digs = floor.digs.length;
  if (known.id === id && known.steps === steps) return watch;
  if (known.id !== id) {
    if (known.id !== undefined && !watch.isLive) return undefined;
    // What hides the board may be the next floor in new art, which only a first look can learn.
    const isNewArt = known.id !== undefined && watch.hidden?.why.status === 'covered';
    const tracks = isNewArt ? [] : watch.tracks;
    const fresh = { id, steps, digs, changedAt: -Infinity, isShown: false };
    return { ...watch, tracks, floor: fresh, blindClicks: [], aim: undefined, beforeAnswer: undefined };
  }
  const next = { ...watch, floor: { ...known, steps, digs, changedAt: time } };
  if (steps < known.steps && watch.beforeAnswer && steps <= watch.beforeAnswer.steps)
    return withAnswerUndone(next);
  return !watch.isLive && (steps < known.steps || digs > known.digs) ? undefined : next;
}

/** With moves or requests of its own, the event is all that happens in this step. */
type Heard = Partial<WatchStep> &
  Pick<WatchStep, 'watch'> & { readonly isCorrection?: boolean; readonly isDealt?: boolean };

function hear(watch: Watch, event: WatchEvent, world: World): Heard {
  const { time } = world;
  switch (event.type) {
    case 'picture':
      return see(watch, event.cut, event.obscured ?? [], world);
    case 'failed':
      return { watch: blinded(watch, { status: 'failed', fault: event.fault }, time) };
    case 'frozen':
      return { watch: blinded(watch, { status: 'frozen' }, time) };
    case 'resized':
      // The game needs a moment to lay itself out, and the search waits as after another.
      return {
        watch: { ...watch, place: { ...watch.place, isInDoubt: true, searches: 0, searchedAt: time } },
      };
    case 'floor':
      return watch.isLive ? { watch } : look(watch, watch, world);
    case 'point':
      return { watch: pointed(watch, event.tile, time), moves: [] };
    case 'click':
      return { watch: clicked(watch, world.floor, event.tile, time), moves: [] };
    case 'reply':
      return replied(watch, event.reply, world);
    case 'found':
      return found({ ...watch, place: { ...watch.place, isSearching: false } }, event.current, event.boards);
  }
}

function blinded(watch: Watch, why: NonNullable<Watch['hidden']>['why'], time: number): Watch {
  return { ...watch, hidden: { why, since: watch.hidden?.since ?? time } };
}

function see(before: Watch, shown: CutBoard, obscured: readonly number[], world: World): Heard {
  const { time } = world;
  const raw = before.picture && isSameCut(shown, before.picture.raw) ? before.picture.raw : shown;
  const isSame = raw === before.picture?.raw;
  if (!isSame && isBlank(raw)) return { watch: blinded(before, { status: 'blank' }, time) };
  const scenery = before.isLive
    ? followScenery(before.scenery, before.tiling, { cut: raw, time }, !isFirstLook(before))
    : before.scenery;
  // With its scenery painted over, or no longer so, the board is seen for the first time.
  const isSameScenery = scenery.moving === before.scenery.moving;
  const known = isSameScenery
    ? before
    : { ...before, tracks: [], floor: { ...before.floor, isShown: false }, beforeAnswer: undefined };
  const cut = isSame && isSameScenery ? before.picture.cut : calmed(scenery, raw);
  const tracks = follow(known, cut, obscured, time);
  return look(
    known,
    { ...known, now: time, picture: { raw, cut, obscured }, scenery, tracks, blindClicks: [] },
    world,
  );
}

function pointed(watch: Watch, pointer: number | undefined, time: number): Watch {
  const tracks = watch.tracks.map((track, tile) =>
    tile === watch.pointer ? { ...track, leftAt: time } : track,
  );
  return { ...watch, pointer, tracks };
}

function clicked(watch: Watch, floor: FloorState, tile: number, time: number): Watch {
  const isBlind = ['blank', 'failed'].includes(watch.hidden?.why.status ?? '');
  if (!isBlind)
    return { ...watch, pointer: tile, aim: { tile, time }, clicks: [...watch.clicks, { tile, time }] };
  const waiting = count(watch.blindClicks, (other) => other === tile);
  const isOfUse = isCovered(floor, tile) && waiting < floor.tiles[tile].hits;
  return isOfUse ? { ...watch, blindClicks: [...watch.blindClicks, tile] } : watch;
}

function replied(watch: Watch, reply: Reply, world: World): Heard {
  const { floor, steps } = world;
  const { question, report } = watch.status;
  if (reply.type === 'floor') {
    if (report?.status !== 'otherFloor') return { watch };
    return reply.isNext
      ? nextFloor(watch)
      : { watch: { ...watch, floor: { ...watch.floor, isShown: true } } };
  }
  if (reply.type === 'undo') return undone(watch, world);
  // A second click, or one from another view, may come after its question has gone.
  if (!question) return { watch };
  if (reply.type !== 'label') return { watch: skipped(watch, question) };
  if (question.kind === 'click' && watch.blindClicks.length === 0 && isBroken(reply.label))
    return { watch: withToldShot(watch, floor, question.tiles[0], reply.label) };
  if (question.kind === 'click')
    return { watch: skipped(watch, question), moves: answerMoves(floor, question, reply) };
  if (question.kind === 'sunk')
    return { watch: { ...watch, beforeAnswer: undefined }, moves: answerMoves(floor, question, reply) };

  const { art, tracks, clicks } = watch;
  const labels = floor.tiles.map((_, tile) => labelOn(floor, tile));
  const answer = { tile: question.tiles[0], label: reply.label };
  const beforeAnswer = art && { art, tracks, clicks, labels, steps, question, answer, time: watch.now };
  const next = { ...answered(watch, floor, question, reply), beforeAnswer };
  return {
    ...(next.hidden ? { watch: next } : look(next, next, world)),
    isCorrection: question.kind !== 'unknown',
  };
}

/** Takes back the latest answer, and all that was read by it. */
function undone(watch: Watch, world: World): Heard {
  const { beforeAnswer: before } = watch;
  if (!before) return { watch };
  const next = withAnswerUndone(watch);
  // A tile that had no verdict goes back to what the floor had.
  const tracks = next.tracks.map((track, tile) => {
    const was = watch.tracks[tile].verdict;
    return track.verdict || !was
      ? track
      : { ...track, verdict: { ...was, label: before.labels[tile], was: was.label, isNews: true } };
  });
  const moves = stepToward({ ...next, tracks }, world.floor, [], true).step;
  return { watch: look(next, next, world).watch, moves };
}

function nextFloor(watch: Watch): Heard {
  return {
    watch: { ...watch, floor: { ...watch.floor, id: undefined }, isNewFloor: true },
    requests: [{ type: 'nextFloor' }],
  };
}

function found(watch: Watch, current: Alignment, boards: readonly FoundBoard[]): Heard {
  if (isSearchOutdated(watch)) return { watch };
  const alignment = placeAmong(watch, current, boards);
  const isInDoubt = watch.place.isInDoubt && watch.hidden !== undefined;
  if (!alignment) return { watch: { ...watch, place: { ...watch.place, isInDoubt } } };
  const place = {
    ...watch.place,
    isInDoubt: !isSamePlace(watch.tiling, alignment, current),
    isConfirmed: true,
    isChecked: alignment === current,
    isByHand: watch.place.isByHand && alignment === current,
  };
  if (alignment === current) return { watch: { ...watch, place, tracks: watch.tracks.map(toJudgeAgain) } };
  const tracks = watch.tracks.map((track) => ({ ...track, sight: undefined }));
  return { watch: { ...watch, place, tracks }, requests: [{ type: 'move', alignment }] };
}

/** Brings the floor up to date, if the picture shows it. */
function record({ watch, isCorrection = false, isDealt }: Heard, world: World): Heard {
  const { floor, time } = world;
  if (isDealt && watch.floor.isShown && floor.tiles.some(({ hits }) => hits === 0)) return nextFloor(watch);
  const hasNews = watch.tracks.some(({ verdict }) => verdict?.isNews);
  if ((watch.hidden && !hasNews) || watch.tracks.length === 0) return { watch };
  const shown = watch.floor.isShown ? 'same' : whichFloor(watch, world);
  if (shown === 'next') return nextFloor(watch);
  if (shown === 'otherFloor' || shown === 'oldFloor') return { watch };
  if (watch.isLive && !hasNews && time < watch.floor.changedAt + AFTER_MOVE_MS) return { watch };

  const unsure = unclearTiles(watch, floor).filter(
    (tile) => isCovered(floor, tile) && floor.tiles[tile].origin !== 'set',
  );
  const { step: moves, clicks } = stepToward(watch, floor, unsure, isCorrection);
  const after = applyStep(floor, moves);
  const tracks = watch.tracks.map((track) =>
    track.verdict?.isNews ? { ...track, verdict: { ...track.verdict, isNews: false } } : track,
  );
  const changed = watch.changed + count(after.tiles, (tile, at) => !isSameCover(tile, floor.tiles[at]));
  const steps = watch.floor.steps + Number(!equal(after, floor));
  const known = { ...watch.floor, steps, digs: after.digs.length, isShown: shown === 'same' };
  return { watch: { ...watch, tracks, clicks, changed, floor: known }, moves };
}
