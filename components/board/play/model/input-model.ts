import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { doubtedTiles, isFinished, isFound } from '../../../../engine/board/game/finds.ts';
import type { FloorState } from '../../../../engine/board/game/floor.ts';
import {
  type Brush,
  brushesOf,
  dragOver,
  type Gesture,
  gestureOn,
  type InputResult,
  isGrade,
  leavePlacing,
  type PendingInput,
  paintOver,
  passesLimit,
  pickAnswer,
  pickPlacing,
} from '../../../../engine/board/game/input.ts';
import { isInLocated, tilesDragged } from '../../../../engine/board/game/placing.ts';
import {
  firedStep,
  freeQuestionsOf,
  questionOf,
  type SkillQuestion,
  unfiredStep,
} from '../../../../engine/board/game/question.ts';
import type { FloorModel } from './floor-model.ts';

/** What a click on a tile does now. */
export type Mode =
  | Extract<PendingInput, { kind: 'placing' }>
  | { readonly kind: 'answering'; readonly question: SkillQuestion; readonly tiles: readonly number[] }
  | { readonly kind: 'brush'; readonly brush: Brush };

const NOTHING: InputResult = {};

/** One view's way of entering moves: its brush, its cursor and its half-finished input. */
export class InputModel {
  /** The tile that keys act on: the last one played or focused. */
  readonly cursor: ReadonlySignal<number | undefined>;
  /** Tiles to light up, since the pointer is on something that stands for them. */
  readonly pointed: Signal<readonly number[]> = signal([]);
  /** The last drag had the shape of no treasure. */
  readonly isDragRefused: ReadonlySignal<boolean> = computed(() => this.#refusedOn.value === this.#state);
  readonly brushes: ReadonlySignal<Brush[]>;
  readonly question: ReadonlySignal<SkillQuestion | undefined>;
  /** The skills that may have made a shovel free, while that is being asked. */
  readonly freeQuestions: ReadonlySignal<SkillQuestion[]> = computed(() =>
    this.question.value ? freeQuestionsOf(this.#state) : [],
  );
  readonly mode: ReadonlySignal<Mode>;
  /** The tile whose menu is open. */
  readonly editing: ReadonlySignal<number | undefined>;

  /** The brush that is taken up, unless a click simply digs or answers a question. */
  readonly brush: ReadonlySignal<Exclude<Brush, 'dig'> | undefined> = computed(() => {
    const mode = this.mode.value;
    return mode.kind === 'brush' && mode.brush !== 'dig' ? mode.brush : undefined;
  });

  /** Broken tiles that may yet turn out to hold treasure. Practice leaves no doubt. */
  readonly doubted: ReadonlySignal<readonly number[]>;

  readonly #refusedOn = signal<FloorState | null>(null);
  readonly #cursor = signal<{ floor: string; tile: number } | null>(null);
  readonly #brush = signal<{ floor: string; brush: Brush } | null>(null);
  readonly #draft = signal<{ context: string; draft: PendingInput } | null>(null);

  constructor(private readonly floor: FloorModel) {
    const draft = computed(() =>
      this.#draft.value?.context === this.#context ? this.#draft.value.draft : undefined,
    );
    this.brushes = computed(() => (floor.isPractice.value ? ['dig'] : brushesOf(this.#state)));
    this.question = computed(() => (floor.isPractice.value ? undefined : questionOf(this.#state)));
    this.editing = computed(() => (draft.value?.kind === 'editing' ? draft.value.tile : undefined));
    this.doubted = computed(() =>
      floor.isPractice.value || isFinished(this.#state) ? [] : doubtedTiles(this.#state),
    );
    this.mode = computed(() => this.#modeOf(draft.value));
    this.cursor = computed(() =>
      this.#cursor.value?.floor === floor.id.value ? this.#cursor.value.tile : undefined,
    );
  }

  get #state(): FloorState {
    return this.floor.state.value;
  }

  /** A draft lapses when any view digs, answers a skill or changes the floor. */
  get #context(): string {
    return [this.floor.id.value, this.#state.digs.length, this.#state.answers.length].join();
  }

  #modeOf(draft: PendingInput | undefined): Mode {
    const state = this.#state;
    if (draft?.kind === 'placing') {
      const [first] = draft.tiles;
      if (isFound(state, first) && !isInLocated(state, first)) return draft;
    }
    const question = this.question.value;
    if (question && question.count > 0) {
      return { kind: 'answering', question, tiles: draft?.kind === 'answering' ? draft.tiles : [] };
    }
    const chosen = this.#brush.value;
    return { kind: 'brush', brush: chosen?.floor === this.floor.id.value ? chosen.brush : 'dig' };
  }

  moveCursor(tile: number): void {
    this.#cursor.value = { floor: this.floor.id.value, tile };
  }

  chooseBrush(brush: Brush): void {
    this.#brush.value = { floor: this.floor.id.value, brush };
    this.apply({});
  }

  /** A plain click. */
  press(tile: number): void {
    const mode = this.mode.value;
    this.moveCursor(tile);
    if (mode.kind === 'placing') this.apply(pickPlacing(this.#state, mode, tile));
    else if (mode.kind === 'answering') this.apply(pickAnswer(mode.question, mode.tiles, tile));
    else this.use(mode.brush, tile);
  }

  /** A gesture that means the same whatever the brush. Afterwards the brush is Dig again, unless it paints. */
  use(gesture: Gesture, tile: number): void {
    batch(() => {
      this.moveCursor(tile);
      if (!isGrade(gesture)) this.#brush.value = null;
      const outcome = gestureOn(this.#state, gesture, tile);
      this.apply(this.floor.isPractice.value ? { step: outcome.step } : outcome);
    });
  }

  /** "Treasure here". While a treasure is being placed, the tile is one more of it. */
  claim(tile: number): void {
    if (this.mode.value.kind === 'placing') this.press(tile);
    else this.use('treasure', tile);
  }

  /** The tiles that a drag along this path covers, or none where a drag means nothing. */
  draggedOver(path: readonly number[]): readonly number[] {
    const mode = this.mode.value;
    if (mode.kind === 'brush' && isGrade(mode.brush)) return path;
    if (mode.kind === 'answering' || this.floor.isPractice.value) return [];
    return tilesDragged(this.#state, path);
  }

  drag(path: readonly number[]): void {
    const mode = this.mode.value;
    if (this.draggedOver(path).length === 0) return;
    if (mode.kind === 'brush' && isGrade(mode.brush)) this.apply(paintOver(this.#state, path, mode.brush));
    else this.#dragTreasure(path, mode.kind === 'placing' ? mode.tiles : []);
  }

  #dragTreasure(path: readonly number[], picked: readonly number[]): void {
    const outcome = dragOver(this.#state, path, picked);
    this.#refusedOn.value = outcome ? null : this.#state;
    if (!outcome) return;
    this.#brush.value = null;
    this.apply(outcome);
  }

  answerUnfired(): void {
    const [question, free] = [this.question.value, this.freeQuestions.value];
    if (question) this.apply({ step: (free.length > 0 ? free : [question]).flatMap(unfiredStep) });
  }

  /** Answers that the last shovel was free, if that is being asked. */
  answerFree(question = this.freeQuestions.value.at(0)): void {
    if (question) this.apply({ step: firedStep(question, []) });
  }

  point(tiles: readonly number[]): void {
    this.pointed.value = tiles;
  }

  /** Leaves whatever state the view is in. False if it was in none. */
  escape(): boolean {
    const mode = this.mode.value;
    if (mode.kind === 'placing') this.apply(leavePlacing(mode));
    else if (this.editing.value !== undefined) this.apply({});
    else if (this.question.value) this.answerUnfired();
    else if (this.brush.value) this.chooseBrush('dig');
    else return false;
    return true;
  }

  apply(input: InputResult): void {
    const { step, correction, draft } = passesLimit(this.#state, input) ? NOTHING : input;
    batch(() => {
      if (step) this.floor.play(step);
      if (correction) this.floor.correct(correction);
      this.#draft.value = draft ? { context: this.#context, draft } : null;
      this.pointed.value = [];
      this.#refusedOn.value = null;
    });
  }
}
