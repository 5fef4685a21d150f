import type { VNode } from 'preact';
import { BUILTIN_IDS } from '../../../assets/symbols/builtins.ts';
import { identityOf, unusedBuiltins } from '../../../engine/cards/symbols/symbol.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Dialog } from '../../shared/controls/dialog.tsx';
import { t } from '../../shared/texts/text.ts';
import { SymbolGrid } from './symbol-grid.tsx';
import type { SymbolsModel } from './symbols-model.ts';

const BUILTINS = unusedBuiltins(BUILTIN_IDS, [], BUILTIN_IDS.length);

export function BuiltinsDialog({ model, onClose }: { model: SymbolsModel; onClose: () => void }): VNode {
  const inList = new Set(model.symbols.value.map(identityOf));
  const items = BUILTINS.map((symbol) => ({ symbol, chosen: inList.has(identityOf(symbol)) }));
  const title = t('symbols.builtins.title');
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="symbols-view-catalogue">
        <SymbolGrid label={title} items={items} previewUrl={model.service.previewUrl} onPick={model.toggle} />
      </div>
      <div class="row symbols-view-footer">
        <span role="status">
          {t('symbols.builtins.chosen', { count: items.filter(({ chosen }) => chosen).length })}
        </span>
        <Button variant="primary" onClick={onClose}>
          {t('symbols.done')}
        </Button>
      </div>
      <p class="hint">{t('symbols.builtins.credit')}</p>
    </Dialog>
  );
}
