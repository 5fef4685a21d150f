import { useSignal } from '@preact/signals';
import { Ellipsis, Maximize2, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../shared/controls/button.tsx';
import { Select } from '../../shared/controls/select.tsx';
import { t } from '../../shared/texts/text.ts';
import { deckName } from '../document/deck-actions.ts';
import type { CardsModel } from './cards-model.ts';
import { DeckDialog } from './deck-dialog.tsx';
import './deck-bar.css';

interface DeckBarProps {
  readonly studio: CardsModel;
  /** Left out where this already is a full tab. */
  readonly onOpenInTab?: () => void;
}

export function DeckBar({ studio, onOpenInTab }: DeckBarProps): VNode {
  const { shelf, decks } = studio;
  const isManaging = useSignal(false);
  const choices = shelf.shelf.value.decks.map(({ id, deck }) => ({ value: id, label: deckName(deck) }));
  return (
    <div class="deck-bar">
      <Select
        label={t('cards.open-deck')}
        hideLabel
        value={shelf.id.value}
        choices={choices}
        onChange={decks.open}
      />
      <IconButton icon={Plus} label={t('cards.new')} onClick={decks.create} />
      <IconButton
        icon={Ellipsis}
        label={t('cards.manage')}
        aria-haspopup="dialog"
        onClick={() => {
          isManaging.value = true;
        }}
      />
      {onOpenInTab && <IconButton icon={Maximize2} label={t('cards.full-tab')} onClick={onOpenInTab} />}
      {isManaging.value && (
        <DeckDialog
          studio={studio}
          onClose={() => {
            isManaging.value = false;
          }}
        />
      )}
    </div>
  );
}
