import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { searchBuiltins } from '../../../../engine/cards/document/meaning.ts';
import { builtinSymbol, type DeckSymbol, identityOf } from '../../../../engine/cards/symbols/symbol.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Dialog } from '../../../shared/controls/dialog.tsx';
import { TextField } from '../../../shared/controls/text-field.tsx';
import { t } from '../../../shared/texts/text.ts';
import { SymbolGrid } from '../symbol-grid.tsx';
import type { SymbolsModel } from '../symbols-model.ts';

interface BuiltinsDialogProps {
  readonly model: SymbolsModel;
  /** Makes it a choice of one. Otherwise each press adds a symbol to the deck, or removes it. */
  readonly onPick?: (symbol: DeckSymbol) => void;
  readonly onClose: () => void;
}

export function BuiltinsDialog({ model, onPick, onClose }: BuiltinsDialogProps): VNode {
  const query = useSignal('');
  const listed = model.symbols.value.filter(({ kind }) => kind === 'builtin').map(identityOf);
  const items = searchBuiltins(query.value)
    .map(builtinSymbol)
    .map((symbol) => ({ symbol, chosen: onPick ? undefined : listed.includes(identityOf(symbol)) }));
  const title = t('symbols.builtins.title');
  return (
    <Dialog title={title} onClose={onClose}>
      <TextField
        label={t('cards.search')}
        hideLabel
        placeholder={t('cards.search')}
        value={query.value}
        onChange={(text) => {
          query.value = text;
        }}
      />
      <div class="symbols-view-catalogue">
        {items.length > 0 ? (
          <SymbolGrid
            label={title}
            items={items}
            previewUrl={model.service.previewUrl}
            onPick={onPick ?? model.toggle}
          />
        ) : (
          <p class="hint">{t('cards.search.none')}</p>
        )}
      </div>
      {!onPick && (
        <div class="row symbols-view-footer">
          <span role="status">{t('symbols.builtins.chosen', { count: listed.length })}</span>
          <Button variant="primary" onClick={onClose}>
            {t('symbols.done')}
          </Button>
        </div>
      )}
      <p class="hint">{t('symbols.builtins.credit')}</p>
    </Dialog>
  );
}
