import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { BUILTIN_IDS } from '../../../../assets/symbols/builtins.ts';
import { builtinSymbol, type DeckSymbol, identityOf } from '../../../../engine/cards/symbols/symbol.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Dialog } from '../../../shared/controls/dialog.tsx';
import { Notice } from '../../../shared/controls/notice.tsx';
import { TextField } from '../../../shared/controls/text-field.tsx';
import { describeFault, locale, t } from '../../../shared/texts/text.ts';
import { SymbolGrid } from '../symbol-grid.tsx';
import type { SymbolsModel } from '../symbols-model.ts';

/** Until something is typed, the drawings that ship with the page show, and nothing is loaded. */
const USUAL = BUILTIN_IDS.map(builtinSymbol);

interface BuiltinsDialogProps {
  readonly model: SymbolsModel;
  /** Makes it a choice of one. Otherwise each press adds a symbol to the deck, or removes it. */
  readonly onPick?: (symbol: DeckSymbol) => void;
  readonly onClose: () => void;
}

export function BuiltinsDialog({ model, onPick, onClose }: BuiltinsDialogProps): VNode {
  const query = useSignal('');
  const found = useSignal(USUAL);
  const fault = useSignal<Fault | null>(null);
  useSignalEffect(() => {
    const [text, search] = [query.value.trim(), new AbortController()];
    fault.value = null;
    const searching =
      text === ''
        ? Promise.resolve(USUAL)
        : model.service.searchDrawings({ text, language: locale.value }, { signal: search.signal });
    searching.then(
      (symbols) => {
        if (!search.signal.aborted) found.value = symbols;
      },
      (error: unknown) => {
        if (!search.signal.aborted) fault.value = toFault(error);
      },
    );
    return () => search.abort();
  });
  const listed = model.symbols.value.filter(({ kind }) => kind === 'builtin').map(identityOf);
  const items = found.value.map((symbol) => ({
    symbol,
    chosen: onPick ? undefined : listed.includes(identityOf(symbol)),
  }));
  const title = t('symbols.builtins.title');
  return (
    <Dialog title={title} onClose={onClose}>
      <TextField
        label={t('cards.search')}
        hideLabel
        placeholder={t('cards.search.hint')}
        value={query.value}
        onChange={(text) => {
          query.value = text;
        }}
      />
      {fault.value && <Notice tone="error">{describeFault(fault.value)}</Notice>}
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
