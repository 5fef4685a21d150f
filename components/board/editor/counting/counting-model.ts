import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { Backtracking, type SearchStep } from '../../../../engine/board/odds/backtrack.ts';
import { buildModel, type Candidate, type Model, marksOf } from '../../../../engine/board/odds/model.ts';
import { type Odds, solve } from '../../../../engine/board/odds/solve.ts';
import { lookOf, type TileLook } from '../../../../engine/board/position/geometry.ts';
import { type Cell, type Position, withDefaults } from '../../../../engine/board/position/position.ts';

/** Steps a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000, 100_000];
/** At the top speed this many take about half a minute. */
const MOST_TO_WATCH = 1e6;
/** A area that comes late, as in a hidden tab, does not make up for more than this. */
const LONGEST_AREA_MS = 50;
/** The first speed is the slowest at which the layouts would be through in about this long. */
const PLEASANT_SECONDS = 10;
/** Above this many steps a second, single steps cannot be followed. */
const FASTEST_FOLLOWED = 3;

// biome-ignore format: one shape a line
const SEVEN_HEXES: Position = {
  version: 1,
  grid: 'hex',
  cells: [[0, -1], [-1, 0], [1, -1], [0, 0], [-1, 1], [1, 0], [0, 1]],
  treasures: [
    { shape: [[0, 0], [1, 0], [0, 1]], count: 1 },
    { shape: [[0, 0], [0, 1]], count: 1 },
  ],
};

/** A floor to watch. Its odds are known already, and give the progress and the colour scale. */
export interface CountedFloor {
  readonly position: Position;
  readonly pointy: boolean;
  readonly odds: Odds;
}

export function exampleFloor(): CountedFloor {
  return { position: SEVEN_HEXES, pointy: false, odds: solve(SEVEN_HEXES) };
}

export function isWatchable({ exact, layouts }: Odds): boolean {
  return exact && layouts > 0 && layouts <= MOST_TO_WATCH;
}

/** The search between two steps. */
export interface Moment {
  readonly step: SearchStep | 'start' | 'end';
  readonly placed: readonly Candidate[];
  readonly counts: readonly number[];
  readonly layouts: number;
}

/** Plays the backtracking search over one floor. */
export class CountingModel {
  readonly look: TileLook;
  readonly cells: readonly Cell[];
  readonly empty: readonly number[];
  readonly odds: Odds;
  readonly moment: Signal<Moment>;
  /** An index into `SPEEDS`. */
  readonly speed: Signal<number>;
  readonly isOver: ReadonlySignal<boolean> = computed(() => this.moment.value.step === 'end');
  readonly isPlaying: ReadonlySignal<boolean> = computed(() => !this.#isPaused.value && !this.isOver.value);
  readonly isRushing: ReadonlySignal<boolean> = computed(
    () => this.isPlaying.value && SPEEDS[this.speed.value] > FASTEST_FOLLOWED,
  );
  readonly #isPaused: Signal<boolean>;
  readonly #model: Model;
  #search: Backtracking;
  #stepsDue = 0;

  constructor({ position, pointy, odds }: CountedFloor, isPaused: boolean) {
    const full = withDefaults(position);
    this.look = lookOf(full.grid, pointy);
    this.cells = full.cells;
    this.empty = marksOf(full).empty;
    this.odds = odds;
    this.speed = signal(SPEEDS.findIndex((speed) => speed * PLEASANT_SECONDS >= odds.layouts));
    this.#isPaused = signal(isPaused);
    this.#model = buildModel(full);
    this.#search = new Backtracking(this.#model);
    this.moment = signal(this.#momentAfter('start'));
  }

  toggle(): void {
    this.#isPaused.value = this.isPlaying.value;
    if (this.isOver.value) this.restart();
  }

  step(): void {
    this.#isPaused.value = true;
    this.#advance(1);
  }

  restart(): void {
    this.#search = new Backtracking(this.#model);
    this.moment.value = this.#momentAfter('start');
  }

  /** Takes the steps that are due after so much playing time. */
  elapse(ms: number): void {
    this.#stepsDue += (Math.min(ms, LONGEST_AREA_MS) / 1000) * SPEEDS[this.speed.value];
    const steps = Math.floor(this.#stepsDue);
    this.#stepsDue -= steps;
    if (steps > 0) this.#advance(steps);
  }

  #advance(steps: number): void {
    let step = this.#search.step();
    for (let taken = 1; taken < steps && step; taken++) step = this.#search.step();
    this.moment.value = this.#momentAfter(step ?? 'end');
  }

  #momentAfter(step: Moment['step']): Moment {
    const { placed, counts, layouts } = this.#search;
    return { step, placed: [...placed], counts: [...counts], layouts };
  }
}
