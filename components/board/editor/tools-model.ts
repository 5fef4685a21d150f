import { type Signal, signal } from '@preact/signals';
import { PRESETS } from '../../../assets/games/presets.ts';
import { type Design, designOf, gameOf, type Kind } from '../../../engine/board/editor/design.ts';
import { blankDesign, draftOf } from '../../../engine/board/editor/draft.ts';
import { type BoardsCommand, findCopy, freeName } from '../../../engine/board/editor/saved-boards.ts';
import type { Game } from '../../../engine/board/game/game.ts';
import type { DetailedOdds } from '../../../engine/board/odds/detailed-odds.ts';
import type { Position } from '../../../engine/board/position/position.ts';
import type { Job } from '../../../engine/shared/job.ts';
import type { Store } from '../../../engine/shared/store.ts';
import { t } from '../../shared/texts/text.ts';
import { gameName, treasureName } from '../play/names.ts';
import type { CountedFloor } from './counting/counting-model.ts';
import { EditorModel } from './design/editor-model.ts';

export interface ToolServices {
  readonly boards: Store<Game[], BoardsCommand>;
  readonly survey: Job<Position, DetailedOdds>;
  saveFile(file: Blob, name: string): void;
  /** A PNG of a drawing on the page, above some lines of text. */
  snapshot(drawing: SVGSVGElement, caption: readonly string[]): Promise<Blob>;
  /** Puts text or a PNG on the clipboard. */
  copy(content: string | Promise<Blob>): Promise<void>;
}

/** How the tools reach the floor on show. */
interface Floors {
  onPlay(game: Game): void;
  onRemove(id: string): void;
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
  readonly #floors: Floors;
  /** Editors that were closed with unsaved changes, by the id of their game. A stray Escape loses nothing. */
  readonly #unsaved = new Map<string | undefined, EditorModel>();

  constructor(services: ToolServices, floors: Floors) {
    this.services = services;
    this.#floors = floors;
  }

  get boards(): readonly Game[] {
    return this.services.boards.state.value;
  }

  isSaved(id: string | undefined): id is string {
    return this.boards.some((board) => board.id === id);
  }

  /** Opens the editor on a game at the round of its floor `number`, or on a new board. */
  edit(game?: Game, number = 1): void {
    const editor =
      this.#unsaved.get(game?.id) ?? new EditorModel(draftOf(this.#startFor(game), number - 1), game?.id);
    this.dialog.value = { kind: 'editor', editor };
  }

  #startFor(game: Game | undefined): Design {
    if (!game) return blankDesign(freeName(t('editor.untitled'), this.#takenNames()));
    const design = designOf(game);
    if (this.isSaved(game.id)) return design;
    const translated = (kind: Kind): Kind => ({ ...kind, name: kind.name && treasureName(game, kind) });
    const rounds = design.rounds.map((kinds) => kinds.map(translated));
    return { ...design, rounds, name: t('editor.copy-name', { name: gameName(game) }) };
  }

  close(): void {
    const open = this.dialog.value;
    if (open?.kind === 'editor') {
      if (open.editor.isChanged.value) this.#unsaved.set(open.editor.source, open.editor);
      else this.#unsaved.delete(open.editor.source);
    }
    this.dialog.value = null;
  }

  discard({ source }: EditorModel): void {
    this.#unsaved.delete(source);
    this.dialog.value = null;
  }

  /** Saves and plays the draft if it is finished. An edited preset becomes a board of its own. */
  save(editor: EditorModel): void {
    const design = editor.finish();
    if (!design) return;
    this.discard(editor);
    this.#keep(design, this.isSaved(editor.source) ? editor.source : crypto.randomUUID());
  }

  remove(editor: EditorModel): void {
    if (!this.isSaved(editor.source)) return;
    this.discard(editor);
    this.#floors.onRemove(editor.source);
    this.services.boards.dispatch({ type: 'remove', id: editor.source });
  }

  /** Saves and plays a board from someone else, or the copy that is there already. */
  adopt(shared: Design): void {
    const design = withName(shared);
    const copy = findCopy(design, this.boards);
    this.dialog.value = null;
    if (copy) this.#floors.onPlay(copy);
    else this.#keep(design, crypto.randomUUID());
  }

  #takenNames(except?: string): string[] {
    return [...PRESETS, ...this.boards].filter(({ id }) => id !== except).map(gameName);
  }

  #keep(design: Design, id: string): void {
    const others = this.#takenNames(id);
    const game = gameOf({ ...design, name: freeName(withName(design).name, others) }, id);
    this.services.boards.dispatch({ type: 'save', game });
    this.#floors.onPlay(game);
  }
}

function withName(design: Design): Design {
  return { ...design, name: design.name || t('editor.untitled') };
}
