import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { STELLA_SORA } from '../../../../assets/games/presets.ts';
import type { Located } from '../../../../engine/board/game/finds.ts';
import { isAtLimit, positionOf, shovelsLeft } from '../../../../engine/board/game/floor.ts';
import type { Gesture } from '../../../../engine/board/game/input.ts';
import { placingPosition } from '../../../../engine/board/game/placing.ts';
import { finishingStep, locatedToDig } from '../../../../engine/board/game/progress.ts';
import {
  type AdviceJobs,
  type AdviceModel,
  type AdviceQuestion,
  createAdviceModel,
} from '../advice/advice-model.ts';
import { noteExpected, requestAt } from '../advice/expected.ts';
import { type HeatRange, rangeOf } from '../heatmap/heat.ts';
import { facesOf, type TileFace } from './faces.ts';
import { createFloorModel, type FloorModel, type FloorsStore } from './floor-model.ts';
import { InputModel } from './input-model.ts';
import { createOddsModel, type OddsJobs, type OddsModel } from './odds-model.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { createPracticeModel, type PracticeModel } from './practice-model.ts';
import { createSignalsModel, type SignalsModel } from './signals-model.ts';

export interface BoardServices {
  readonly store: FloorsStore;
  readonly odds: OddsJobs;
  readonly advice: AdviceJobs;
  /** Stops all work, for a view that closes while its page lives on. */
  readonly closed?: AbortSignal;
}

/** What the parts of the Board tab take. */
export interface BoardProps {
  readonly model: BoardModel;
}

/** A way that the treasure being placed may lie. */
export type Option = Located & { readonly probability: number };

