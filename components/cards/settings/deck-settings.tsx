import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { DECK_KINDS } from '../../../engine/cards/deck/deck.ts';
import { nearestSizes } from '../../../engine/cards/deck/sizes.ts';
import { setKind, setSize } from '../../../engine/cards/document/edits.ts';
import { findSize, whyNoDeck } from '../../../engine/cards/document/proposals.ts';
import { FEWEST_CARDS } from '../../../engine/cards/document/stored-deck.ts';
import { LIMITS } from '../../../engine/shared/limits.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { NumberField } from '../../shared/controls/number-field.tsx';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import type { CardsModel } from '../tab/cards-model.ts';
import { describeSize } from './describe-size.ts';

const FEWEST_SYMBOLS_A_CARD = 2;
/** What a change of kind aims at while the deck has no symbols of its own. */
const USUAL_SYMBOLS = 57;

/** The kind of game, and how many cards and symbols it has. */
export function DeckSettings({ studio }: { readonly studio: CardsModel }): VNode {
  const { kind, symbolsPerCard, cards, symbols } = studio.shelf.deck.value;
  const { deck } = studio.preview.plan.value;
  const whole = findSize(kind, symbolsPerCard);
  const most = whole?.cards ?? deck.cards.length;
  const asked = useSignal<{ instead: string; size: number } | null>(null);
  const current = [studio.shelf.id.value, kind, symbolsPerCard].join();
  const refused = asked.value?.instead === current ? asked.value.size : undefined;

  const reason = refused === undefined ? undefined : whyNoDeck(kind, refused);

  function chooseSize(size: number): void {
    const exists = findSize(kind, size) !== undefined;
    asked.value = exists ? null : { instead: current, size };
    if (exists && size !== symbolsPerCard) studio.change(setSize({ kind, symbolsPerCard: size }));
  }

  return (
    <>
      <Segmented
        label={t('cards.kind')}
        hideLabel
        value={kind}
        choices={DECK_KINDS.map((value) => ({
          value,
          label: t(`cards.kind.${value}`),
          title: t(`cards.rule.${value}`),
        }))}
        onChange={(chosen) => studio.change(setKind(chosen, symbols.length || USUAL_SYMBOLS))}
      />
      <div class="cards-pair">
        <NumberField
          label={t('cards.per-card')}
          value={refused ?? symbolsPerCard}
          min={FEWEST_SYMBOLS_A_CARD}
          max={LIMITS.symbolsPerCard}
          onChange={chooseSize}
        />
        <NumberField
          key={current}
          label={t('cards.count')}
          unit={t('cards.count.most', { most })}
          value={cards ?? most}
          min={FEWEST_CARDS}
          max={most}
          onChange={(count) =>
            studio.change((stored) => ({ ...stored, cards: count === most ? null : count }))
          }
        />
      </div>
      {refused === undefined || !reason ? (
        <p class="hint">
          {t(`cards.rule.${kind}`)}
          <br />
          {whole && cards === null
            ? describeSize(whole)
            : t('cards.size.part', { symbols: deck.symbols, cards: deck.cards.length, each: symbolsPerCard })}
        </p>
      ) : (
        <Notice
          tone="warning"
          actions={nearestSizes(kind, refused).map((size) => (
            <Button key={size.symbolsPerCard} onClick={() => chooseSize(size.symbolsPerCard)}>
              {t('cards.size', { cards: size.cards, each: size.symbolsPerCard })}
            </Button>
          ))}
        >
          {describeFault(reason)}
        </Notice>
      )}
    </>
  );
}
