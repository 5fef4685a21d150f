import { useSignal } from '@preact/signals';
import { Dices, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { adoptStandIns, pickOthers, swapStandIns } from '../../../../engine/cards/document/symbol-edits.ts';
import type { DeckSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Dialog } from '../../../shared/controls/dialog.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { CardsModel } from '../../tab/cards-model.ts';
import { SymbolGrid, Thumbnail } from '../symbol-grid.tsx';
import { symbolName } from '../symbol-name.ts';

/** The theme's symbols in the deck. Each can be swapped for another, or become the user's own to edit. */
export function StandInGrid({ model }: { readonly model: CardsModel }): VNode | null {
  const picked = useSignal<DeckSymbol | null>(null);
  const { previewUrl } = model.symbols.service;
  const symbol = picked.value;
  const pick = (chosen: DeckSymbol | null): void => {
    picked.value = chosen;
  };

  if (model.library.deck.value.theme === null || model.preview.standIns.value.length === 0) return null;

  function swap(standIn: DeckSymbol): void {
    model.change(swapStandIns([standIn]));
    pick(null);
  }

  function edit(standIn: DeckSymbol): void {
    model.change(adoptStandIns([standIn]));
    pick(null);
    model.editing.value = standIn;
  }

  return (
    <>
      <SymbolGrid
        label={t(model.symbols.symbols.value.length === 0 ? 'symbols.list' : 'cards.stand-ins')}
        items={model.preview.standIns.value.map((standIn) => ({ symbol: standIn }))}
        previewUrl={previewUrl}
        onPick={pick}
      />
      <Button icon={Dices} onClick={() => model.change(pickOthers)}>
        {t('cards.pick-others')}
      </Button>
      {symbol && (
        <Dialog title={symbolName(symbol)} onClose={() => pick(null)}>
          <div class="symbols-view-stand-in">
            <Thumbnail symbol={symbol} previewUrl={previewUrl} />
          </div>
          <div class="row symbols-view-sources">
            <Button icon={Dices} onClick={() => swap(symbol)}>
              {t('cards.stand-in.swap')}
            </Button>
            <Button icon={Pencil} onClick={() => edit(symbol)}>
              {t('cards.stand-in.edit')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
