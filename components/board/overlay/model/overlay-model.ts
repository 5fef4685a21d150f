import { computed, effect, type ReadonlySignal } from '@preact/signals';
import type { Game } from '../../../../engine/board/game/game.ts';
import type { Preferences } from '../../../../engine/board/overlay/preferences.ts';
import type { Point } from '../../../../engine/board/position/geometry.ts';
import type { Fault } from '../../../../engine/shared/errors.ts';
import type { Store } from '../../../../engine/shared/store.ts';
import { BoardModel, type BoardServices } from '../../play/model/board-model.ts';
import { handleKey } from '../../play/model/shortcuts.ts';
import { BoardLocator, type ReadingServices } from '../../reading/board-locator.ts';
import { ReadingModel } from '../../reading/reading-model.ts';
import { EditModel } from './edit-model.ts';
import type { GamePage, PointerListener } from './game-page.ts';
import { type AlignmentsStore, SiteModel } from './site-model.ts';

export interface OverlayServices {
  readonly page: GamePage;
  readonly board: BoardServices;
  readonly reading: ReadingServices;
  readonly alignments: AlignmentsStore;
  readonly preferences: Store<Preferences, Partial<Preferences>>;
  readonly savedGames: Store<readonly Game[], never>['state'];
  /** Why the latest moves are not stored yet. */
  readonly storageFault: ReadonlySignal<Fault | null>;
  /** The keyboard command as the browser shows it. Empty if it has no keys. */
  readonly shortcut: string;
  readonly closed: AbortSignal;
  close(): void;
}

/** What the parts of the overlay take. */
export interface OverlayProps {
  readonly model: OverlayModel;
}

/** The floor on a page: where it lies, who gets the clicks, and what is read from the picture. */
export class OverlayModel {
  readonly board: BoardModel;
  readonly site: SiteModel;
  readonly edit: EditModel;
  readonly reading: ReadingModel;
  /** The board takes clicks, and the overlay has the keyboard. */
  readonly takesInput: ReadonlySignal<boolean> = computed(() => {
    const stage = this.site.stage.value;
    return stage === 'playing' ? this.edit.isOn.value : stage !== 'lost' && stage !== 'searching';
  });

  constructor(readonly services: OverlayServices) {
    const { page, alignments, closed } = services;
    this.board = new BoardModel(services.board);
    const locator = new BoardLocator(this.board.floor, services.reading);
    this.site = new SiteModel(this.board.floor.game, page, alignments, locator, closed);
    this.edit = new EditModel(this.board, closed);
    this.reading = new ReadingModel(this.board, this.site.placed, locator, { closed });
    page.listen(this.#followPointer());
    const stops = [
      effect(() => page.holdInput(this.takesInput.value)),
      effect(() => {
        this.board.isWatched.value = this.reading.isWatching.value && !this.edit.isOn.value;
      }),
    ];
    for (const stop of stops) closed.addEventListener('abort', stop);
  }

  /** A press in the game records nothing: it tells that a change of its tile cost a shovel. */
  #followPointer(): PointerListener {
    const { board, site, reading } = this;
    const tileAt = (point: Point | undefined): number | undefined =>
      point && site.stage.value === 'playing' && !this.takesInput.value ? site.tileAt(point) : undefined;
    return {
      onPoint: (point) => reading.point(tileAt(point)),
      onPress(point) {
        const tile = tileAt(point);
        if (tile !== undefined) reading.click(tile);
      },
      takeRightClick(point) {
        // Once the floor is over, clicks on it are meant for the game's dialogs.
        const tile = ['finished', 'lost'].includes(board.outlook.value.kind) ? undefined : tileAt(point);
        if (tile !== undefined) board.input.claim(tile);
        return tile !== undefined;
      },
    };
  }

  /** The keyboard command, while the overlay is open. */
  toggleInput(): void {
    if (this.takesInput.value) this.giveWay();
    else if (this.site.stage.value === 'lost') void this.site.search();
    else this.edit.start();
  }

  /** Leaves the clicks and keys to the game. With no board lined up, that is to close. */
  giveWay(): void {
    if (!this.site.alignment.value) this.services.close();
    else if (this.site.stage.value === 'playing') this.edit.leave();
    else this.site.finish();
  }

  /** A key pressed while the focus is in the overlay. */
  pressKey(event: KeyboardEvent): void {
    if (this.site.stage.value === 'playing') handleKey(this.board, event);
    if (event.code !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    this.giveWay();
  }
}
