import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import { alignmentAt, type KeptAlignment } from '../../../engine/board/reading/alignments.ts';
import { tilingOf } from '../../../engine/board/reading/marks.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import type { Store } from '../../../engine/shared/store.ts';
import type { FloorModel } from '../play/model/floor-model.ts';
import { Aligner } from './aligner.ts';
import type { FrameSource, Screenshot } from './frame-source.ts';
import { ReadingModel, type ReadingServices } from './reading-model.ts';

export interface ScreenshotServices extends ReadingServices {
  readonly alignments: Store<KeptAlignment[], KeptAlignment>;
  openScreenshot(file: Blob): Promise<Screenshot>;
}

export type ScreenshotStage = { readonly picture: Screenshot } & (
  | { readonly name: 'aligning'; readonly aligner: Aligner }
  | { readonly name: 'adjusting' | 'shown'; readonly alignment: Alignment }
);

/** Takes a screenshot through lining up to reading, and keeps it on show for as long as it is true. */
export class ScreenshotModel {
  readonly #stage = signal<ScreenshotStage | undefined>(undefined);
  #latest?: Blob;

  readonly stage: ReadonlySignal<ScreenshotStage | undefined> = this.#stage;
  /** Why the latest file could not be opened. */
  readonly fault = signal<Fault | undefined>(undefined);
  readonly tiling: ReadonlySignal<Tiling> = computed(() => tilingOf(this.floor.game.value));
  readonly reading: ReadingModel;

  constructor(
    private readonly floor: FloorModel,
    private readonly services: ScreenshotServices,
  ) {
    this.reading = new ReadingModel(
      floor,
      computed(() => sourceOf(this.stage.value)),
      services,
    );
    this.#closeWhenOutdated();
  }

  /** A screenshot of a shape that has been lined up before is read at once. */
  async open(file: Blob): Promise<void> {
    this.#latest = file;
    try {
      const picture = await this.services.openScreenshot(file);
      if (file !== this.#latest) return picture.close();
      this.close();
      const alignment = alignmentAt(this.services.alignments.state.peek(), placeOf(picture), this.#game);
      if (!alignment) return this.align(picture);
      this.#stage.value = { name: 'shown', picture, alignment };
      await this.reading.read();
    } catch (error) {
      if (file === this.#latest) this.fault.value = toFault(error);
    }
  }

  align(picture: Screenshot): void {
    const aligner = new Aligner(this.tiling.peek(), (alignment) => this.adjust(picture, alignment));
    this.#stage.value = { name: 'aligning', picture, aligner };
  }

  adjust(picture: Screenshot, alignment: Alignment): void {
    this.#stage.value = { name: 'adjusting', picture, alignment };
  }

  read(picture: Screenshot, alignment: Alignment): Promise<void> {
    this.services.alignments.dispatch({ place: placeOf(picture), game: this.#game, alignment });
    this.#stage.value = { name: 'shown', picture, alignment };
    return this.reading.read();
  }

  close(): void {
    this.stage.peek()?.picture.close();
    batch(() => {
      this.#stage.value = undefined;
      this.fault.value = undefined;
      this.reading.dismiss();
    });
  }

  /**
   * On another floor or after a shovel the picture would teach the wrong things. While it still has tiles to
   * be named, though, a shovel is how the player says that one is dug.
   */
  #closeWhenOutdated(): void {
    let before = { id: this.floor.id.peek(), state: this.floor.state.peek() };
    effect(() => {
      const now = { id: this.floor.id.value, state: this.floor.state.value };
      const status = this.reading.report.peek()?.status;
      const isLesson = before.state.unsure.length > 0 || status === 'unfamiliar' || status === 'learned';
      const isOutdated =
        now.id !== before.id || (now.state.digs.length > before.state.digs.length && !isLesson);
      before = now;
      if (isOutdated && !this.reading.isReading.peek()) this.close();
    });
  }

  get #game(): string {
    return this.floor.game.peek().id;
  }
}

function placeOf({ width, height }: Screenshot): string {
  return `screenshot ${(width / height).toFixed(2)}`;
}

function sourceOf(stage: ScreenshotStage | undefined): FrameSource | undefined {
  if (stage?.name !== 'shown') return undefined;
  const peek = (tiling: Tiling) => stage.picture.cut(tiling, stage.alignment);
  return { peek, grab: async (tiling) => peek(tiling) };
}
