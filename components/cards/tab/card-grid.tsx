import { type Signal, useSignal } from '@preact/signals';
import { Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { pileOf } from '../../../engine/cards/document/sides.ts';
import type { ArrangedCard } from '../../../engine/cards/document/stored-deck.ts';
import { PILE_LETTERS } from '../../../engine/cards/print/printable.ts';
import { Button } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import { CardView, type SymbolArt } from '../card/card-view.tsx';
import { stableComputed } from '../document/stable-computed.ts';
import { useGridFocus } from '../use-grid-focus.ts';
import type { CardsModel } from './cards-model.ts';
import './card-grid.css';

/** The largest decks have tens of thousands of pictures, too many to draw unasked. */
const CARDS_AT_A_TIME = 200;

interface CardGridProps {
  readonly model: CardsModel;
  /** Takes the card that is chosen. */
  readonly opened: Signal<number | null>;
}

/** Every card, as it finishes. */
export function CardGrid({ model, opened }: CardGridProps): VNode {
  const most = useSignal(CARDS_AT_A_TIME);
  const faces = model.preview.faces.value;
  const { cornerRadius } = model.library.deck.value.print;
  const shown = faces.slice(0, most.value);
  const { tabStop, onFocus, onKeyDown } = useGridFocus(shown.length);
  const showMore = (): void => {
    most.value += CARDS_AT_A_TIME;
  };
  return (
    <>
      <ul class="card-grid" onKeyDown={onKeyDown}>
        {shown.map((face, card) => (
          <GridCard
            key={card}
            isTabStop={card === tabStop}
            {...{ model, opened, onFocus, card, face, cornerRadius }}
          />
        ))}
      </ul>
      {shown.length < faces.length && <Button onClick={showMore}>{t('cards.show-more')}</Button>}
    </>
  );
}

interface GridCardProps extends CardGridProps {
  readonly card: number;
  readonly face: ArrangedCard | undefined;
  readonly cornerRadius: number;
  readonly isTabStop: boolean;
  readonly onFocus: (card: number) => void;
}

interface CardLook {
  /** By symbol number, with only the card's own. */
  readonly art: readonly SymbolArt[];
  readonly colours: readonly (string | undefined)[];
  readonly hasPile: boolean;
}

function lookOf(model: CardsModel, card: number, face: ArrangedCard | undefined): CardLook {
  const placed = face?.placed ?? [];
  const art: SymbolArt[] = [];
  for (const { symbol } of placed) art[symbol] = model.art.value[symbol];
  const hasPile = model.preview.plan.value.mode === 'piles';
  return { art, colours: model.wordColours.value(card, placed), hasPile };
}

/** It is not drawn again when another card finishes, or a symbol changes that it does not show. */
function GridCard({ model, card, face, cornerRadius, isTabStop, onFocus, opened }: GridCardProps): VNode {
  const label = t(face?.locked ? 'cards.card.locked' : 'cards.card', { number: card + 1 });
  const look = useMemo(() => stableComputed(() => lookOf(model, card, face)), [model, card, face]);
  const { art, colours, hasPile } = look.value;
  return (
    <li aria-busy={!face}>
      <button
        type="button"
        aria-haspopup="dialog"
        tabIndex={isTabStop ? 0 : -1}
        onFocus={() => onFocus(card)}
        onClick={() => {
          opened.value = card;
        }}
      >
        <CardView
          card={model.preview.layout.value}
          cornerRadius={cornerRadius}
          placed={face?.placed ?? []}
          art={art}
          colours={colours}
          label={label}
        />
        <span class="card-grid-number" aria-hidden="true">
          {face?.locked && <Lock size={11} />}
          {card + 1}
          {hasPile && ` · ${PILE_LETTERS[pileOf(card)]}`}
        </span>
      </button>
    </li>
  );
}
