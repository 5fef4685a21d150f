import { FolderOpen, ImagePlus, Shapes, Table, Trash2, Type } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { printedSizes, sharpUpTo } from '../../../engine/cards/symbols/sharpness.ts';
import type { DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { Button } from '../../shared/controls/button.tsx';
import { FileButton } from '../../shared/controls/file-button.tsx';
import { More } from '../../shared/controls/more.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { t } from '../../shared/texts/text.ts';
import { BuiltinsDialog } from './builtins-dialog.tsx';
import { DropTarget } from './drop-target.tsx';
import { ReportNotice } from './report-notice.tsx';
import { SymbolDialog } from './symbol-dialog.tsx';
import { SymbolGrid } from './symbol-grid.tsx';
import type { SymbolsModel } from './symbols-model.ts';
import { WordsDialog } from './words-dialog.tsx';
import './symbols-view.css';

interface SymbolsViewProps {
  readonly model: SymbolsModel;
  /** How many symbols the deck uses. */
  readonly used: number;
  /** Of all the cards that are laid out. */
  readonly placements: readonly { readonly symbol: number; readonly scale: number }[];
  /** Shown above the symbols, and below the buttons, which then never move. */
  readonly children?: ComponentChildren;
}

type OpenDialog =
  | { readonly kind: 'words'; readonly pasted: string }
  | { readonly kind: 'builtins' }
  | { readonly kind: 'symbol'; readonly symbol: DeckSymbol };

const NAME_LISTS = '.csv,.tsv,.txt,.xlsx';
const PICTURES = `image/*,.avif,.heic,.svg,.zip,${NAME_LISTS}`;

export function SymbolsView({ model, used, placements, children }: SymbolsViewProps): VNode {
  const [dialog, open] = useState<OpenDialog>();
  const openWords = useCallback((pasted: string) => open({ kind: 'words', pasted }), []);
  const close = (): void => open(undefined);
  const symbols = model.symbols.value;
  const sizes = printedSizes(placements);

  function warningOf(symbol: DeckSymbol, index: number): string | undefined {
    const printed = sizes.get(index)?.most ?? 0;
    if (symbol.kind !== 'picture' || printed <= sharpUpTo(symbol)) return undefined;
    return t('symbols.blurred', { sharp: Math.floor(sharpUpTo(symbol)), printed: Math.ceil(printed) });
  }

  const items = symbols.map((symbol, index) => ({ symbol, warning: warningOf(symbol, index) }));
  const blurred = items.filter(({ warning }) => warning).length;
  const smallest = Math.min(...Array.from(sizes.values(), ({ least }) => least));
  const grid = {
    previewUrl: model.service.previewUrl,
    onPick: (symbol: DeckSymbol) => open({ kind: 'symbol', symbol }),
  };

  return (
    <div class="symbols-view stack">
      <div class="symbols-view-sources">
        <FileButton icon={ImagePlus} pick="files" accept={PICTURES} onFiles={model.addFiles}>
          {t('symbols.add-pictures')}
        </FileButton>
        <Button icon={Type} onClick={() => openWords('')}>
          {t('symbols.add-words')}
        </Button>
        <Button icon={Shapes} onClick={() => open({ kind: 'builtins' })}>
          {t('symbols.add-builtins')}
        </Button>
        <p class="hint">{t('symbols.hint')}</p>
      </div>
      <ReportNotice model={model} />
      {children}
      {items.length > 0 && <SymbolGrid label={t('symbols.list')} items={items.slice(0, used)} {...grid} />}
      {items.length > used && (
        <>
          <p class="hint">{t('symbols.left-out.hint', { count: items.length - used })}</p>
          <SymbolGrid label={t('symbols.left-out')} items={items.slice(used)} {...grid} />
        </>
      )}
      {blurred > 0 && <Notice tone="warning">{t('symbols.blurred.count', { count: blurred })}</Notice>}
      {sizes.size > 0 && <p class="hint">{t('symbols.smallest', { size: Math.round(smallest) })}</p>}
      <MoreActions model={model} />

      <DropTarget onFiles={model.addFiles} onText={openWords} />
      {dialog?.kind === 'builtins' && <BuiltinsDialog model={model} onClose={close} />}
      {dialog?.kind === 'words' && (
        <WordsDialog pasted={dialog.pasted} onAdd={model.addWords} onClose={close} />
      )}
      {dialog?.kind === 'symbol' && (
        <SymbolDialog first={dialog.symbol} onClose={close} {...{ model, used, warningOf }} />
      )}
    </div>
  );
}

function MoreActions({ model }: Pick<SymbolsViewProps, 'model'>): VNode {
  const symbols = model.symbols.value;
  const isEmpty = symbols.length === 0;
  return (
    <More>
      <div class="row">
        <FileButton icon={FolderOpen} pick="folder" onFiles={model.addFiles}>
          {t('symbols.add-folder')}
        </FileButton>
        <FileButton icon={Table} accept={NAME_LISTS} disabled={isEmpty} onFiles={model.addFiles}>
          {t('symbols.add-names')}
        </FileButton>
        <Button icon={Trash2} variant="danger" disabled={isEmpty} onClick={() => model.remove(symbols)}>
          {t('symbols.remove-all')}
        </Button>
      </div>
      <p class="hint">{t('symbols.names.hint')}</p>
    </More>
  );
}
