import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import {
  applyPlayMove,
  type PlayMode,
  type PlayMove,
  type PlayState,
  startGame,
} from '../../../engine/cards/play/game.ts';
import type { PlayableDeck } from '../../../engine/cards/play/playable.ts';

/** The shortest games alone, in milliseconds, by deck. */
export interface BestTimes {
  get(deck: number): number | undefined;
  set(deck: number, time: number): void;
}

export interface PlayModel {
  readonly mode: Signal<PlayMode>;
  readonly teams: Signal<number>;
  /** Null until Start. */
  readonly game: ReadonlySignal<PlayState | null>;
  /** The game before a class's last deal or its end, to take that back. */
  readonly before: ReadonlySignal<PlayState | null>;
  /** The best time when the game began. */
  readonly timeToBeat: ReadonlySignal<number | undefined>;
  start(): void;
  move(move: PlayMove): void;
  undo(): void;
  leave(): void;
}

export function createPlayModel(deck: PlayableDeck, bestTimes: BestTimes): PlayModel {
  const mode = signal<PlayMode>('alone');
  const teams = signal(2);
  const game = signal<PlayState | null>(null);
  const earlier = signal<readonly PlayState[]>([]);
  const timeToBeat = signal(bestTimes.get(deck.id));

  function show(next: PlayState | null): void {
    timeToBeat.value = bestTimes.get(deck.id);
    earlier.value = [];
    game.value = next;
  }

  return {
    mode,
    teams,
    game,
    timeToBeat,
    before: computed(() => earlier.value.at(-1) ?? null),
    start() {
      const setUp = {
        mode: mode.value,
        teams: teams.value,
        seed: Math.random(),
        revise: game.value?.missed ?? [],
      };
      show(startGame(deck, setUp, performance.now()));
    },
    move(move) {
      const last = game.value;
      if (!last) return;
      const next = applyPlayMove(deck, last, move, performance.now());
      if (move.type === 'next' || move.type === 'end') earlier.value = [...earlier.value, last];
      game.value = next;
      if (next.mode !== 'alone' || next.endedAt === null) return;
      bestTimes.set(deck.id, Math.min(next.endedAt - next.startedAt, timeToBeat.value ?? Infinity));
    },
    undo() {
      game.value = earlier.value.at(-1) ?? game.value;
      earlier.value = earlier.value.slice(0, -1);
    },
    leave: () => show(null),
  };
}
