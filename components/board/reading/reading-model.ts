import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { replay } from '../../../engine/board/game/reduce.ts';
import { isSameCover } from '../../../engine/board/game/tile.ts';
import type { Frame } from '../../../engine/board/reading/frame.ts';
import type { Lesson } from '../../../engine/board/reading/learn.ts';
import { type Looks, type LooksCommand, looksOf } from '../../../engine/board/reading/learned-art.ts';
import { marksOf, rulesOf, tilingOf } from '../../../engine/board/reading/marks.ts';
import { readingMove, showsOtherFloor, showsSameFloor } from '../../../engine/board/reading/reading-move.ts';
import type { Recognition, Scene, Sight } from '../../../engine/board/reading/recognise.ts';
import { count } from '../../../engine/board/reading/statistics.ts';
import type { Look } from '../../../engine/board/reading/tile-art.ts';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import type { Job } from '../../../engine/shared/job.ts';
import type { Store } from '../../../engine/shared/store.ts';
import type { FloorModel } from '../play/model/floor-model.ts';
import { type FrameSource, framesOf } from './frame-source.ts';
import { createTeacher, type Teach } from './teacher.ts';

export interface ReadingServices {
  readonly looks: Store<Looks, LooksCommand>;
  readonly learn: Job<Lesson, Look | null>;
  readonly recognise: Job<Scene, Recognition>;
  /** Stops all work, for a view that closes while its page lives on. */
  readonly closed?: AbortSignal;
}

type Refusal =
  Exclude<Recognition['status'], 'read'> | 'otherFloor' | 'oldFloor' | 'practice' | 'unwatchable';

/** How the latest reading ended. Only `read` has changed the floor. */
export type ReadingReport =
  | { readonly status: 'read'; readonly changed: number }
  | { readonly status: Refusal | 'learned' }
  | { readonly status: 'failed'; readonly fault: Fault };

/** Reads the floor from a picture, once or continuously, and learns its art from the player's marks. */
export class ReadingModel {
  readonly #report = signal<ReadingReport | undefined>(undefined);
  readonly #isReading = signal(false);
  readonly #teach: Teach;
  #reading = new AbortController();

  readonly report: ReadonlySignal<ReadingReport | undefined> = this.#report;
  readonly isReading: ReadonlySignal<boolean> = this.#isReading;
  readonly isWatching = signal(false);
  /** What has been learned of this game's art. */
  readonly looks: ReadonlySignal<Look[]> = computed(() =>
    looksOf(this.services.looks.state.value, this.floor.game.value.id),
  );

  /** `source` is undefined while no board is lined up. */
  constructor(
    readonly floor: FloorModel,
    private readonly source: ReadonlySignal<FrameSource | undefined>,
    private readonly services: ReadingServices,
  ) {
    const lessons = signal(0);
    this.#teach = createTeacher(floor, source, services, () => {
      if (this.report.peek()?.status === 'unfamiliar') this.#report.value = { status: 'learned' };
      lessons.value++;
    });
    // A reading speaks of one floor and one picture.
    const stopFollowing = effect(() => {
      void [floor.id.value, source.value];
      this.dismiss();
      return () => this.#reading.abort();
    });
    // A new floor or a new example is a reason to look again, even at a picture that has not moved.
    const stopWatching = effect(() => {
      void [floor.id.value, lessons.value];
      const from = this.isWatching.value ? source.value : undefined;
      const work = new AbortController();
      if (from) untracked(() => this.#attempt(work.signal, () => this.#watch(from, work.signal)));
      return () => work.abort();
    });
    for (const stop of [stopFollowing, stopWatching]) services.closed?.addEventListener('abort', stop);
  }

  /** "Read board". */
  async read(): Promise<void> {
    const from = this.source.peek();
    this.#isReading.value = from !== undefined;
    if (!from) return;
    this.#reading.abort();
    this.#reading = new AbortController();
    const { signal: cancelled } = this.#reading;
    await this.#attempt(cancelled, async () => {
      const frame = await from.grab(tilingOf(this.floor.game.peek()));
      await this.#teach(frame, cancelled);
      await this.#readFrame(frame, cancelled);
    });
    if (cancelled === this.#reading.signal) this.#isReading.value = false;
  }

  /** For a picture that shows another floor. */
  readNextFloor(): Promise<void> {
    this.#isReading.value = true;
    this.floor.send('next');
    return this.read();
  }

  dismiss(): void {
    this.#report.value = undefined;
  }

  forgetLooks(): void {
    this.services.looks.dispatch({ type: 'forget', game: this.floor.game.peek().id });
    this.dismiss();
  }

  async #attempt(cancelled: AbortSignal, work: () => Promise<void>): Promise<void> {
    try {
      if (this.floor.isPractice.peek()) this.#stop({ status: 'practice' });
      else await work();
    } catch (error) {
      if (!cancelled.aborted) this.#stop({ status: 'failed', fault: toFault(error) });
    }
  }

  #stop(report: ReadingReport): void {
    this.#report.value = report;
    this.isWatching.value = false;
  }

  async #watch(from: FrameSource, stopped: AbortSignal): Promise<void> {
    for await (const { frame, settled } of framesOf(from, tilingOf(this.floor.game.peek()), stopped)) {
      if (settled?.changed) await this.#readFrame(frame, stopped, settled.restless);
    }
    if (!stopped.aborted) this.#stop({ status: 'unwatchable' });
  }

  /** Only Watch has `restless` tiles. */
  async #readFrame(frame: Frame, cancelled: AbortSignal, restless?: readonly number[]): Promise<void> {
    const state = this.floor.state.peek();
    const scene = { tiling: tilingOf(state.game), frame, rules: rulesOf(state), looks: this.looks.peek() };
    const seen = await this.services.recognise(scene, { signal: cancelled });
    cancelled.throwIfAborted();
    batch(() => {
      if (seen.status !== 'read') this.#report.value = seen;
      else if (restless && this.#lagsBehind(seen.sights)) this.#report.value = { status: 'oldFloor' };
      else
        this.#report.value = this.#apply(
          seen.sights.map((sight, tile) => (restless?.includes(tile) ? 'unsure' : sight)),
        );
    });
  }

  /** The player has moved on to a new floor, and the game not yet. */
  #lagsBehind(sights: readonly Sight[]): boolean {
    const { game, past } = this.floor.table.peek();
    const previous = past.at(-1);
    const isWhole = this.floor.state.peek().tiles.every(({ hits }) => hits > 0);
    return isWhole && previous !== undefined && showsSameFloor(marksOf(replay(game, previous)), sights);
  }

  #apply(sights: readonly Sight[]): ReadingReport {
    const before = this.floor.state.peek();
    if (showsOtherFloor(marksOf(before), sights)) return { status: 'otherFloor' };
    this.floor.play([readingMove(before, sights)]);
    const after = this.floor.state.peek().tiles;
    return {
      status: 'read',
      changed: count(after, (tile, index) => !isSameCover(tile, before.tiles[index])),
    };
  }
}
