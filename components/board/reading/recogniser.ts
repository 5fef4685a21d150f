import { computed, type ReadonlySignal } from '@preact/signals';
import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import {
  type ArtCommand,
  artsOf,
  type LearnedArt,
  type TileArt,
} from '../../../engine/board/reading/art-store.ts';
import type { Frame } from '../../../engine/board/reading/frame.ts';
import type { FrameToLearn } from '../../../engine/board/reading/learn-art.ts';
import { coverLabels, labelOn, tilingOf } from '../../../engine/board/reading/marks.ts';
import type { FrameReading, FrameToRead, Sight } from '../../../engine/board/reading/read-frame.ts';
import { isBroken, type TileLabel } from '../../../engine/board/reading/tile-art.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import { isSamePlace } from '../../../engine/board/watching/game-boards.ts';
import { type LastSeen, remember, replacedTiles } from '../../../engine/board/watching/last-seen.ts';
import type { Observation } from '../../../engine/board/watching/observation.ts';
import type { Job } from '../../../engine/shared/job.ts';
import { count } from '../../../engine/shared/statistics.ts';
import type { Store } from '../../../engine/shared/store.ts';
import type { FloorModel } from '../play/model/floor-model.ts';
import type { GamePicture } from './game-picture.ts';
import type { ReadingStatus, Reply } from './reading-status.ts';

export interface ReadingServices {
  readonly art: Store<LearnedArt, ArtCommand>;
  readonly learn: Job<FrameToLearn, TileArt | null>;
  readonly read: Job<FrameToRead, FrameReading>;
}

type Labels = (TileLabel | null)[];

/** A remembered place where this share of the tiles is known holds a board, even if none was found there. */
const LEAST_KNOWN_SHARE = 0.8;

/** More covers than this change only when the light does. */
const MOST_IMPOSTORS = 4;

/** Says what a game's frames show, by its learned art and by what the floor in play has shown so far. */
export class Recogniser {
  readonly tiling: ReadonlySignal<Tiling> = computed(() => tilingOf(this.floor.game.value));
  readonly arts: ReadonlySignal<TileArt[]> = computed(() =>
    artsOf(this.services.art.state.value, this.floor.game.value.id),
  );

  #memory?: { readonly floor: string; readonly last: LastSeen };
  /** What has been taught on one frame. It holds there even while too little is learned to know the art. */
  #lesson?: LastSeen;
  /** The player has said that a cover which changed its looks is still that cover, as under a highlight. */
  #coversChange = false;

  constructor(
    private readonly floor: FloorModel,
    private readonly services: ReadingServices,
  ) {}

