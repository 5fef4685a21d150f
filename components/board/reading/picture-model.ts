import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import { type KeptAlignment, keptAt } from '../../../engine/board/reading/alignments.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import type { ReadingReport, ReadingStatus, Reply } from '../../../engine/board/watching/status.ts';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import type { Store } from '../../../engine/shared/store.ts';
import { Aligner } from '../lining-up/aligner.ts';
import type { BoardModel } from '../play/model/board-model.ts';
import { BoardLocator, type ReadingServices } from './board-locator.ts';
import type { OpenedPicture, PlacedBoard, Snapshot } from './game-picture.ts';
import { ReadingModel } from './reading-model.ts';

/** The other views of Digspot. One of them at most watches a window, and the rest show what it sees. */
export interface OtherViews {
  /** Undefined until one of them watches. */
  readonly status: ReadonlySignal<ReadingStatus | undefined>;
  reply(reply: Reply): void;
  /** Drops the news that the other view's sharing has ended. */
  dismiss(): void;
  /** Tells them of this view's window, until `stopped` aborts. */
  share(status: ReadonlySignal<ReadingStatus>, onReply: (reply: Reply) => void, stopped: AbortSignal): void;
}

export interface PictureServices extends ReadingServices {
  readonly alignments: Store<KeptAlignment[], KeptAlignment>;
  readonly others: OtherViews;
  openScreenshot(file: Blob): Promise<OpenedPicture>;
  /** Missing where the browser cannot. It gives undefined if the player picks no window. */
  readonly shareWindow?: () => Promise<OpenedPicture | undefined>;
}

/** What the player is doing to a whole picture, in a dialog. */
export type LiningUpTask = { readonly snapshot: Snapshot } & (
  | { readonly name: 'picking'; readonly places: readonly Alignment[] }
  | { readonly name: 'aligning'; readonly aligner: Aligner }
  | { readonly name: 'adjusting'; readonly alignment: Alignment }
);

/** How long a window with no board in it rests between two searches. */
const SEARCH_GAP_MS = 3000;

/** Takes a screenshot or a shared window through finding the board to reading it. */
export class PictureModel {
  readonly #picture = signal<OpenedPicture | undefined>(undefined);
  readonly #placed = signal<PlacedBoard | undefined>(undefined);
  readonly #task = signal<LiningUpTask | undefined>(undefined);
  /** What there is to say while no board is placed. */
  readonly #report = signal<ReadingReport | undefined>(undefined);
  readonly #refusal = signal<Fault | 'watching' | undefined>(undefined);
  #open = new AbortController();
  #latest?: Promise<unknown>;

