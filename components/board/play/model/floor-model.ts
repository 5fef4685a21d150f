import { computed, type ReadonlySignal } from '@preact/signals';
import type { FloorState } from '../../../../engine/board/game/floor.ts';
import { activeTable, type Floors, type FloorsCommand } from '../../../../engine/board/game/floors.ts';
import type { Game } from '../../../../engine/board/game/game.ts';
import type { GameLog } from '../../../../engine/board/game/game-log.ts';
import type { Step } from '../../../../engine/board/game/move.ts';
import { playOut } from '../../../../engine/board/game/practice.ts';
import { replay } from '../../../../engine/board/game/reduce.ts';
import type { Store } from '../../../../engine/shared/store.ts';

export type FloorsStore = Store<Floors, FloorsCommand>;

/** The floor on show, as every view of the log sees it. */
export interface FloorModel {
  readonly store: FloorsStore;
  readonly table: ReadonlySignal<GameLog>;
  readonly game: ReadonlySignal<Game>;
  readonly state: ReadonlySignal<FloorState>;
  /** Changes with the game, with the floor, and when an edit adds or removes tiles. */
  readonly id: ReadonlySignal<string>;
  readonly isPractice: ReadonlySignal<boolean>;
  /** Logs the moves as one step. */
  play(step: Step): void;
  send(type: 'undo' | 'redo' | 'next'): void;
}

export function createFloorModel(store: FloorsStore): FloorModel {
  const table = computed(() => activeTable(store.state.value));
  const game = computed(() => table.value.game);
  const floor = computed(() => table.value.floor);
  const isPractice = computed(() => store.state.value.practice !== null);
  return {
    store,
    table,
    game,
    isPractice,
    state: computed(() => replay(game.value, floor.value)),
    id: computed(() => {
      const { number, hidden } = floor.value.setup;
      return [table.value.id, game.value.cells.length, number, hidden?.seed].join();
    }),
    play(moves) {
      const step = isPractice.value ? playOut(game.value, floor.value, moves) : moves;
      store.dispatch({ type: 'play', table: table.value.id, step });
    },
    send: (type) => store.dispatch({ type, table: table.value.id }),
  };
}
