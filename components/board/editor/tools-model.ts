import { effect, type Signal, signal } from '@preact/signals';
import { equal } from '@wry/equality';
import { PRESETS, STELLA_SORA } from '../../../assets/games/presets.ts';
import { type Design, designOf, gameOf, type Kind } from '../../../engine/board/editor/design.ts';
import { blankDesign, type DesignDraft, draftOf, shiftOf } from '../../../engine/board/editor/draft.ts';
import { type BoardsCommand, findCopy, freeName } from '../../../engine/board/editor/saved-boards.ts';
import { marksLostBy } from '../../../engine/board/game/edit-game.ts';
import type { FloorState } from '../../../engine/board/game/floor.ts';
import type { Game } from '../../../engine/board/game/game.ts';
import type { GameLog } from '../../../engine/board/game/game-log.ts';
import { replay } from '../../../engine/board/game/reduce.ts';
import { gameAsPlayed, isGameOver } from '../../../engine/board/game/rounds.ts';
import type { DetailedOdds } from '../../../engine/board/odds/detailed-odds.ts';
import type { Position } from '../../../engine/board/position/position.ts';
import type { Job } from '../../../engine/shared/job.ts';
import type { Store } from '../../../engine/shared/store.ts';
import { t } from '../../shared/texts/text.ts';
import type { FloorModel } from '../play/model/floor-model.ts';
import { gameName, treasureName } from '../play/names.ts';
import type { CountedFloor } from './counting/counting-model.ts';
import { EditorModel } from './design/editor-model.ts';

/** Changes that were not saved, with the game that they began from. */
export interface KeptDraft {
  readonly source?: Game;
  readonly draft: DesignDraft;
}

/** Drafts by the id of their game, or by none for a new board. They outlast the panel. */
export interface Drafts {
  get(id: string | undefined): KeptDraft | undefined;
  set(id: string | undefined, draft: KeptDraft | undefined): void;
}

export interface ToolServices {
  readonly drafts: Drafts;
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

  constructor(services: ToolServices, floor: FloorModel) {
    this.services = services;
    this.#floor = floor;
    // Each change is kept at once, so that neither a stray Escape nor a closed panel loses it.
    effect(() => {
      const open = this.dialog.value;
      if (open?.kind !== 'editor') return;
      const { source, draft, isChanged } = open.editor;
      services.drafts.set(source?.id, isChanged.value ? { source, draft: draft.value } : undefined);
    });
  }

  /** Undo can take back an edit, so a board that has been played is as its log has it. */
  get boards(): readonly Game[] {
    return this.services.boards.state.value.map((board) => this.#floor.logOf(board.id)?.game ?? board);
  }

  isSaved(id: string | undefined): id is string {
    return this.boards.some((board) => board.id === id);
  }

  /** Opens the editor on the game on show, at its round. */
  edit(): void {
    const state = this.#realFloor();
    this.#openEditor(state.game, draftOf(this.#designOf(gameAsPlayed(state)), state.number - 1));
  }

  create(): void {
    this.#openEditor(undefined, draftOf(blankDesign(freeName(t('editor.untitled'), this.#takenNames()))));
  }

  share(): void {
    const game = gameAsPlayed(this.#realFloor());
    this.dialog.value = { kind: 'share', design: designOf({ ...game, name: gameName(game) }) };
  }

  /** The floor on show, or the one that waits while practice is. */
  #realFloor(): FloorState {
    const [{ game, floor }] = this.#floor.store.state.value.tables;
    return replay(game, floor);
  }

  #openEditor(source: Game | undefined, start: DesignDraft): void {
    const kept = this.services.drafts.get(source?.id);
    const editor = new EditorModel(start, kept?.source ?? source, kept?.draft);
    this.dialog.value = { kind: 'editor', editor };
  }

  #designOf(game: Game): Design {
    const design = designOf(game);
    if (this.isSaved(game.id)) return design;
    const translated = (kind: Kind): Kind => ({ ...kind, name: kind.name && treasureName(game, kind) });
    const rounds = design.rounds.map((kinds) => kinds.map(translated));
    return { ...design, rounds, name: t('editor.copy-name', { name: gameName(game) }) };
  }

  close(): void {
    this.dialog.value = null;
  }

  discard({ source }: EditorModel): void {
    this.close();
    this.services.drafts.set(source?.id, undefined);
  }

  /** The game has been edited or deleted elsewhere since the draft began, so saving must not replace it. */
  isOvertaken(editor: EditorModel): boolean {
    return editor.source !== undefined && !this.#logBehind(editor);
  }

  #logBehind({ source }: EditorModel): GameLog | undefined {
    const log = this.#floor.logOf(source?.id);
    return equal(log?.game, source) ? log : undefined;
  }

  /**
   * Saves and plays the draft if it is finished. An edited preset becomes a board of its own, and its floor
   * goes on in it, unless that game is over. If that would lose marks, the editor asks first.
   */
  save(editor: EditorModel, mayLoseMarks: boolean): void {
    const design = editor.finish();
    if (!design) return;
    const log = this.#logBehind(editor);
    const game = this.#gameOf(design, log && this.isSaved(log.id) ? log.id : crypto.randomUUID());
    const edit = { game, shift: log && shiftOf(log.game, editor.draft.value) };
    const state = log && replay(log.game, log.floor);
    const isOver = state && isGameOver(state);
    const marksLost = state && !isOver ? marksLostBy(state, edit) : 0;
    if (marksLost > 0 && !mayLoseMarks) {
      editor.askAbout(marksLost);
      return;
    }
    this.discard(editor);
    this.services.boards.dispatch({ type: 'save', game });
    if (log && isOver) this.#floor.store.dispatch({ type: 'next', table: log.id });
    if (log) this.#floor.edit(log.id, edit);
    else this.#floor.open(game);
  }

  remove(editor: EditorModel): void {
    const id = editor.source?.id;
    if (!this.isSaved(id)) return;
    this.discard(editor);
    this.#floor.store.dispatch({ type: 'remove', table: id, fallback: STELLA_SORA });
    this.services.boards.dispatch({ type: 'remove', id });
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
