import { useSignal } from '@preact/signals';
import { Ellipsis, Maximize2, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../shared/controls/button.tsx';
import { Select } from '../../shared/controls/select.tsx';
import { t } from '../../shared/texts/text.ts';
import { deckName } from '../document/deck-actions.ts';
import { HistoryButtons, useHistoryKeys } from '../document/history-buttons.tsx';
import type { CardsModel } from './cards-model.ts';
import { DeckDialog } from './deck-dialog.tsx';
import './deck-bar.css';

interface DeckBarProps {
  readonly model: CardsModel;
  /** Left out where this already is a full tab. */
  readonly onOpenInTab?: () => void;
}

export function DeckBar({ model, onOpenInTab }: DeckBarProps): VNode {
  const { library, decks } = model;
  const isManaging = useSignal(false);
  useHistoryKeys(model.history);
  const choices = library.listing.value.decks.map(({ id, deck }) => ({ value: id, label: deckName(deck) }));
  return (
    <div class="deck-bar">
      <Select
        label={t('cards.open-deck')}
        hideLabel
        value={library.id.value}
        choices={choices}
        onChange={decks.open}
      />
      <HistoryButtons history={model.history} />
      <IconButton icon={Plus} label={t('cards.new')} data-subject={library.id.value} onClick={decks.create} />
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
          model={model}
          onClose={() => {
            isManaging.value = false;
          }}
        />
      )}
    </div>
  );
}
