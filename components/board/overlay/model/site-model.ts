import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Game } from '../../../../engine/board/game/game.ts';
import { rebase } from '../../../../engine/board/overlay/boxes.ts';
import { type Box, boundsOf, type Point } from '../../../../engine/board/position/geometry.ts';
import { type Alignment, boxOnScreen, tileAt, toScreen } from '../../../../engine/board/reading/alignment.ts';
import {
  type BackdropName,
  type KeptAlignment,
  keptAt,
} from '../../../../engine/board/reading/alignments.ts';
import { tilingOf } from '../../../../engine/board/reading/marks.ts';
import { centresOf, type Tiling } from '../../../../engine/board/reading/tiling.ts';
import type { Store } from '../../../../engine/shared/store.ts';
import { Aligner } from '../../reading/aligner.ts';
import type { GamePage } from './game-page.ts';

export type AlignmentsStore = Store<KeptAlignment[], KeptAlignment>;

type Change = Partial<Pick<KeptAlignment, 'alignment' | 'backdrop' | 'controls'>>;

/** Where the board and the controls lie on this site, and the ways of changing that. */
export class SiteModel {
  readonly #task = signal<'aligning' | 'adjusting' | undefined>(undefined);
  /** What a drag has changed so far. It is stored once the drag ends. */
  readonly #draft = signal<Change>({});
  readonly #kept = computed(() => keptAt(this.store.state.value, this.page.site, this.game.value.id));

  readonly tiling: ReadonlySignal<Tiling> = computed(() => tilingOf(this.game.value));
  readonly alignment: ReadonlySignal<Alignment | undefined> = computed(
    () => this.#draft.value.alignment ?? this.#kept.value?.alignment,
  );
  /** Undefined if the board lies on no picture, but on the page itself. */
  readonly backdrop: ReadonlySignal<BackdropName | undefined> = computed(() => this.#kept.value?.backdrop);
  readonly controls: ReadonlySignal<Point | undefined> = computed(
    () => this.#draft.value.controls ?? this.#kept.value?.controls,
  );
  /** `lost`: the board is lined up, but the page does not show its picture now. */
  readonly stage: ReadonlySignal<'aligning' | 'lost' | 'adjusting' | 'playing'> = computed(() => {
    if (!this.alignment.value || this.#task.value === 'aligning') return 'aligning';
    return this.page.picture.value ? (this.#task.value ?? 'playing') : 'lost';
  });
  /** Its clicks are places in the viewport, so it starts again when the page scrolls. */
  readonly aligner: ReadonlySignal<Aligner> = computed(() => {
    void [this.page.scroll.value, this.stage.value];
    return new Aligner(this.tiling.value, (alignment) => this.#settle(alignment));
  });
  /** The board's bounds on screen, while it is shown. */
  readonly board: ReadonlySignal<Box | undefined> = computed(() => {
    const [alignment, picture] = [this.alignment.value, this.page.picture.value];
    if (!alignment || !picture || this.stage.value === 'aligning') return undefined;
    return boxOnScreen(alignment, picture, boundsOf(this.tiling.value.look, this.tiling.value.cells));
  });

  constructor(
    private readonly game: ReadonlySignal<Game>,
    private readonly page: GamePage,
    private readonly store: AlignmentsStore,
    closed: AbortSignal,
  ) {
    closed.addEventListener(
      'abort',
      effect(() => page.track(this.backdrop.value)),
    );
  }

  tileAt(point: Point): number | undefined {
    const [alignment, picture] = [this.alignment.value, this.page.picture.value];
    return alignment && picture && tileAt(this.tiling.value, alignment, picture, point);
  }

  begin(task: 'aligning' | 'adjusting'): void {
    this.#task.value = task;
  }

  finish(): void {
    this.#task.value = undefined;
  }

  /** Moves or scales the board, until `keep` stores that. */
  adjust(change: (alignment: Alignment, picture: Box) => Alignment): void {
    const [alignment, picture] = [this.alignment.value, this.page.picture.value];
    if (alignment && picture) this.#change({ alignment: change(alignment, picture) });
  }

  moveControls(controls: Point): void {
    this.#change({ controls });
  }

  /** Stores what has been moved. Before the board is lined up, the controls' place waits for that. */
  keep(): void {
    const alignment = this.alignment.value;
    if (!alignment) return;
    const entry = { ...this.#kept.value, ...this.#draft.value, alignment };
    batch(() => {
      this.store.dispatch({ ...entry, place: this.page.site, game: this.game.value.id });
      this.#draft.value = {};
    });
  }

  #change(change: Change): void {
    this.#draft.value = { ...this.#draft.value, ...change };
  }

  /** The clicks were taken on the whole viewport. Only now is it known which picture they were meant for. */
  #settle(inViewport: Alignment): void {
    const viewport = this.page.viewport.value;
    const centres = centresOf(this.tiling.value).map((centre) => toScreen(inViewport, viewport, centre));
    const clicked = this.aligner.value.anchors.map(({ tile }) => centres[tile]);
    batch(() => {
      const { backdrop, picture } = this.page.pick(clicked);
      this.#change({ backdrop, alignment: rebase(inViewport, viewport, picture) });
      this.keep();
      this.finish();
    });
  }
}
