import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { toFault } from '../../../engine/shared/errors.ts';
import { FloorReader, type Glimpse, type PlayedBoard } from './floor-reader.ts';
import type { PlacedBoard } from './game-picture.ts';
import type { ReadingStatus, Reply } from './reading-status.ts';
import type { Recogniser } from './recogniser.ts';
import { Watcher } from './watcher.ts';

/** After the player's own move the picture is read again, but late enough for a second Undo to come first. */
const AFTER_MOVE_MS = 1200;

interface ReadingOptions {
  /** Stops all work, for a view that closes while its page lives on. */
  readonly closed?: AbortSignal;
  /** The floor has moved on from a still picture. */
  readonly onOutdated?: () => void;
}

/** Keeps the floor equal to a picture: a stream for as long as it runs, and a still one when it is given. */
export class ReadingModel {
  readonly #reader: FloorReader;
  readonly #isReading = signal(false);
  #watcher?: Watcher;
  /** The still picture that was read, for as long as the floor has not moved on from it. */
  #still?: Glimpse;
  #reading = new AbortController();

  readonly status: ReadonlySignal<ReadingStatus>;
  /** A still picture is being read. */
  readonly isReading: ReadonlySignal<boolean> = this.#isReading;
  readonly isWatching: ReadonlySignal<boolean> = computed(
    () => this.placed.value?.picture.next !== undefined && !this.board.floor.isPractice.value,
  );

  constructor(
    private readonly board: PlayedBoard,
    private readonly placed: ReadonlySignal<PlacedBoard | undefined>,
    readonly recogniser: Recogniser,
    private readonly options: ReadingOptions,
  ) {
    this.#reader = new FloorReader(board, this.recogniser);
    this.status = this.#reader.status;
    for (const stop of [this.#followPicture(), this.#followFloor()]) {
      options.closed?.addEventListener('abort', stop);
    }
  }

  /** Reads a picture that cannot be watched, as it is now. */
  read(): Promise<void> {
    this.#still = undefined;
    return this.#readStill();
  }

  /** The player has pressed on a tile in the game. */
  click(tile: number): void {
    this.#reader.clicks.add(tile);
  }

  reply(reply: Reply): void {
    this.#reader.reply(reply);
    this.#watcher?.readIn(0);
    if (this.#still) void this.#readStill();
  }

  forgetArt(): void {
    this.recogniser.forget();
    this.#watcher?.readIn(0);
  }

  #followPicture(): () => void {
    return effect(() => {
      const [placed, isPractice] = [this.placed.value, this.board.floor.isPractice.value];
      const stopping = new AbortController();
      untracked(() => {
        this.#reader.tell(placed && isPractice ? { status: 'practice' } : undefined);
        if (!placed || isPractice) return;
        const { next } = placed.picture;
        if (!next) return void this.read();
        this.#watcher = new Watcher(placed, this.#reader, this.recogniser, stopping.signal);
        void this.#watcher.run(next);
      });
      return () => {
        for (const work of [stopping, this.#reading]) work.abort();
        [this.#watcher, this.#still] = [undefined, undefined];
        this.#isReading.value = false;
      };
    });
  }

  /** A still picture is read again after a move such as painting. An undo, a shovel or a new floor outdates it. */
  #followFloor(): () => void {
    const { floor } = this.board;
    const progress = () => ({
      id: floor.id.value,
      steps: floor.log.value.floor.steps.length,
      state: floor.state.value,
    });
    let before = untracked(progress);
    return effect(() => {
      const [now, then] = [progress(), before];
      before = now;
      untracked(() => {
        this.#watcher?.readIn(AFTER_MOVE_MS);
        if (!this.#still || this.#isReading.value) return;
        const hasMovedOn =
          now.id !== then.id || now.steps < then.steps || now.state.digs.length > then.state.digs.length;
        if (!hasMovedOn) return void (now.steps > then.steps && this.#readStill());
        this.#still = undefined;
        this.#reader.tell();
        this.options.onOutdated?.();
      });
    });
  }

  async #readStill(): Promise<void> {
    const placed = this.placed.peek();
    if (!placed || this.board.floor.isPractice.peek()) return;
    this.#reading.abort();
    this.#reading = new AbortController();
    const { signal: cancelled } = this.#reading;
    this.#isReading.value = true;
    try {
      const frame =
        this.#still?.frame ?? (await placed.picture.cut(this.recogniser.tiling.peek(), placed.alignment()));
      cancelled.throwIfAborted();
      this.#still = { frame, isFound: placed.isConfirmed };
      await this.#reader.read(this.#still, cancelled);
    } catch (error) {
      if (!cancelled.aborted) this.#reader.tell({ status: 'failed', fault: toFault(error) });
    }
    if (!cancelled.aborted) this.#isReading.value = false;
  }
}