  readonly reading: ReadingModel;
  /** Why the latest file was not read while a window is watched. */
  readonly refusal: ReadonlySignal<Fault | 'watching' | undefined> = this.#refusal;
  readonly task: ReadonlySignal<LiningUpTask | undefined> = this.#task;
  readonly tiling: ReadonlySignal<Tiling> = computed(() => this.reading.locator.tiling.value);
  /** `elsewhere`: another view watches a window. */
  readonly source: ReadonlySignal<'screenshot' | 'window' | 'elsewhere' | undefined> = computed(() => {
    if (this.#picture.value) return this.#picture.value.next ? 'window' : 'screenshot';
    const elsewhere = this.services.others.status.value;
    return elsewhere && elsewhere.report?.status !== 'ended' ? 'elsewhere' : undefined;
  });
  readonly isWatching: ReadonlySignal<boolean> = computed(
    () => this.source.value === 'window' || this.source.value === 'elsewhere',
  );
  readonly status: ReadonlySignal<ReadingStatus> = computed(() => {
    if (this.#placed.value) return this.reading.status.value;
    const isOwn = this.#picture.value || (this.#report.value && this.source.value !== 'elsewhere');
    const elsewhere = !isOwn && this.services.others.status.value;
    return elsewhere || { report: this.#report.value };
  });

  constructor(
    readonly board: BoardModel,
    private readonly services: PictureServices,
  ) {
    const locator = new BoardLocator(board.floor, services);
    this.reading = new ReadingModel(board, this.#placed, locator, { onOutdated: () => this.close() });
    const shape = computed(() => board.floor.game.value.id + JSON.stringify(this.tiling.value));
    shape.subscribe(() => this.dismiss());
    effect(() => {
      board.isWatched.value = this.isWatching.value && !board.floor.isPractice.value;
    });
    effect(() => {
      const [picture] = [this.#picture.value, shape.value];
      const searching = new AbortController();
      if (picture)
        untracked(() => this.#attempt(() => this.#locate(picture, searching.signal), searching.signal));
      return () => searching.abort();
    });
  }

  get canWatch(): boolean {
    return this.services.shareWindow !== undefined;
  }

  /** A paste may be a slip, and sharing a window again takes several clicks, so no file ends the sharing. */
  async open(file: Blob): Promise<void> {
    const opening = this.services.openScreenshot(file);
    if (!this.isWatching.peek()) return this.#take(opening);
    const refuse = (picture: OpenedPicture): 'watching' => {
      picture.close();
      return 'watching';
    };
    this.#refusal.value = await opening.then(refuse).catch(toFault);
  }

  async watchWindow(): Promise<void> {
    if (this.services.shareWindow) await this.#take(this.services.shareWindow());
  }

  reply(reply: Reply): void {
    if (this.source.peek() === 'elsewhere') this.services.others.reply(reply);
    else this.reading.reply(reply);
  }

  dismiss(): void {
    this.#refusal.value = undefined;
    this.#report.value = undefined;
    if (this.source.peek() !== 'elsewhere') this.services.others.dismiss();
  }

  /** The way out when the board is not found, or the wrong one is. */
  async align(): Promise<void> {
    const snapshot = await this.#picture.peek()?.snapshot();
    if (!snapshot) return;
    const aligner = new Aligner(this.tiling.peek(), (alignment) => this.adjust(snapshot, alignment));
    this.#task.value = { name: 'aligning', snapshot, aligner };
  }

  adjust(snapshot: Snapshot, alignment: Alignment): void {
    this.#task.value = { name: 'adjusting', snapshot, alignment };
  }

  leaveTask(): void {
    if (this.#task.peek()?.name === 'picking') this.close();
    else this.#task.value = undefined;
  }

  place(start: Alignment, { isConfirmed = true, isByHand = false } = {}): void {
    const picture = this.#picture.peek();
    if (!picture) return;
    let alignment = start;
    const move = (to: Alignment, byHand?: true): void => {
      alignment = to;
      this.services.alignments.dispatch({ place: picture.place(), game: this.#game, alignment, byHand });
    };
    if (isConfirmed) move(start, isByHand || undefined);
    batch(() => {
      this.#task.value = undefined;
      this.#placed.value = { picture, isConfirmed, isByHand, alignment: () => alignment, move };
    });
  }

  close(report?: ReadingReport): void {
    const picture = this.#picture.peek();
    this.#open.abort();
    batch(() => {
      for (const part of [this.#picture, this.#placed, this.#task, this.#refusal]) part.value = undefined;
      this.#report.value = report;
    });
    picture?.close();
  }

  async #take(opening: Promise<OpenedPicture | undefined>): Promise<void> {
    this.#latest = opening;
    try {
      const picture = await opening;
      if (!picture || opening !== this.#latest) return picture?.close();
      this.close();
      this.#open = new AbortController();
      const { signal: closed } = this.#open;
      this.#picture.value = picture;
      if (picture.next) this.services.others.share(this.status, (reply) => this.reply(reply), closed);
      void picture.ended?.then(() => closed.aborted || this.close({ status: 'ended' }));
    } catch (error) {
      if (opening === this.#latest) this.close({ status: 'failed', fault: toFault(error) });
    }
  }

  async #attempt(work: () => Promise<void>, cancelled: AbortSignal): Promise<void> {
    await work().catch(
      (error) => cancelled.aborted || this.close({ status: 'failed', fault: toFault(error) }),
    );
  }

  /** A window is searched until it shows a board, or the player lines one up. */
  async #locate(picture: OpenedPicture, cancelled: AbortSignal): Promise<void> {
    batch(() => {
      for (const part of [this.#placed, this.#task]) part.value = undefined;
      this.#report.value = { status: 'searching' };
    });
    const isWanted = (): boolean => !cancelled.aborted && !this.#placed.peek();
    while (isWanted()) {
      const kept = keptAt(this.services.alignments.state.peek(), picture.place(), this.#game);
      const { places } = await this.reading.locator.locate(picture, kept?.alignment);
      const snapshot = places.length > 1 && (await picture.snapshot());
      if (!isWanted()) return;
      if (snapshot) {
        this.#task.value = { name: 'picking', snapshot, places };
        return;
      }
      const place = places.at(0) ?? kept?.alignment;
      const isByHand = place === kept?.alignment && kept?.byHand;
      if (place) return this.place(place, { isConfirmed: places.length > 0, isByHand });
      this.#report.value = { status: 'missing' };
      if (!picture.next) return;
      for (
        const until = Date.now() + SEARCH_GAP_MS;
        isWanted() && (Date.now() < until || this.#task.peek());
      ) {
        const isFrozen = (await picture.next()) === 'frozen';
        if (isWanted()) this.#report.value = { status: isFrozen ? 'frozen' : 'missing' };
      }
    }
  }

  get #game(): string {
    return this.board.floor.game.peek().id;
  }
}
