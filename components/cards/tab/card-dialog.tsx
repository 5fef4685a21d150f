import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../shared/controls/button.tsx';
import { Dialog } from '../../shared/controls/dialog.tsx';
import { t } from '../../shared/texts/text.ts';
import { CardEditor } from '../card/card-editor.tsx';
import type { CardsModel } from './cards-model.ts';
import './card-dialog.css';

interface CardDialogProps {
  readonly studio: CardsModel;
  readonly card: number;
  readonly onMove: (card: number) => void;
  readonly onClose: () => void;
}

export function CardDialog({ studio, card, onMove, onClose }: CardDialogProps): VNode {
  const faces = studio.preview.faces.value;
  const total = faces.length;
  const number = card + 1;
  return (
    <Dialog title={t('cards.card.of', { number, total })} onClose={onClose}>
      <CardEditor
        options={studio.shelf.deck.value.layout}
        art={studio.art.value}
        label={t('cards.card', { number })}
        placed={faces[card]?.placed ?? []}
        locked={faces[card]?.locked ?? false}
        {...studio.card(card)}
      />
      <div class="card-dialog-steps">
        <Button variant="quiet" icon={ChevronLeft} onClick={() => onMove((card + total - 1) % total)}>
          {t('cards.card.previous')}
        </Button>
        <Button variant="quiet" onClick={() => onMove(number % total)}>
          {t('cards.card.next')}
          <ChevronRight size={16} aria-hidden="true" />
        </Button>
      </div>
    </Dialog>
  );
}
