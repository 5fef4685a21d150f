import { Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { setSize } from '../../../engine/cards/document/edits.ts';
import { proposeDecks, type SizeProposal } from '../../../engine/cards/document/proposals.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { t } from '../../shared/texts/text.ts';
import type { CardsModel } from '../tab/cards-model.ts';
import { describeSize } from './describe-size.ts';
import './proposals.css';

/** Says how the symbols at hand and the chosen deck differ, and offers the ways to make them agree. */
export function Proposals({ studio }: { readonly studio: CardsModel }): VNode | null {
  const { kind, symbolsPerCard, symbols: own } = studio.shelf.deck.value;
  const { deck, symbols } = studio.preview.plan.value;
  const [have, needed] = [own.length, deck.symbols];
  const standIns = symbols.length - have;
  const isLacking = symbols.length < needed;
  if (have === needed || (have === 0 && !isLacking)) return null;

  const proposals = proposeDecks(kind, have || symbols.length).filter(
    ({ size }) => size.kind !== kind || size.symbolsPerCard !== symbolsPerCard,
  );
  const actions = (
    <>
      {proposals.map((proposal) => (
        <ProposalButton
          key={proposal.size.kind + proposal.size.symbolsPerCard}
          {...proposal}
          onClick={() => studio.change(setSize(proposal.size))}
        />
      ))}
      {standIns > 0 && !isLacking && (
        <Button
          class="proposal-fill"
          icon={Sparkles}
          onClick={() => studio.change((stored) => ({ ...stored, symbols: [...symbols] }))}
        >
          {t('cards.fill-up', { count: standIns })}
        </Button>
      )}
    </>
  );
  const values = { each: symbolsPerCard, needed, have };
  return (
    <Notice tone={have < needed ? 'warning' : 'info'} actions={actions}>
      {have > needed && t('cards.symbols.spare', { ...values, count: have - needed })}
      {have < needed && !isLacking && t('cards.symbols.short', { ...values, count: standIns })}
      {isLacking && t('error.symbols-missing', { needed, missing: needed - symbols.length })}
    </Notice>
  );
}

function ProposalButton({ size, spare, onClick }: SizeProposal & { readonly onClick: () => void }): VNode {
  const title = t('cards.size', { cards: size.cards, each: size.symbolsPerCard });
  return (
    <Button class="proposal" onClick={onClick}>
      <strong>
        {size.kind === 'classic'
          ? title
          : t('cards.proposal.kind', { kind: t(`cards.kind.${size.kind}`), size: title })}
        <span class="proposal-note">
          {spare === 0
            ? t('cards.proposal.exact')
            : t(spare > 0 ? 'cards.proposal.spare' : 'cards.proposal.short', { count: Math.abs(spare) })}
        </span>
      </strong>
      <span class="hint">{describeSize(size)}</span>
    </Button>
  );
}
