import { Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { HistoryMove } from '../../../engine/cards/document/history.ts';
import { IconButton } from '../../shared/controls/button.tsx';
import { letterOf } from '../../shared/key-letter.ts';
import { t } from '../../shared/texts/text.ts';
import { deckName } from './deck-actions.ts';
import type { LibraryModel, Undoable } from './library-model.ts';

export type HistoryControls = Pick<LibraryModel, 'next' | 'move'>;

const MOVES = [
  { move: 'undo', icon: Undo2 },
  { move: 'redo', icon: Redo2 },
] as const;

/** They appear with the first edit. */
export function HistoryButtons({ history }: { readonly history: HistoryControls }): VNode | null {
  if (MOVES.every(({ move }) => !history.next[move].value)) return null;
  return (
    <>
      {MOVES.map(({ move, icon }) => {
        const [next, label] = [history.next[move].value, t(`cards.${move}`)];
        return (
          <IconButton
            key={move}
            icon={icon}
            label={label}
            title={next ? t('cards.step', { move: label, step: describe(next) }) : label}
            disabled={!next}
            onClick={() => history.move(move)}
          />
        );
      })}
    </>
  );
}

function describe(next: Undoable): string {
  return typeof next === 'string'
    ? t(`cards.step.${next}`)
    : t('cards.step.deleted', { name: deckName(next) });
}

/** Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y, anywhere but in a field that is typed in: that has an undo of its own. */
export function useHistoryKeys(history: HistoryControls): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const move = moveOf(event);
      if (
        !move ||
        (event.target instanceof Element && event.target.matches('textarea, [type=text], [type=search]'))
      )
        return;
      event.preventDefault();
      void history.move(move);
    }
    // Dialogs keep keys from bubbling.
    window.addEventListener('keydown', press, true);
    return () => window.removeEventListener('keydown', press, true);
  }, [history]);
}

function moveOf(event: KeyboardEvent): HistoryMove | undefined {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  if (letterOf(event) === 'Z') return shiftKey ? 'redo' : 'undo';
  return letterOf(event) === 'Y' && ctrlKey ? 'redo' : undefined;
}
