import { Dices, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { setSize } from '../../../engine/cards/document/edits.ts';
import { type ProposedSize, proposeDecks } from '../../../engine/cards/document/proposals.ts';
import { adoptStandIns, pickOthers } from '../../../engine/cards/document/symbol-edits.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { t } from '../../shared/texts/text.ts';
import type { CardsModel } from '../tab/cards-model.ts';
import './proposals.css';

/** Says how the symbols at hand and the chosen deck differ, and offers the ways to make them agree. */
export function Proposals({ model }: { readonly model: CardsModel }): VNode | null {
  const { kind, symbolsPerCard, omitted, theme, symbols: own } = model.library.deck.value;
  const { design, meanings } = model.preview.plan.value;
  const standIns = model.preview.standIns.value;
  const [have, needed] = [own.length, design.symbols];
  const isLacking = meanings.length < needed;
  const available = have || meanings.length;
  const sizes = useMemo(() => proposeDecks(kind, available), [kind, available]);
  const isThemeOnly =
    have === 0 || (theme !== null && have < needed && own.every((one) => one.kind === 'builtin'));
  if (have === needed || (isThemeOnly && !isLacking)) return null;

  const others = sizes.filter(
    (size) => size.symbolsPerCard !== symbolsPerCard || (size.omitted ?? 0) !== omitted,
  );
  const actions = (
    <>
      {others.map((size) => (
        <ProposalButton
          key={[size.kind, size.symbolsPerCard, size.omitted].join()}
          size={size}
          spare={available - size.symbols}
          onClick={() => model.change(setSize(size))}
        />
      ))}
      {standIns.length > 0 && !isLacking && (
        <Button class="proposal-fill" icon={Sparkles} onClick={() => model.change(adoptStandIns(standIns))}>
          {t('cards.fill-up', { count: standIns.length })}
        </Button>
      )}
      {have > needed && (
        <Button class="proposal-fill" icon={Dices} onClick={() => model.change(pickOthers)}>
          {t('cards.pick-others')}
        </Button>
      )}
    </>
  );
  const values = { each: symbolsPerCard, needed, have };
  return (
    <Notice tone={have < needed ? 'warning' : 'info'} actions={actions}>
      {have > needed && t('cards.symbols.spare', { ...values, count: have - needed })}
      {have < needed && !isLacking && t('cards.symbols.short', { ...values, count: standIns.length })}
      {isLacking && t('error.symbols-missing', { needed, missing: needed - meanings.length })}
    </Notice>
  );
}

interface ProposalButtonProps {
  readonly size: ProposedSize;
  /** Symbols to spare; negative when some are missing. */
  readonly spare: number;
  readonly onClick: () => void;
}

function ProposalButton({ size, spare, onClick }: ProposalButtonProps): VNode {
  const title = t('cards.size', { cards: size.cards, each: size.symbolsPerCard });
  return (
    <Button class="proposal" onClick={onClick}>
      <strong>{title}</strong>{' '}
      <span class="proposal-note">
        {spare === 0
          ? t('cards.proposal.exact')
          : t(spare > 0 ? 'cards.proposal.spare' : 'cards.proposal.short', { count: Math.abs(spare) })}
      </span>
    </Button>
  );
}
