import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Game } from '../../../../engine/board/game/game.ts';
import { boxAround, rebase } from '../../../../engine/board/overlay/boxes.ts';
import { type Box, boundsOf, type Point } from '../../../../engine/board/position/geometry.ts';
import {
  type Alignment,
  boxOnScreen,
  moveAlignment,
  tileAt,
  toScreen,
} from '../../../../engine/board/reading/alignment.ts';
import {
  type BackdropName,
  type KeptAlignment,
  keptAt,
} from '../../../../engine/board/reading/alignments.ts';
import { anchorsOf } from '../../../../engine/board/reading/fit-alignment.ts';
import { centresOf, type Tiling } from '../../../../engine/board/reading/tiling.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';
import type { Store } from '../../../../engine/shared/store.ts';
import { Aligner } from '../../lining-up/aligner.ts';
import type { BoardLocator } from '../../reading/board-locator.ts';
import type { PlacedBoard } from '../../reading/game-picture.ts';
import type { GamePage } from './game-page.ts';

export type AlignmentsStore = Store<KeptAlignment[], KeptAlignment>;

type Change = Partial<Pick<KeptAlignment, 'alignment' | 'byHand' | 'backdrop' | 'controls'>>;

type SiteTask = 'searching' | 'picking' | 'aligning' | 'adjusting';

