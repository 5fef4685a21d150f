import { type ReadonlySignal, signal } from '@preact/signals';
import type { FloorState } from '../../../engine/board/game/floor.ts';
import { replay } from '../../../engine/board/game/reduce.ts';
import { isSameCover } from '../../../engine/board/game/tile.ts';
import type { Frame } from '../../../engine/board/reading/frame.ts';
import { impliedLabels } from '../../../engine/board/watching/implied-labels.ts';
import type { Observation } from '../../../engine/board/watching/observation.ts';
import { readingStep } from '../../../engine/board/watching/reading-move.ts';
import { tileQuestion } from '../../../engine/board/watching/tile-question.ts';
import { showsPrevious, whichFloor } from '../../../engine/board/watching/which-floor.ts';
import { count } from '../../../engine/shared/statistics.ts';
import type { BoardModel } from '../play/model/board-model.ts';
import { ClickLog } from './click-log.ts';
import type { ReadingReport, ReadingStatus, Reply } from './reading-status.ts';
import type { Recogniser } from './recogniser.ts';

export type PlayedBoard = Pick<BoardModel, 'floor' | 'nextFloor'>;

export interface Glimpse {
  readonly frame: Frame;
  /** The tiles that still move. Only a stream has this. */
  readonly restless?: readonly number[];
  /** Whether the board has been found where the frame was cut. Undefined if nobody has looked lately. */
  readonly isFound?: boolean;
}

/** `hidden` and `doubtful` frames may have been cut where the board no longer is. */
export type Clarity = 'clear' | 'doubtful' | 'hidden';

/** With more of its tiles unsure than this, a frame is doubtful. */
const MOST_UNSURE_SHARE = 1 / 3;

/** Makes the floor equal one frame after another, and asks about what it cannot tell. */
export class FloorReader {
  readonly #status = signal<ReadingStatus>({});
  readonly #skipped = new Set<number>();
  #reply?: { readonly reply: Reply; readonly to: ReadingStatus };
  #hasRead = false;

  readonly clicks = new ClickLog();
  readonly status: ReadonlySignal<ReadingStatus> = this.#status;

  constructor(
    private readonly board: PlayedBoard,
    private readonly recogniser: Recogniser,
  ) {}

  /** Shows a report that comes from no reading, or nothing. */
  tell(report?: ReadingReport): void {
    this.#status.value = report ? { report, frame: this.#status.peek().frame } : {};
  }

  /** It takes effect with the next `read`. */
  reply(reply: Reply): void {
    const to = this.#status.peek();
    // A second click, or one from another view, may come after its question has gone.
    if (reply.type !== 'floor' && !to.question) return;
    if (reply.type === 'skip') for (const tile of to.question?.tiles ?? []) this.#skipped.add(tile);
    this.#reply = { reply, to };
    this.#status.value = { ...to, question: undefined };
  }

  async read(glimpse: Glimpse, cancelled: AbortSignal): Promise<Clarity> {
    const { frame, isFound } = glimpse;
    const { reply, to } = this.#reply ?? {};
    this.#reply = undefined;
    if (reply?.type === 'label' && to) await this.recogniser.learnAnswer(to, reply, cancelled);
    const first = await this.recogniser.observe(glimpse, cancelled);
    if (typeof first === 'string') {
      this.clicks.clear();
      this.#status.value = {
        frame,
        report: { status: isFound === false && !this.#hasRead && first === 'covered' ? 'missing' : first },
      };
      return 'hidden';
    }
    const isClear =
      count(first.sights, (sight) => sight === 'unsure') <= MOST_UNSURE_SHARE * first.sights.length;
    if (!isClear && !isFound) {
      this.clicks.clear();
      if (isFound === undefined) return 'doubtful';
      if (this.#hasRead && glimpse.restless) {
        this.#status.value = { frame, report: { status: 'lost' } };
        return 'doubtful';
      }
    }
    const isCorrection = to?.question?.kind === 'disputed' && reply?.type === 'label';
    const isNext = reply?.type === 'floor' ? reply.isNext : undefined;
    const floor = this.#floorShown(first, isCorrection ? false : isNext);
    if (floor === 'otherFloor' || floor === 'oldFloor')
      this.#status.value = { frame, report: { status: floor } };
    else {
      if (floor === 'next') this.#startFloor();
      const seen = isClear || isFound ? await this.#teach(glimpse, first, cancelled) : first;
      this.#apply(frame, seen, { isCorrection, isNewFloor: floor === 'next' });
    }
    this.#hasRead ||= isClear;
    return isClear ? 'clear' : 'doubtful';
  }

