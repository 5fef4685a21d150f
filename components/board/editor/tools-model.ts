import { type Signal, signal } from '@preact/signals';
import { PRESETS, STELLA_SORA } from '../../../assets/games/presets.ts';
import { type Design, designOf, gameOf, type Kind } from '../../../engine/board/editor/design.ts';
import { blankDesign, type DesignDraft, draftOf } from '../../../engine/board/editor/draft.ts';
import { type BoardsCommand, findCopy, freeName } from '../../../engine/board/editor/saved-boards.ts';
import type { Game } from '../../../engine/board/game/game.ts';
import type { DetailedOdds } from '../../../engine/board/odds/detailed-odds.ts';
import type { Position } from '../../../engine/board/position/position.ts';
import type { Job } from '../../../engine/shared/job.ts';
import type { Store } from '../../../engine/shared/store.ts';
import { t } from '../../shared/texts/text.ts';
import type { FloorModel } from '../play/model/floor-model.ts';
import { gameName, treasureName } from '../play/names.ts';
import type { CountedFloor } from './counting/counting-model.ts';
import { EditorModel } from './design/editor-model.ts';

export interface ToolServices {
  readonly boards: Store<Game[], BoardsCommand>;
  readonly countOdds: Job<Position, DetailedOdds>;
  /** The address that opens a board code, where Digspot has an address. */
  readonly linkTo?: (code: string) => string;
  saveFile(file: Blob, name: string): void;
  /** A PNG of a drawing on the page, above some lines of text. */
  snapshot(drawing: SVGSVGElement, caption: readonly string[]): Promise<Blob>;
  /** Puts text or a PNG on the clipboard. */
  copy(content: string | Promise<Blob>): Promise<void>;
}

export type OpenDialog =
  | { readonly kind: 'editor'; readonly editor: EditorModel }
  | { readonly kind: 'share'; readonly design: Design }
  | { readonly kind: 'import' }
  /** `floor` is left out if it has too many layouts to watch. */
  | { readonly kind: 'counting'; readonly floor?: CountedFloor };

/** The saved boards, and the dialog that is open over the board. */
export class BoardToolsModel {
  readonly dialog: Signal<OpenDialog | null> = signal(null);
  readonly services: ToolServices;
  readonly #floor: FloorModel;
  /** Editors that were closed with unsaved changes, by the id of their game. A stray Escape loses nothing. */
  readonly #unsaved = new Map<string | undefined, EditorModel>();

  constructor(services: ToolServices, floor: FloorModel) {
    this.services = services;
    this.#floor = floor;
  }

  get boards(): readonly Game[] {
    return this.services.boards.state.value;
  }

  isSaved(id: string | undefined): id is string {
    return this.boards.some((board) => board.id === id);
  }

  /** Opens the editor on the game on show, at its round. */
  edit(): void {
    const game = this.#floor.asPlayed.value;
    this.#openEditor(game.id, draftOf(this.#designOf(game), this.#floor.state.value.number - 1));
  }

  create(): void {
    this.#openEditor(undefined, draftOf(blankDesign(freeName(t('editor.untitled'), this.#takenNames()))));
  }

  share(): void {
    const game = this.#floor.asPlayed.value;
    this.dialog.value = { kind: 'share', design: designOf({ ...game, name: gameName(game) }) };
  }

  #openEditor(source: string | undefined, start: DesignDraft): void {
    this.dialog.value = {
      kind: 'editor',
      editor: this.#unsaved.get(source) ?? new EditorModel(start, source),
    };
  }

  #designOf(game: Game): Design {
    const design = designOf(game);
    if (this.isSaved(game.id)) return design;
    const translated = (kind: Kind): Kind => ({ ...kind, name: kind.name && treasureName(game, kind) });
    const rounds = design.rounds.map((kinds) => kinds.map(translated));
    return { ...design, rounds, name: t('editor.copy-name', { name: gameName(game) }) };
  }

  close(): void {
    const open = this.dialog.value;
    if (open?.kind === 'editor') {
      open.editor.dismiss();
      if (open.editor.isChanged.value) this.#unsaved.set(open.editor.source, open.editor);
      else this.#unsaved.delete(open.editor.source);
    }
    this.dialog.value = null;
  }

  discard({ source }: EditorModel): void {
    this.#unsaved.delete(source);
    this.dialog.value = null;
  }

  /**
   * Saves and plays the draft if it is finished. An edited preset becomes a board of its own, and the floor on
   * show goes on in it. If that would lose marks, the editor asks first.
   */
  save(editor: EditorModel, mayLoseMarks: boolean): void {
    const design = editor.finish();
    if (!design) return;
    const game = this.#gameOf(design, this.isSaved(editor.source) ? editor.source : crypto.randomUUID());
    const isOnShow = editor.source === this.#floor.asPlayed.value.id;
    const marksLost = isOnShow ? this.#floor.marksLostBy(game) : 0;
    if (marksLost > 0 && !mayLoseMarks) {
      editor.askAbout(marksLost);
      return;
    }
    this.discard(editor);
    this.services.boards.dispatch({ type: 'save', game });
    if (isOnShow) this.#floor.edit(game);
    else this.#floor.open(game);
  }

  remove(editor: EditorModel): void {
    if (!this.isSaved(editor.source)) return;
    this.discard(editor);
    this.#floor.store.dispatch({ type: 'remove', table: editor.source, fallback: STELLA_SORA });
    this.services.boards.dispatch({ type: 'remove', id: editor.source });
  }

  /** Saves and plays a board from someone else, or the copy that is there already. */
  adopt(shared: Design): void {
    const design = withName(shared);
    const copy = findCopy(design, this.boards);
    const game = copy ?? this.#gameOf(design, crypto.randomUUID());
    this.close();
    if (!copy) this.services.boards.dispatch({ type: 'save', game });
    this.#floor.open(game);
  }

  #takenNames(except?: string): string[] {
    return [...PRESETS, ...this.boards].filter(({ id }) => id !== except).map(gameName);
  }

  #gameOf(design: Design, id: string): Game {
    return gameOf({ ...design, name: freeName(withName(design).name, this.#takenNames(id)) }, id);
  }
}

function withName(design: Design): Design {
  return { ...design, name: design.name || t('editor.untitled') };
}