/** All that the panel or the overlay shows of a floor, and all that the player can do to it. */
export class BoardModel {
  readonly floor: FloorModel;
  readonly input: InputModel;
  readonly signals: SignalsModel;
  readonly practice: PracticeModel;
  /** While a treasure is being placed, these odds take the picked tiles as one treasure. */
  readonly odds: OddsModel;
  readonly advice: AdviceModel;
  /** Digspot sees the game and records the moves itself, so the controls for doing that by hand fold away. */
  readonly isWatched: Signal<boolean> = signal(false);
  readonly outlook: ReadonlySignal<Outlook> = computed(() =>
    this.signals.picked.value
      ? { kind: 'signals' }
      : outlookOf(this.floor.state.value, this.input.mode.value, this.odds.current.value),
  );
  /** The placements still possible, likeliest first. Undefined until they are known. */
  readonly options: ReadonlySignal<Option[] | undefined> = computed(() => this.#options());
  /** The kind that the heatmap is limited to. */
  readonly filter: ReadonlySignal<number | undefined> = computed(() => {
    const chosen = this.#filter.value;
    const isHidden =
      chosen?.floor === this.floor.id.value && this.floor.state.value.treasures[chosen.kind]?.count > 0;
    return isHidden ? chosen.kind : undefined;
  });
  /** The player has said, in this view, that the event's items are those of the game. */
  readonly areItemsConfirmed: Signal<boolean> = signal(false);
  readonly wantsAdvice: ReadonlySignal<boolean> = computed(
    () => !this.floor.isPractice.value || this.practice.hasAdvice.value,
  );
  /** The first opening's lesson is about the game that a new profile starts with. */
  readonly isTeaching: ReadonlySignal<boolean> = computed(() => {
    const { store, game, isPractice } = this.floor;
    return !store.state.value.taught && !isPractice.value && game.value.id === STELLA_SORA.id;
  });
  readonly advised: ReadonlySignal<number | undefined> = computed(() =>
    this.outlook.value.kind === 'open' ? this.advice.advice.value?.cell : undefined,
  );
  /** The tiles that one press digs out. */
  readonly diggable: ReadonlySignal<readonly number[]> = computed(() => {
    const outlook = this.outlook.value;
    if (outlook.kind === 'digThese') return outlook.tiles;
    return outlook.kind === 'open' ? locatedToDig(this.floor.state.value) : [];
  });
  readonly faces: ReadonlySignal<TileFace[]> = computed(() =>
    facesOf(this.floor.state.value, {
      odds: this.odds.latest.value,
      kind: this.filter.value,
      outlook: this.outlook.value,
      options: this.options.value,
      advised: this.advised.value,
      doubted: this.input.doubted.value,
      editing: this.input.editing.value,
    }),
  );
  readonly range: ReadonlySignal<HeatRange> = computed(() =>
    rangeOf(this.faces.value.flatMap(({ chance }) => chance ?? [])),
  );

  readonly #filter = signal<{ floor: string; kind: number } | null>(null);
  readonly #isInUse = signal(true);

  constructor({ store, odds, advice, closed }: BoardServices) {
    this.floor = createFloorModel(store);
    this.input = new InputModel(this.floor);
    this.signals = createSignalsModel(this.floor);
    this.practice = createPracticeModel(this.floor);
    const position = computed(() => {
      const [state, mode] = [this.floor.state.value, this.input.mode.value];
      if (state.awaitsSignals) return null;
      return mode.kind === 'placing' ? placingPosition(state, mode) : positionOf(state);
    });
    this.odds = createOddsModel({ position, floor: this.floor.id }, odds, closed);
    const quick = this.odds.after(advice.quick);
    this.advice = createAdviceModel(
      computed(() => this.#adviceQuestion()),
      { ...advice, quick },
    );
    closed?.addEventListener('abort', this.advice.dispose);
    const stopNoting = noteExpected(this.floor, this.advice, quick);
    closed?.addEventListener('abort', stopNoting);
  }

  /** While the board is out of view, nothing is advised and proofs hold no memory. */
  setInUse(isInUse: boolean): void {
    this.#isInUse.value = isInUse;
    if (!isInUse) this.advice.release();
  }

  /** Nothing is advised while the player is still telling what happened. */
  #adviceQuestion(): AdviceQuestion | null {
    const state = this.floor.state.value;
    if (state.awaitsSignals || this.input.mode.value.kind !== 'brush' || !this.wantsAdvice.value) return null;
    if (!this.#isInUse.value || isAtLimit(state)) return null;
    const asked = { ...requestAt(state), limit: shovelsLeft(state) };
    const floor = this.floor.id.value;
    return { ...asked, floor, revision: floor + JSON.stringify(asked) };
  }

  #options(): Option[] | undefined {
    const mode = this.input.mode.value;
    if (mode.kind !== 'placing') return undefined;
    return this.odds.current.value?.placements
      .filter(({ tiles }) => tiles.includes(mode.tiles[0]))
      .map(({ kind, tiles, probability }) => ({ cells: [...tiles], treasure: kind, probability }));
  }

  showOnly(kind: number | undefined): void {
    this.#filter.value = kind === undefined ? null : { floor: this.floor.id.value, kind };
  }

  /** Takes back a half-finished pick of signals before any logged move. */
  undo(): void {
    if (this.signals.back()) return;
    this.input.apply({});
    this.floor.send('undo');
  }

  redo(): void {
    this.floor.send('redo');
  }

  /** Whoever has finished a real floor needs the lesson no longer. */
  nextFloor(): void {
    if (this.isTeaching.value && this.outlook.value.kind === 'finished')
      this.floor.store.dispatch({ type: 'taught' });
    if (this.floor.isPractice.value) this.practice.deal();
    else this.floor.send('next');
  }

  /** Records what the advised tile showed. Once all is located, that is the first tile left. */
  playAdvised(gesture: Gesture): void {
    const outlook = this.outlook.value;
    const tile = outlook.kind === 'digThese' ? outlook.tiles[0] : this.advised.value;
    if (tile !== undefined) this.input.use(gesture, tile);
  }

  /** Digs out what is located, which finishes the floor once everything is. */
  digOut(): void {
    const tiles = this.diggable.value;
    if (tiles.length > 0) this.input.apply({ step: finishingStep(this.floor.state.value, tiles) });
  }
}
