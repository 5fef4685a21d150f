import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { DECK_KINDS } from '../../../engine/cards/deck/deck.ts';
import { nearestSizes } from '../../../engine/cards/deck/sizes.ts';
import { mostCards } from '../../../engine/cards/document/design.ts';
import { setKind, setSize, setSymbolsPerCard } from '../../../engine/cards/document/edits.ts';
import { findSize, USUAL_SYMBOLS, whyNoDeck, youngestAge } from '../../../engine/cards/document/proposals.ts';
import { FEWEST_CARDS } from '../../../engine/cards/document/stored-deck.ts';
import { setCardCount } from '../../../engine/cards/document/symbol-edits.ts';
import { LIMITS } from '../../../engine/shared/limits.ts';
import { Button } from '../../shared/controls/button.tsx';
import { More } from '../../shared/controls/more.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { NumberField } from '../../shared/controls/number-field.tsx';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import type { CardsModel } from '../tab/cards-model.ts';
import { LinkButton } from '../tab/link-button.tsx';
import { CardSize } from './card-settings.tsx';

const FEWEST_SYMBOLS_A_CARD = 2;

/** How many symbols a card has, and what deck that makes. */
export function DeckSettings({ model }: { readonly model: CardsModel }): VNode {
  const { kind, symbolsPerCard } = model.library.deck.value;
  const asked = useSignal<{ instead: string; size: number } | null>(null);
  const current = [model.library.id.value, kind, symbolsPerCard].join();
  const refused = asked.value?.instead === current ? asked.value.size : undefined;
  const reason = refused === undefined ? undefined : whyNoDeck(kind, refused);

  function chooseSize(size: number): void {
    const exists = findSize(kind, size) !== undefined;
    asked.value = exists ? null : { instead: current, size };
    if (exists && size !== symbolsPerCard) model.change(setSymbolsPerCard(size));
  }

  return (
    <>
      <div class="cards-pair">
        <NumberField
          label={t('cards.per-card')}
          value={symbolsPerCard}
          min={FEWEST_SYMBOLS_A_CARD}
          max={LIMITS.symbolsPerCard}
          onChange={chooseSize}
        />
      </div>
      {refused === undefined || !reason ? (
        <SizeHint model={model} />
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

/** The cards' size, other rules, and a part of the deck. */
export function DeckVariants({ model }: { readonly model: CardsModel }): VNode {
  const { kind, symbolsPerCard, omitted, cards, symbols } = model.library.deck.value;
  const most = useMemo(() => mostCards({ kind, symbolsPerCard, omitted }), [kind, symbolsPerCard, omitted]);
  return (
    <More label={t('cards.deck.more')}>
      <CardSize model={model} />
      <Segmented
        label={t('cards.kind')}
        value={kind}
        choices={DECK_KINDS.map((value) => ({
          value,
          label: t(`cards.kind.${value}`),
          title: t(`cards.rule.${value}`),
        }))}
        onChange={(chosen) => model.change(setKind(chosen, symbols.length || USUAL_SYMBOLS))}
      />
      <div class="cards-pair">
        <NumberField
          label={t('cards.count')}
          unit={t('cards.count.most', { most })}
          value={cards ?? most}
          min={FEWEST_CARDS}
          max={most}
          onChange={(count) => model.change(setCardCount(count === most ? null : count))}
        />
      </div>
    </More>
  );
}

function SizeHint({ model }: { readonly model: CardsModel }): VNode {
  const deck = model.library.deck.value;
  const { symbols, cards } = model.preview.plan.value.design;
  const whole = findSize(deck.kind, deck.symbolsPerCard);
  const values = { symbols, cards: cards.length, each: deck.symbolsPerCard };
  const age = youngestAge(deck);
  return (
    <>
      <p class="hint">
        {t(`cards.rule.${deck.kind}`)}
        <br />
        {whole?.cards === cards.length
          ? t('cards.size.whole', { ...values, appearances: whole.appearances })
          : t('cards.size.part', values)}{' '}
        {age && t('cards.age.suits', { age })}
      </p>
      {whole && deck.omitted > 0 && (
        <LinkButton onClick={() => model.change(setSize(whole))}>
          {t('cards.size.all', { cards: whole.cards, symbols: whole.symbols })}
        </LinkButton>
      )}
    </>
  );
}
