import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { replay } from '../../../engine/board/game/reduce.ts';
import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import type { FoundBoard } from '../../../engine/board/watching/searching.ts';
import type { Watch, World } from '../../../engine/board/watching/state.ts';
import type { ReadingStatus, Reply } from '../../../engine/board/watching/status.ts';
import { type Request, startWatch, step, type WatchEvent } from '../../../engine/board/watching/watch.ts';
import { toFault } from '../../../engine/shared/errors.ts';
import type { BoardModel } from '../play/model/board-model.ts';
import type { BoardLocator } from './board-locator.ts';
import type { PlacedBoard, StreamState } from './game-picture.ts';

export type PlayedBoard = Pick<BoardModel, 'floor' | 'nextFloor'> & {
  readonly odds: Pick<BoardModel['odds'], 'current'>;
};

interface ReadingOptions {
  /** Stops all work, for a view that closes while its page lives on. */
  readonly closed?: AbortSignal;
  /** The floor has moved on from a still picture. */
  readonly onOutdated?: () => void;
}

/** One picture being watched. */
interface Run {
  readonly placed: PlacedBoard;
  /** The game and its tiles. The floor may turn to another game just before the run ends. */
  readonly shape: string;
  watch: Watch;
  /** What a search has found, until the next picture. Pictures are read on while one is under way. */
  found?: readonly Alignment[];
}

/** Feeds the engine's watching with pictures and the player's input, and carries out what it asks for. It has no rules. */
export class ReadingModel {
  readonly #status = signal<ReadingStatus>({});
  readonly #restarts = signal(0);
  #run?: Run;

  readonly status: ReadonlySignal<ReadingStatus> = this.#status;
  readonly isWatching: ReadonlySignal<boolean> = computed(
    () => this.placed.value?.picture.next !== undefined && !this.board.floor.isPractice.value,
  );

  constructor(
    private readonly board: PlayedBoard,
    private readonly placed: ReadonlySignal<PlacedBoard | undefined>,
    readonly locator: BoardLocator,
    private readonly options: ReadingOptions,
  ) {
    const stops = [
      effect(() => {
        const [placed, isPractice] = [this.placed.value, board.floor.isPractice.value];
        void [this.#restarts.value, this.#shape.value];
        this.#status.value = placed && isPractice ? { report: { status: 'practice' } } : {};
        if (placed && !isPractice) untracked(() => void this.#follow(placed));
        return () => {
          this.#run = undefined;
        };
      }),
      effect(() => {
        void [board.floor.state.value, board.floor.id.value, this.#conflict.value];
        untracked(() => this.#send({ type: 'floor' }));
      }),
    ];
    for (const stop of stops) options.closed?.addEventListener('abort', stop);
  }

  readonly #shape = computed(
    () => this.board.floor.game.value.id + JSON.stringify(this.locator.tiling.value),
  );

  readonly #conflict = computed(() => {
    const [conflict, { finds }] = [this.board.odds.current.value?.conflict, this.board.floor.state.value];
    return conflict && [...conflict.empty, ...conflict.finds.flatMap((find) => finds[find]?.cells ?? [])];
  });

  /** The player has pressed on a tile in the game. */
  click(tile: number): void {
    this.#send({ type: 'click', tile });
  }

  /** The player's pointer is on this tile of the game, or on none. */
  point(tile: number | undefined): void {
    if (tile !== this.#run?.watch.pointer) this.#send({ type: 'point', tile });
  }

  reply(reply: Reply): void {
    this.#send({ type: 'reply', reply });
  }

  forgetArt(): void {
    this.locator.services.art.dispatch({ type: 'forget', game: this.board.floor.game.peek().id });
    // A screenshot would only teach the same again.
    if (this.isWatching.peek()) this.#restarts.value++;
    else if (this.#run) this.options.onOutdated?.();
  }

  async #follow(placed: PlacedBoard): Promise<void> {
    const { picture, isConfirmed, isByHand = false } = placed;
    const tiling = this.locator.tiling.peek();
    const watch = startWatch(tiling, { isLive: picture.next !== undefined, isConfirmed, isByHand });
    const run: Run = { placed, watch, shape: this.#shape.peek() };
    this.#run = run;
    const send = (event: WatchEvent): void => void (this.#run === run && this.#send(event));
    for (
      let state: StreamState | undefined = 'running';
      state && this.#run === run;
      state = await picture.next?.()
    ) {
      let boards: FoundBoard[] | undefined;
      try {
        if (state !== 'running') send({ type: state });
        if (state === 'frozen') continue;
        if (run.found) boards = await this.locator.boardsAt(picture, run.found);
        const cut = await picture.cut(tiling, placed.alignment());
        send({ type: 'picture', cut, obscured: picture.obscured?.() });
      } catch (error) {
        send({ type: 'failed', fault: toFault(error) });
      }
      if (!boards) continue;
      // After the picture, which tells whether the game has changed since the search began.
      run.found = undefined;
      send({ type: 'found', current: placed.alignment(), boards });
    }
  }

  /** What keeps a search from looking also fails the next picture, which reports it. */
  async #search(run: Run): Promise<void> {
    run.found = await run.placed.picture.find(run.watch.tiling).catch(() => []);
  }

  #send(event: WatchEvent): void {
    const run = this.#run;
    if (run?.shape !== this.#shape.peek()) return;
    const { watch, moves, requests } = step(run.watch, event, this.#world());
    run.watch = watch;
    batch(() => {
      this.#status.value = watch.status;
      if (moves.length > 0) this.board.floor.play(moves);
      for (const request of requests) this.#carryOut(request, run);
    });
  }

  #world(): World {
    const { floor } = this.board;
    const { game, past, floor: log } = floor.log.peek();
    return {
      time: Date.now(),
      floor: floor.state.peek(),
      floorId: floor.id.peek(),
      steps: log.steps.length,
      previousFloor: () => past.slice(-1).map((previous) => replay(game, previous))[0],
      arts: this.locator.arts.peek(),
      conflict: this.#conflict.peek(),
    };
  }

  #carryOut(request: Request, run: Run): void {
    switch (request.type) {
      case 'keep':
        this.locator.services.art.dispatch({ ...request, game: this.board.floor.game.peek().id });
        break;
      case 'nextFloor':
        this.board.nextFloor();
        break;
      case 'search':
        void this.#search(run);
        break;
      case 'move':
        run.placed.move(request.alignment);
        break;
      case 'close':
        this.options.onOutdated?.();
    }
  }
}