/** Where the board and the controls lie on this site, and the ways of changing that. */
export class SiteModel {
  readonly #task = signal<SiteTask | undefined>(undefined);
  /** The game whose board has been found or lined up since the overlay was opened. */
  readonly #confirmed = signal<string | undefined>(undefined);
  readonly #found = signal<{ places: readonly Alignment[]; scroll: Point; fault?: Fault } | undefined>(
    undefined,
  );
  readonly #gameId = computed(() => this.game.value.id);
  #searches = 0;
  /** What a drag has changed so far. It is stored once the drag ends. */
  readonly #draft = signal<Change>({});
  readonly #kept = computed(() => keptAt(this.store.state.value, this.page.site, this.game.value.id));

  readonly tiling: ReadonlySignal<Tiling> = computed(() => this.locator.tiling.value);
  readonly alignment: ReadonlySignal<Alignment | undefined> = computed(() => {
    // A site has many pictures of one shape, so on a picture the board has to be found each time.
    const isUsable = this.backdrop.value?.tag !== 'img' || this.#confirmed.value === this.game.value.id;
    return this.#draft.value.alignment ?? (isUsable ? this.#kept.value?.alignment : undefined);
  });
  /** The latest search found no board. */
  readonly isMissing: ReadonlySignal<boolean> = computed(() => this.#found.value?.places.length === 0);
  /** Why the latest search could not look at the tab. */
  readonly fault: ReadonlySignal<Fault | undefined> = computed(() => this.#found.value?.fault);
  /** The boards to pick from, in fractions of the viewport. */
  readonly choices: ReadonlySignal<Alignment[]> = computed(() => {
    const { places = [], scroll: then = this.page.scroll.value } = this.#found.value ?? {};
    const { x, y } = this.page.scroll.value;
    return places.map((place) =>
      moveAlignment(place, this.page.viewport.value, { x: then.x - x, y: then.y - y }),
    );
  });
  /** Undefined if the board lies on no picture, but on the page itself. */
  readonly backdrop: ReadonlySignal<BackdropName | undefined> = computed(() => this.#kept.value?.backdrop);
  readonly controls: ReadonlySignal<Point | undefined> = computed(
    () => this.#draft.value.controls ?? this.#kept.value?.controls,
  );
  /** `lost`: the board is lined up, but the page does not show its picture now. */
  readonly stage: ReadonlySignal<SiteTask | 'lost' | 'playing'> = computed(() => {
    const task = this.#task.value;
    if (task && task !== 'adjusting') return task;
    if (!this.alignment.value) return 'aligning';
    return this.page.picture.value ? (task ?? 'playing') : 'lost';
  });
  /** The board to read, while it is played. */
  readonly placed: ReadonlySignal<PlacedBoard | undefined> = computed(() => {
    const [game, stage, start] = [this.#gameId.value, this.stage.value, this.alignment.peek()];
    if (stage !== 'playing' || !start) return undefined;
    return {
      picture: this.page.backdrop,
      isByHand: this.#kept.peek()?.byHand,
      isConfirmed: this.#confirmed.value === game,
      alignment: () => this.alignment.peek() ?? start,
      move: (alignment) => {
        this.#change({ alignment });
        this.keep();
      },
    };
  });
  /** Its clicks are places in the viewport, so it starts again when the page scrolls. */
  readonly aligner: ReadonlySignal<Aligner> = computed(() => {
    void [this.page.scroll.value, this.stage.value];
    return new Aligner(this.tiling.value, (alignment) => this.placeBoard(alignment, true));
  });
  /** The board's bounds on screen, while it is shown. */
  readonly board: ReadonlySignal<Box | undefined> = computed(() => {
    const [alignment, picture] = [this.alignment.value, this.page.picture.value];
    if (!alignment || !picture || !['playing', 'adjusting'].includes(this.stage.value)) return undefined;
    return boxOnScreen(alignment, picture, boundsOf(this.tiling.value.look, this.tiling.value.cells));
  });
  /** What the controls must not hide: the board, or all the boards to pick from. */
  readonly keepClear: ReadonlySignal<Box | undefined> = computed(() => {
    if (this.stage.value !== 'picking') return this.board.value;
    const bounds = boundsOf(this.tiling.value.look, this.tiling.value.cells);
    return boxAround(this.choices.value.map((place) => boxOnScreen(place, this.page.viewport.value, bounds)));
  });

  constructor(
    private readonly game: ReadonlySignal<Game>,
    private readonly page: GamePage,
    private readonly store: AlignmentsStore,
    private readonly locator: BoardLocator,
    private readonly closed: AbortSignal,
  ) {
    const stops = [
      effect(() => page.track(this.backdrop.value)),
      effect(() => {
        void this.#gameId.value;
        untracked(() => (this.alignment.value ? this.finish() : void this.search(this.#keptInView())));
      }),
    ];
    for (const stop of stops) closed.addEventListener('abort', stop);
  }

  /** Looks for the board in all that the tab shows. If there is none, the player lines it up. */
  async search(kept?: Alignment): Promise<void> {
    this.#task.value = 'searching';
    const [scroll, search] = [this.page.scroll.peek(), ++this.#searches];
    const found = await this.locator
      .locate(this.page.view, kept)
      .catch((error) => ({ places: [], fault: toFault(error) }));
    if (search !== this.#searches || this.closed.aborted) return;
    const { places } = found;
    batch(() => {
      this.#found.value = { ...found, scroll };
      if (places.length === 1) this.placeBoard(this.choices.value[0]);
      else this.#task.value = places.length > 1 ? 'picking' : 'aligning';
    });
  }

  #keptInView(): Alignment | undefined {
    const [kept, picture] = [this.#kept.peek()?.alignment, this.page.picture.peek()];
    return kept && picture && rebase(kept, picture, this.page.viewport.peek());
  }

  tileAt(point: Point): number | undefined {
    const [alignment, picture] = [this.alignment.value, this.page.picture.value];
    return alignment && picture && tileAt(this.tiling.value, alignment, picture, point);
  }

  begin(task: 'aligning' | 'adjusting'): void {
    this.#searches++;
    this.#found.value = undefined;
    this.#task.value = task;
  }

  finish(): void {
    this.#searches++;
    batch(() => {
      if (this.#task.value === 'adjusting') this.#confirmed.value = this.game.value.id;
      this.#task.value = undefined;
    });
  }

  /** Moves or scales the board, until `keep` stores that. */
  adjust(change: (alignment: Alignment, picture: Box) => Alignment): void {
    const [alignment, picture] = [this.alignment.value, this.page.picture.value];
    if (alignment && picture) this.#change({ alignment: change(alignment, picture), byHand: true });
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

  /** Takes a board that was found or lined up in the viewport, and works out which picture it lies on. */
  placeBoard(inViewport: Alignment, byHand = false): void {
    const viewport = this.page.viewport.value;
    const centres = centresOf(this.tiling.value).map((centre) => toScreen(inViewport, viewport, centre));
    const corners = anchorsOf(this.tiling.value).map(({ tile }) => centres[tile]);
    batch(() => {
      const { backdrop, picture } = this.page.pick(corners);
      this.#change({ backdrop, byHand, alignment: rebase(inViewport, viewport, picture) });
      this.keep();
      this.#confirmed.value = this.game.value.id;
      this.finish();
    });
  }
}