  #floorShown(seen: Observation, isNext?: boolean): 'same' | 'next' | 'otherFloor' | 'oldFloor' {
    if (isNext !== undefined) return isNext ? 'next' : 'same';
    const { game, past } = this.board.floor.log.peek();
    const previous = past.at(-1);
    const isUnseen = seen.isLive && seen.earlier.every((label) => label === null);
    if (isUnseen && previous && showsPrevious(this.#floor, replay(game, previous), seen)) return 'oldFloor';
    const floor = whichFloor(this.#floor, seen);
    return floor === 'unclear' ? 'otherFloor' : floor;
  }

  #startFloor(): void {
    this.board.nextFloor();
    this.clicks.clear();
    this.#skipped.clear();
  }

  /** Learns what follows from the floor, and looks again if there was any. */
  async #teach(glimpse: Glimpse, seen: Observation, cancelled: AbortSignal): Promise<Observation> {
    const labels = impliedLabels(this.#floor, this.#upToDate(seen));
    if (labels.every((label) => label === null)) return seen;
    await this.recogniser.learn(glimpse.frame, labels, cancelled);
    const again = await this.recogniser.observe(glimpse, cancelled);
    return typeof again === 'string' ? seen : again;
  }

  #apply(frame: Frame, observed: Observation, why: { isCorrection: boolean; isNewFloor: boolean }): void {
    const [before, seen] = [this.#floor, this.#upToDate(observed)];
    const result = readingStep(before, seen, { ...why, followsClick: this.clicks.hasJustCounted() });
    if (result.step.length > 0) this.board.floor.play(result.step);
    this.clicks.count(result.struck);
    this.recogniser.remember(frame, result.sights);
    const after = this.#floor;
    for (const tile of this.#skipped) {
      if (result.sights[tile] !== 'unsure' && !result.disputed.includes(tile)) this.#skipped.delete(tile);
    }
    // An answer that came during this reading has yet to be learned.
    const question = this.#reply ? undefined : tileQuestion(after, seen, result, this.#skipped);
    if (question) this.clicks.hold(question.tiles);
    // One picture may be read again after each answer. Its report tells of all that it has changed.
    const { frame: lastFrame, report: last } = this.#status.peek();
    const sofar = lastFrame === frame && last?.status === 'read' ? last : { changed: 0, isNewFloor: false };
    const report = {
      status: 'read' as const,
      isNewFloor: why.isNewFloor || sofar.isNewFloor,
      changed: sofar.changed + count(after.tiles, (tile, index) => !isSameCover(tile, before.tiles[index])),
      unclear: [...result.sights.keys()].filter(
        (tile) => result.sights[tile] === 'unsure' && after.tiles[tile].hits > 0,
      ),
    };
    this.#status.value = { frame, report, question };
  }

  /** The floor may have changed while the frame was being looked at. In unknown art, no click can be placed. */
  #upToDate(seen: Observation): Observation {
    const clicks = seen.known.length > 0 ? this.clicks.pending() : [];
    return { ...seen, clicks, earlier: this.recogniser.earlier() };
  }

  get #floor(): FloorState {
    return this.board.floor.state.peek();
  }
}
