import { useSignal } from '@preact/signals';
import { RefreshCw, Search } from 'lucide-preact';
import type { VNode } from 'preact';
import { exampleMatch } from '../../../engine/cards/document/example-match.ts';
import { Button, IconButton } from '../../shared/controls/button.tsx';
import { locale, t } from '../../shared/texts/text.ts';
import { CardView } from '../card/card-view.tsx';
import type { CardsModel } from './cards-model.ts';
import './match-preview.css';

/** The game at a glance: as many cards as the rule speaks of, and on request what they share. */
export function MatchPreview({ model }: { readonly model: CardsModel }): VNode {
  const art = model.art.value;
  const turn = useSignal(0);
  const showsMatch = useSignal(false);
  const { faces, missing, fault } = model.preview;
  const plan = model.preview.plan.value;
  const { cards, matches } = exampleMatch(plan, turn.value);
  const nameOf = (shown: readonly number[]): string =>
    [...new Set(shown.map((symbol) => art.at(symbol)?.name ?? '?'))].join(' = ');
  const names = new Intl.ListFormat(locale.value).format(matches.map(nameOf));
  const isWaiting = missing.value > 0 && !fault.value && cards.some((card) => !faces.value[card]);
  return (
    <figure class="match-preview">
      <div class="match-preview-cards">
        {cards.map((card) => {
          const placed = faces.value.at(card)?.placed ?? [];
          return (
            <CardView
              key={card}
              card={plan.layout}
              cornerRadius={model.library.deck.value.print.cornerRadius}
              placed={placed}
              art={art}
              colours={model.wordColours.value(card, placed)}
              label={t('cards.card', { number: card + 1 })}
              highlight={showsMatch.value ? matches.flat() : undefined}
            />
          );
        })}
      </div>
      <figcaption>
        <p aria-live="polite">
          {isWaiting ? (
            t('cards.export.stage.layout')
          ) : showsMatch.value ? (
            <strong>{t('cards.match', { names })}</strong>
          ) : (
            t(`cards.rule.${plan.kind}`)
          )}
        </p>
        <div class="match-preview-buttons">
          <Button
            variant="quiet"
            icon={Search}
            aria-pressed={showsMatch.value}
            onClick={() => {
              showsMatch.value = !showsMatch.value;
            }}
          >
            {t('print.showMatch')}
          </Button>
          {showsMatch.value && (
            <IconButton icon={RefreshCw} label={t('cards.match.next')} onClick={() => turn.value++} />
          )}
        </div>
      </figcaption>
    </figure>
  );
}