  /** The places where the board may lie. `kept`, where it lay before, wins unless another suits the art better. */
  async locate(picture: GamePicture, kept?: Alignment): Promise<{ places: Alignment[]; isFound: boolean }> {
    const tiling = this.tiling.peek();
    const found = await picture.find(tiling);
    if (!kept) return { places: found, isFound: found.length > 0 };
    if (found.some((each) => isSamePlace(tiling, each, kept))) return { places: [kept], isFound: true };
    const atKept = await this.#knownShare(picture, kept);
    const isBest =
      atKept >= LEAST_KNOWN_SHARE &&
      (await Promise.all(found.map((each) => this.#knownShare(picture, each)))).every(
        (share) => share <= atKept,
      );
    return isBest ? { places: [kept], isFound: true } : { places: found, isFound: found.length > 0 };
  }

  async #knownShare(picture: GamePicture, alignment: Alignment): Promise<number> {
    const [tiling, arts] = [this.tiling.peek(), this.arts.peek()];
    // A place that is out of view shows nothing known.
    const frame = arts.length > 0 ? await picture.cut(tiling, alignment).catch(() => undefined) : undefined;
    const seen = frame && (await this.services.read({ tiling, frame, arts }, {}));
    if (seen?.status !== 'read') return 0;
    return count(seen.sights, (sight) => sight !== 'unsure') / seen.sights.length;
  }

  /** What the frame shows, or why it shows no board. */
  async observe(
    { frame, restless }: { frame: Frame; restless?: readonly number[] },
    signal: AbortSignal,
  ): Promise<Observation | 'blank' | 'dimmed' | 'covered'> {
    const [tiling, arts, covers] = [
      this.tiling.peek(),
      this.arts.peek(),
      coverLabels(this.floor.state.peek()),
    ];
    const last =
      this.#memory?.floor === this.floor.id.peek()
        ? { frame: this.#memory.last.frame, labels: this.earlier() }
        : undefined;
    const seen = await this.services.read({ tiling, frame, arts, covers, last }, { signal });
    signal.throwIfAborted();
    if (seen.status !== 'read' && seen.status !== 'unfamiliar') return seen.status;
    const read = seen.status === 'read' ? seen : undefined;
    const taught = this.#lesson?.frame === frame ? this.#lesson.labels : [];
    const replaced = last && read ? replacedTiles(tiling, last, frame) : [];
    // A hole or an item may pass for a cover of another colour, but a cover does not turn into one.
    const impostors = replaced.filter(
      (tile) => !isBroken(read?.sights[tile] ?? 'empty') && read?.sights[tile] === last?.labels[tile],
    );
    const isSuspect = restless && !this.#coversChange && impostors.length <= MOST_IMPOSTORS;
    const suspects = isSuspect ? impostors : [];
    const sights = tiling.cells.map((_, tile): Sight => {
      if (restless?.includes(tile)) return 'unsure';
      return taught[tile] ?? (read && !suspects.includes(tile) ? read.sights[tile] : 'unsure');
    });
    const isOpen = (tile: number): boolean => sights[tile] === 'unsure' && !restless?.includes(tile);
    return {
      sights,
      groups: [...seen.groups, ...suspects.map((tile) => [tile])]
        .map((group) => group.filter(isOpen))
        .filter((group) => group.length > 0),
      strange: (read?.strange ?? [...sights.keys()]).filter(isOpen),
      replaced: replaced.filter(isOpen),
      known: read?.known ?? [],
      earlier: this.earlier(),
      clicks: [],
      isLive: restless !== undefined,
    };
  }

  /** What each tile of this floor showed when it was last read. A find that the player declined is forgotten. */
  earlier(): Labels {
    const state = this.floor.state.peek();
    const labels = this.#memory?.floor === this.floor.id.peek() ? this.#memory.last.labels : [];
    return state.tiles.map(({ origin }, tile) => {
      const isDeclined = labels[tile] === 'treasure' && origin === 'set' && labelOn(state, tile) === 'empty';
      return isDeclined ? null : (labels[tile] ?? null);
    });
  }

  remember(frame: Frame, sights: readonly Sight[]): void {
    const floor = this.floor.id.peek();
    const before = this.#memory?.floor === floor ? this.#memory.last : undefined;
    const labels = sights.map((sight) => (sight === 'unsure' ? null : sight));
    this.#memory = { floor, last: remember(this.tiling.peek(), before, { frame, labels }) };
  }

  learnAnswer(
    { frame, question, report }: ReadingStatus,
    { label, isForAll }: Extract<Reply, { type: 'label' }>,
    signal: AbortSignal,
  ): Promise<void> | undefined {
    if (!frame || !question) return undefined;
    this.#coversChange ||= question.tiles.some((tile) => this.earlier()[tile] === label);
    if (question.kind === 'disputed') [this.#memory, this.#lesson] = [undefined, undefined];
    const tiles = isForAll && report?.status === 'read' ? report.unclear : question.tiles;
    const labels = this.tiling.peek().cells.map((_, tile) => (tiles.includes(tile) ? label : null));
    // The picture may have moved on since the question. A tile that has not changed keeps the answer.
    this.remember(
      frame,
      labels.map((each) => each ?? 'unsure'),
    );
    return this.learn(frame, labels, signal, true);
  }

  async learn(frame: Frame, news: Labels, signal: AbortSignal, overrule = false): Promise<void> {
    const game = this.floor.game.peek().id;
    const taught = this.#lesson?.frame === frame ? this.#lesson.labels : [];
    const labels = news.map((label, tile) => label ?? taught[tile] ?? null);
    this.#lesson = { frame, labels };
    const lesson = { tiling: this.tiling.peek(), arts: this.arts.peek(), frame, labels, overrule };
    const art = await this.services.learn(lesson, { signal });
    signal.throwIfAborted();
    if (art) this.services.art.dispatch({ type: 'keep', game, art });
  }

  forget(): void {
    [this.#memory, this.#lesson] = [undefined, undefined];
    this.services.art.dispatch({ type: 'forget', game: this.floor.game.peek().id });
  }
}
