import { computed, type ReadonlySignal } from '@preact/signals';
import { PRESETS } from '../../../../assets/games/presets.ts';
import type { Correction } from '../../../../engine/board/game/corrections.ts';
import { marksLostBy } from '../../../../engine/board/game/edit-game.ts';
import type { FloorState } from '../../../../engine/board/game/floor.ts';
import { activeLog, type Floors, type FloorsCommand } from '../../../../engine/board/game/floors.ts';
import type { Game } from '../../../../engine/board/game/game.ts';
import type { GameLog } from '../../../../engine/board/game/game-log.ts';
import type { Step } from '../../../../engine/board/game/move.ts';
import { playOut } from '../../../../engine/board/game/practice.ts';
import { replay } from '../../../../engine/board/game/reduce.ts';
import { gameAsPlayed } from '../../../../engine/board/game/rounds.ts';
import type { Store } from '../../../../engine/shared/store.ts';

export type FloorsStore = Store<Floors, FloorsCommand>;

/** The floor on show, as every view of the log sees it. */
export interface FloorModel {
  readonly store: FloorsStore;
  readonly log: ReadonlySignal<GameLog>;
  readonly game: ReadonlySignal<Game>;
  /** The game with what the player has set on the board, for the editor to start from. */
  readonly asPlayed: ReadonlySignal<Game>;
  readonly state: ReadonlySignal<FloorState>;
  /** Changes with the game, with the floor, and when an edit adds or removes tiles. */
  readonly id: ReadonlySignal<string>;
  readonly isPractice: ReadonlySignal<boolean>;
  /** Logs the moves as one step. */
  play(step: Step): void;
  correct(correction: Correction): void;
  send(type: 'undo' | 'redo' | 'next'): void;
  /** Switches to a game. A preset goes on with the event that was chosen for it. */
  open(game: Game): void;
  /** Goes on with this floor, its round and its history under an edited game. */
  edit(game: Game): void;
  /** How many marked tiles `edit` would lose. */
  marksLostBy(game: Game): number;
}

export function createFloorModel(store: FloorsStore): FloorModel {
  const log = computed(() => activeLog(store.state.value));
  const game = computed(() => log.value.game);
  const floor = computed(() => log.value.floor);
  const state = computed(() => replay(game.value, floor.value));
  const isPractice = computed(() => store.state.value.practice !== null);
  /** Practice is played beside this log, and is no part of an edit. */
  const real = computed(() => store.state.value.tables[0]);
  const realState = computed(() =>
    isPractice.value ? replay(real.value.game, real.value.floor) : state.value,
  );
  return {
    store,
    log,
    game,
    asPlayed: computed(() => gameAsPlayed(realState.value)),
    isPractice,
    state,
    id: computed(() => {
      const { number, hidden } = floor.value.setup;
      return [log.value.id, game.value.cells.length, number, hidden?.seed].join();
    }),
    play(moves) {
      const step = isPractice.value ? playOut(game.value, floor.value, moves) : moves;
      store.dispatch({ type: 'play', table: log.value.id, step });
    },
    correct: (correction) => store.dispatch({ type: 'correct', table: log.value.id, correction }),
    send: (type) => store.dispatch({ type, table: log.value.id }),
    open(chosen) {
      const isPreset = PRESETS.some(({ id }) => id === chosen.id);
      const played = store.state.value.tables.find(({ id }) => id === chosen.id)?.game;
      store.dispatch({ type: 'open', game: isPreset && played ? played : chosen });
    },
    edit: (edited) => store.dispatch({ type: 'edit', table: real.value.id, game: edited }),
    marksLostBy: (edited) => marksLostBy(realState.value, edited),
  };
}
