import { batch, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { BoardModel } from '../../play/model/board-model.ts';

/** In Edit, Digspot gets the player's clicks. It ends by itself with a find, or once a skill's question is answered. */
export class EditModel {
  readonly #isEditing = signal(false);

  readonly isOn: ReadonlySignal<boolean> = this.#isEditing;

  constructor(
    private readonly board: BoardModel,
    closed: AbortSignal,
  ) {
    let before = progressOf(board);
    const stop = effect(() => {
      const now = progressOf(board);
      const hasFound = before.isPlacing || now.found > before.found || now.sunk > before.sunk;
      const hasAnswered = now.answers > before.answers && !board.input.question.value;
      if (now.isPlacing) this.#isEditing.value = true;
      else if (hasFound || hasAnswered) this.#isEditing.value = false;
      before = now;
    });
    closed.addEventListener('abort', stop);
  }

  start(): void {
    this.#isEditing.value = true;
  }

  /** Keeps what has been picked of a treasure. */
  leave(): void {
    const { input } = this.board;
    batch(() => {
      if (isPlacing(this.board)) input.escape();
      input.chooseBrush('dig');
      this.#isEditing.value = false;
    });
  }
}

function isPlacing({ input }: BoardModel): boolean {
  return input.mode.value.kind === 'placing';
}

interface Progress {
  readonly isPlacing: boolean;
  /** Tiles. */
  readonly found: number;
  readonly sunk: number;
  readonly answers: number;
}

/** A practice floor makes its finds by itself, so they are no reason to leave Edit. */
function progressOf(board: BoardModel): Progress {
  const { floor } = board;
  const { finds, answers } = floor.isPractice.value ? { finds: [], answers: [] } : floor.state.value;
  return {
    isPlacing: isPlacing(board),
    found: finds.flatMap(({ cells }) => cells).length,
    sunk: finds.filter(({ complete }) => complete).length,
    answers: answers.length,
  };
}
