import { useSignal } from '@preact/signals';
import { Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { range } from '../../../engine/deck/deck.ts';
import { Button } from '../../controls/button.tsx';
import { t } from '../../i18n/text.ts';
import { CardView } from '../card/card-view.tsx';
import type { Studio } from '../model/studio.ts';
import './card-grid.css';

/** The largest decks have tens of thousands of pictures, too many to draw unasked. */
const CARDS_AT_A_TIME = 200;

interface CardGridProps {
  readonly studio: Studio;
  readonly onOpen: (card: number) => void;
}

/** Every card, as it finishes. The grid is one tab stop, and the arrow keys move within it. */
export function CardGrid({ studio, onOpen }: CardGridProps): VNode {
  const most = useSignal(CARDS_AT_A_TIME);
  const focused = useSignal(0);
  const { layout } = studio.shelf.deck.value;
  const faces = studio.preview.faces.value;
  const shown = Math.min(faces.length, most.value);
  return (
    <>
      <ul class="card-grid" onKeyDown={(event) => moveFocus(event.currentTarget, event, focused.value)}>
        {range(shown).map((card) => {
          const face = faces[card];
          const label = t(face?.locked ? 'cards.card.locked' : 'cards.card', { number: card + 1 });
          return (
            <li key={card} aria-busy={!face}>
              <button
                type="button"
                aria-haspopup="dialog"
                tabIndex={card === Math.min(focused.value, shown - 1) ? 0 : -1}
                onFocus={() => {
                  focused.value = card;
                }}
                onClick={() => onOpen(card)}
              >
                <CardView card={layout} placed={face?.placed ?? []} art={studio.art.value} label={label} />
                <span class="card-grid-number" aria-hidden="true">
                  {face?.locked && <Lock size={11} />}
                  {card + 1}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      {shown < faces.length && (
        <Button
          onClick={() => {
            most.value += CARDS_AT_A_TIME;
          }}
        >
          {t('cards.show-more')}
        </Button>
      )}
    </>
  );
}

function moveFocus(grid: HTMLElement, event: KeyboardEvent, from: number): void {
  const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  grid.querySelectorAll('button')[from + step]?.focus();
}
