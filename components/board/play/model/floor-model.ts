import { computed, type ReadonlySignal } from '@preact/signals';
import type { Correction } from '../../../../engine/board/game/corrections.ts';
import type { GameEdit } from '../../../../engine/board/game/edit-game.ts';
import type { FloorState } from '../../../../engine/board/game/floor.ts';
import { activeLog, type Floors, type FloorsCommand } from '../../../../engine/board/game/floors.ts';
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
  readonly log: ReadonlySignal<GameLog>;
  readonly game: ReadonlySignal<Game>;
  readonly state: ReadonlySignal<FloorState>;
  /** Changes with the game, with the floor, and when an edit adds or removes tiles. */
  readonly id: ReadonlySignal<string>;
  readonly isPractice: ReadonlySignal<boolean>;
  /** Logs the moves as one step. */
  play(step: Step): void;
  correct(correction: Correction): void;
  send(type: 'undo' | 'redo' | 'next'): void;
  /** Switches to a game, as it was last played. */
  open(game: Game): void;
  /** Goes on with a game's floor, round and history under an edited game. Undo takes the edit back. */
  edit(id: string, edit: GameEdit): void;
  /** Switches to another event of a game. Its tiles are the same, so the marks stay. */
  openEvent(event: Game): void;
  /** A game's own log, if it has been opened. Practice is no part of it. */
  logOf(id: string | undefined): GameLog | undefined;
}

export function createFloorModel(store: FloorsStore): FloorModel {
  const log = computed(() => activeLog(store.state.value));
  const game = computed(() => log.value.game);
  const floor = computed(() => log.value.floor);
  const state = computed(() => replay(game.value, floor.value));
  const isPractice = computed(() => store.state.value.practice !== null);
  const logOf = (id: string | undefined): GameLog | undefined =>
    store.state.value.tables.find((each) => each.id === id);
  const edit = (table: string, edited: GameEdit): void => store.dispatch({ type: 'edit', table, ...edited });
  return {
    store,
    log,
    game,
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
    open: (chosen) => store.dispatch({ type: 'open', game: chosen }),
    edit,
    openEvent(event) {
      const { lettersOnRows } = logOf(event.id)?.game ?? event;
      edit(event.id, { game: { ...event, lettersOnRows }, shift: [0, 0] });
    },
    logOf,
  };
}
