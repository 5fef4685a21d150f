import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { brokenLimit, playable } from '../../../../engine/board/editor/check-design.ts';
import type { Design } from '../../../../engine/board/editor/design.ts';
import { applyEdit, type DesignDraft, type Edit } from '../../../../engine/board/editor/draft.ts';
import type { Game } from '../../../../engine/board/game/game.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';

/** One board being edited, with its undo history. */
export class EditorModel {
  /** The game that it started from, as that was then. */
  readonly source: Game | undefined;
  readonly draft: ReadonlySignal<DesignDraft> = computed(() => this.#now.value);
  readonly isChanged: ReadonlySignal<boolean> = computed(() => this.#earlier.value.length > 0);
  /** Why the latest edit or saving was refused, or else the limit that the draft is past. */
  readonly fault: ReadonlySignal<Fault | undefined> = computed(
    () => this.#refusal.value ?? brokenLimit(this.#now.value.design),
  );
  /** The marks that saving would lose, once the player has been asked about this very draft. */
  readonly marksAtRisk: ReadonlySignal<number> = computed(() =>
    this.#asked.value?.draft === this.#now.value ? this.#asked.value.marks : 0,
  );
  readonly #refusal = signal<Fault | undefined>(undefined);
  readonly #asked = signal<{ draft: DesignDraft; marks: number } | undefined>(undefined);
  readonly #now: Signal<DesignDraft>;
  readonly #earlier = signal<readonly DesignDraft[]>([]);
  #gesture: unknown;

  /** With a `kept` draft it goes on from there, and one undo leads back to the start. */
  constructor(start: DesignDraft, source: Game | undefined, kept?: DesignDraft) {
    this.#now = signal(kept ?? start);
    if (kept) this.#earlier.value = [start];
    this.source = source;
  }

  /** Edits in a row with the same `gesture`, such as a stroke or the typing of a name, are undone together. */
  edit(edit: Edit, gesture?: unknown): void {
    const before = this.#now.value;
    const after = this.#unlessRefused(() => applyEdit(before, edit));
    if (!after) return;
    const continues = edit.type === 'showRound' || (gesture !== undefined && gesture === this.#gesture);
    this.#gesture = edit.type === 'showRound' ? undefined : gesture;
    batch(() => {
      if (!continues) this.#earlier.value = [...this.#earlier.value, before];
      this.#now.value = after;
    });
  }

  undo(): void {
    const earlier = this.#earlier.value;
    this.#gesture = undefined;
    batch(() => {
      this.#now.value = earlier.at(-1) ?? this.#now.value;
      this.#earlier.value = earlier.slice(0, -1);
      this.#refusal.value = undefined;
    });
  }

  askAbout(marks: number): void {
    this.#asked.value = { draft: this.#now.value, marks };
  }

  /** Forgets the latest refusal and question. */
  dismiss(): void {
    this.#refusal.value = undefined;
    this.#asked.value = undefined;
  }

  /** The design as it is to be saved. Undefined if it cannot be played, and then `fault` says why. */
  finish(): Design | undefined {
    return this.#unlessRefused(() => playable(this.#now.value.design));
  }

  #unlessRefused<Result>(work: () => Result): Result | undefined {
    try {
      const result = work();
      this.#refusal.value = undefined;
      return result;
    } catch (error) {
      this.#refusal.value = toFault(error);
      return undefined;
    }
  }
}
