import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../shared/controls/button.tsx';
import { Dialog } from '../../shared/controls/dialog.tsx';
import { t } from '../../shared/texts/text.ts';
import { CardEditor } from '../card/card-editor.tsx';
import { HistoryButtons } from '../document/history-buttons.tsx';
import type { CardsModel } from './cards-model.ts';
import './card-dialog.css';

interface CardDialogProps {
  readonly model: CardsModel;
  readonly card: number;
  readonly onMove: (card: number) => void;
  readonly onClose: () => void;
}

export function CardDialog({ model, card, onMove, onClose }: CardDialogProps): VNode {
  const faces = model.preview.faces.value;
  const total = faces.length;
  const placed = faces[card]?.placed ?? [];
  const number = card + 1;
  return (
    <Dialog title={t('cards.card.of', { number, total })} onClose={onClose}>
      <CardEditor
        options={model.library.deck.value.layout}
        art={model.art.value}
        colours={model.wordColours.value(card, placed)}
        label={t('cards.card', { number })}
        placed={placed}
        locked={faces[card]?.locked ?? false}
        {...model.card(card)}
      />
      <div class="card-dialog-steps">
        <IconButton
          icon={ChevronLeft}
          label={t('cards.card.previous')}
          onClick={() => onMove((card + total - 1) % total)}
        />
        <span>
          <HistoryButtons history={model.history} />
        </span>
        <IconButton icon={ChevronRight} label={t('cards.card.next')} onClick={() => onMove(number % total)} />
      </div>
    </Dialog>
  );
}
