import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import { createSettler } from '../../../engine/board/watching/settle.ts';
import { toFault } from '../../../engine/shared/errors.ts';
import { least } from '../../../engine/shared/statistics.ts';
import type { FloorReader, Glimpse } from './floor-reader.ts';
import type { PlacedBoard, StreamState } from './game-picture.ts';
import type { Recogniser } from './recogniser.ts';

/**
 * A search costs as much as some twenty readings, so searches for a lost board grow rarer, and rarer still
 * while the board's old place stays as the last search saw it.
 */
const SEARCH_GAP_MS = { first: 2500, most: 8000, unchanged: 20_000 };
/** A game needs a moment to lay itself out at a new size. */
const RESIZE_MS = 600;
/** A picture that has moved for this long is no board. */
const MOST_MOTION_MS = 4000;

/** Follows a stream: reads it whenever it has come to rest, and looks for the board again when it is lost. */
export class Watcher {
  readonly #settle: ReturnType<typeof createSettler>;
  #glimpse?: Glimpse;
  #lastSearched?: Glimpse;
  #isFound: boolean | undefined;
  #isResized = false;
  #restedAt = Date.now();
  #readAt = 0;
  #searchAt = Infinity;
  #searchGap = SEARCH_GAP_MS.first;

  constructor(
    private readonly placed: PlacedBoard,
    private readonly reader: FloorReader,
    private readonly recogniser: Recogniser,
    private readonly stopped: AbortSignal,
  ) {
    this.#settle = createSettler(recogniser.tiling.peek());
    this.#isFound = placed.isConfirmed || undefined;
  }

  /** Reads again after this time, even if the picture has not changed. */
  readIn(delay: number): void {
    this.#readAt = Date.now() + delay;
  }

  async run(next: () => Promise<StreamState>): Promise<void> {
    for (let state: StreamState = 'running'; !this.stopped.aborted; state = await next()) {
      try {
        await this.#step(state);
      } catch (error) {
        if (this.stopped.aborted) return;
        const fault = toFault(error);
        this.reader.tell({ status: 'failed', fault });
        this.#lose();
      }
    }
  }

  async #step(state: StreamState): Promise<void> {
    if (state === 'frozen') {
      [this.#readAt, this.#restedAt] = [0, Date.now()];
      return this.reader.tell({ status: 'frozen' });
    }
    if (state === 'resized') [this.#isResized, this.#searchAt] = [true, Date.now() + RESIZE_MS];
    if (Date.now() >= this.#searchAt) await this.#search();
    if (this.#isResized) return;

    const frame = await this.placed.picture.cut(this.recogniser.tiling.peek(), this.placed.alignment());
    this.stopped.throwIfAborted();
    const settled = this.#settle(frame, Date.now());
    if (!settled) {
      if (Date.now() < this.#restedAt + MOST_MOTION_MS) return;
      this.reader.tell({ status: 'lost' });
      return this.#lose();
    }
    this.#restedAt = Date.now();
    if (settled.changed || !this.#glimpse) this.#glimpse = { frame, restless: settled.restless };
    else if (Date.now() < this.#readAt) return;
    this.#readAt = Infinity;
    await this.#read(this.#glimpse);
  }

  async #read(glimpse: Glimpse): Promise<void> {
    const clarity = await this.reader.read({ ...glimpse, isFound: this.#isFound }, this.stopped);
    if (clarity === 'doubtful' && this.#isFound === undefined) this.#searchAt = 0;
    else if (clarity === 'hidden' || (clarity === 'doubtful' && !this.#isFound))
      this.#searchLater(glimpse === this.#lastSearched ? SEARCH_GAP_MS.unchanged : this.#searchGap);
    else [this.#searchAt, this.#searchGap] = [Infinity, SEARCH_GAP_MS.first];
    if (clarity !== 'doubtful') this.#isFound = undefined;
  }

  #lose(): void {
    [this.#isFound, this.#readAt] = [undefined, Date.now() + SEARCH_GAP_MS.first];
    this.#searchLater(this.#searchGap);
  }

  #searchLater(gap: number): void {
    this.#searchAt = Math.min(this.#searchAt, Date.now() + gap);
  }

  async #search(): Promise<void> {
    [this.#searchAt, this.#isResized, this.#lastSearched] = [Infinity, false, this.#glimpse];
    this.#searchGap = Math.min(SEARCH_GAP_MS.most, 1.5 * this.#searchGap);
    const before = this.placed.alignment();
    const { places, isFound } = await this.recogniser.locate(this.placed.picture, before);
    this.stopped.throwIfAborted();
    // Of two boards, the player has already picked one.
    const nearest = least(places, (place) => Math.hypot(place.x - before.x, place.y - before.y));
    if (nearest && nearest !== before) this.#moveTo(nearest);
    [this.#isFound, this.#readAt, this.#restedAt] = [isFound, 0, Date.now()];
  }

  #moveTo(alignment: Alignment): void {
    this.#glimpse = undefined;
    this.placed.move(alignment);
  }
}
