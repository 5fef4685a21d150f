import { useSignal } from '@preact/signals';
import { RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { exampleMatch } from '../../../engine/cards/document/example-match.ts';
import { IconButton } from '../../shared/controls/button.tsx';
import { locale, t } from '../../shared/texts/text.ts';
import { CardView } from '../card/card-view.tsx';
import type { CardsModel } from './cards-model.ts';
import './match-preview.css';

/** The game at a glance: as many cards as the rule speaks of, and what they share. */
export function MatchPreview({ studio }: { readonly studio: CardsModel }): VNode {
  const art = studio.art.value;
  const turn = useSignal(0);
  const { kind, layout } = studio.shelf.deck.value;
  const { cards, shared } = exampleMatch(kind, studio.preview.plan.value.deck, turn.value);
  const names = new Intl.ListFormat(locale.value).format(shared.map((symbol) => art.at(symbol)?.name ?? '?'));
  const { faces, missing, fault } = studio.preview;
  const isWaiting = missing.value > 0 && !fault.value && cards.some((card) => !faces.value[card]);
  return (
    <figure class="match-preview">
      <div class="match-preview-cards">
        {cards.map((card) => (
          <CardView
            key={card}
            card={layout}
            placed={faces.value.at(card)?.placed ?? []}
            art={art}
            label={t('cards.card', { number: card + 1 })}
            highlight={shared}
          />
        ))}
      </div>
      <figcaption>
        <p>
          <strong aria-live="polite">
            {isWaiting ? t('cards.export.stage.layout') : t('cards.match', { names })}
          </strong>
          <span class="hint">{t(`cards.rule.${kind}`)}</span>
        </p>
        <IconButton icon={RefreshCw} label={t('cards.match.next')} onClick={() => turn.value++} />
      </figcaption>
    </figure>
  );
}
