import { effect, type Signal } from '@preact/signals';
import type { DeckEdit } from '../../../engine/cards/document/stored-deck.ts';
import type { LibraryModel } from './library-model.ts';
import type { PreviewModel } from './preview-model.ts';

/** Something that the user may not have meant to lose. */
export type Loss = { readonly undo: () => void } & (
  | { readonly kind: 'deck'; readonly name: string }
  | { readonly kind: 'locks'; readonly count: number }
);

/** Gives a way to edit the open deck that offers an undo whenever the edit costs locked cards. */
export function guardLocks(
  shelf: LibraryModel,
  preview: PreviewModel,
  loss: Signal<Loss | null>,
): (edit: DeckEdit) => void {
  const countLocked = (): number => preview.faces.value.filter((face) => face?.locked).length;
  const withdraw = (): void => {
    if (loss.peek()?.kind === 'locks') loss.value = null;
  };
  // Another window can open another deck, which the undo must not reach.
  effect(() => {
    void shelf.id.value;
    withdraw();
  });

  return (edit) => {
    const [before, lockedBefore] = [shelf.deck.value, countLocked()];
    shelf.edit(edit);
    const count = lockedBefore - countLocked();
    const undo = (): void => {
      withdraw();
      shelf.edit(({ name, print }) => ({ ...before, name, print }));
    };
    if (count > 0) loss.value = { kind: 'locks', count, undo };
    // An undo that stayed on offer past a change of symbols would take that back too.
    else if (shelf.deck.value.symbols !== before.symbols) withdraw();
  };
}
