import { FolderOpen, ImagePlus, Shapes, Table, Trash2, Type } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { printedSizes, sharpUpTo } from '../../../engine/cards/symbols/sharpness.ts';
import { type DeckSymbol, identityOf, sidesOf } from '../../../engine/cards/symbols/symbol.ts';
import { Button } from '../../shared/controls/button.tsx';
import { FileButton } from '../../shared/controls/file-button.tsx';
import { More } from '../../shared/controls/more.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { t } from '../../shared/texts/text.ts';
import { Proposals } from '../settings/proposals.tsx';
import { CaptionsButton, SidesSettings } from '../settings/sides-settings.tsx';
import { ThemePicker } from '../settings/theme-picker.tsx';
import { shortList } from '../short-list.ts';
import type { CardsModel } from '../tab/cards-model.ts';
import { BuiltinsDialog } from './builtins/builtins-dialog.tsx';
import { PictureFinder } from './builtins/picture-finder.tsx';
import { StandInGrid } from './builtins/stand-in-grid.tsx';
import { DropTarget } from './import/drop-target.tsx';
import { ReportNotice } from './import/report-notice.tsx';
import { ZipNamesDialog } from './import/zip-names-dialog.tsx';
import { SymbolDialog } from './symbol-dialog.tsx';
import { SymbolGrid } from './symbol-grid.tsx';
import { LIST_FILES, ListDialog } from './words/list-dialog.tsx';
import { SidesFields } from './words/sides-fields.tsx';
import './symbols-view.css';

const PICTURES = `image/*,.avif,.heic,.svg,.zip,${LIST_FILES}`;

export function SymbolsView({ model: cards }: { readonly model: CardsModel }): VNode {
  const { symbols: model, editing } = cards;
  const plan = cards.preview.plan.value;
  const used = plan.design.symbols;
  const [isChoosing, setChoosing] = useState(false);
  const [list, zipNames] = [model.list.value, model.zipNames.value];
  const symbols = model.symbols.value;
  const sizes = printedSizes(cards.preview.faces.value.flatMap((face) => face?.placed ?? []));
  const numbers = new Map(plan.meanings.map(({ symbol }, number) => [identityOf(symbol), number]));
  const edit = (symbol: DeckSymbol | null): void => {
    editing.value = symbol;
  };

  function blurOf(symbol: DeckSymbol): string | undefined {
    const printed = sizes.get(numbers.get(identityOf(symbol)) ?? -1)?.most ?? 0;
    if (symbol.kind !== 'picture' || printed <= sharpUpTo(symbol)) return undefined;
    return t('symbols.blurred', { sharp: Math.floor(sharpUpTo(symbol)), printed: Math.ceil(printed) });
  }

  const withoutFont = (symbol: DeckSymbol): string[] =>
    sidesOf(symbol).flatMap((side) =>
      side.kind === 'word' && model.service.lacksFont(side.text) ? side.text : [],
    );

  function warningOf(symbol: DeckSymbol): string | undefined {
    const [word] = withoutFont(symbol);
    if (word) return t('error.font-missing', { word });
    const identity = identityOf(symbol);
    return cards.warnings.value.find((warning) => warning.symbols.includes(identity))?.text ?? blurOf(symbol);
  }

  const items = symbols.map((symbol) => ({ symbol, warning: warningOf(symbol) }));
  const boxed = symbols.flatMap(withoutFont);
  const blurred = symbols.filter(blurOf).length;
  const smallest = Math.min(...Array.from(sizes.values(), ({ least }) => least));
  const grid = {
    previewUrl: model.service.previewUrl,
    onPick: edit,
  };

  return (
    <div class="symbols-view stack">
      <div class="symbols-view-sources">
        <FileButton icon={ImagePlus} pick="files" accept={PICTURES} onFiles={model.addFiles}>
          {t('symbols.add-pictures')}
        </FileButton>
        <Button icon={Type} onClick={() => model.offerText('')}>
          {t('symbols.add-words')}
        </Button>
        <Button icon={Shapes} onClick={() => setChoosing(true)}>
          {t('symbols.add-builtins')}
        </Button>
        <p class="hint">{t('symbols.hint')}</p>
      </div>
      <ReportNotice model={model} />
      <PictureFinder model={cards} />
      <Proposals model={cards} />
      {items.length > 0 && <SymbolGrid label={t('symbols.list')} items={items.slice(0, used)} {...grid} />}
      {items.length > used && (
        <>
          <p class="hint">{t('symbols.left-out.hint', { count: items.length - used })}</p>
          <SymbolGrid label={t('symbols.left-out')} items={items.slice(used)} {...grid} />
        </>
      )}
      <ThemePicker model={cards} />
      <SidesSettings model={cards} />
      <StandInGrid model={cards} />
      {boxed.length > 0 && (
        <Notice tone="warning">{t('words.no-font', { words: shortList(boxed, 3) })}</Notice>
      )}
      {blurred > 0 && <Notice tone="warning">{t('symbols.blurred.count', { count: blurred })}</Notice>}
      {sizes.size > 0 && <p class="hint">{t('symbols.smallest', { size: Math.round(smallest) })}</p>}
      <MoreActions model={cards} />

      <DropTarget onFiles={model.addFiles} onText={model.offerText} />
      {isChoosing && <BuiltinsDialog model={model} onClose={() => setChoosing(false)} />}
      {list && <ListDialog model={model} offered={list} />}
      {zipNames && <ZipNamesDialog names={zipNames} onAnswer={zipNames.answer} />}
      {editing.value && (
        <SymbolDialog first={editing.value} onClose={() => edit(null)} {...{ model, used, warningOf }}>
          {(symbol) => <SidesFields model={cards} symbol={symbol} />}
        </SymbolDialog>
      )}
    </div>
  );
}

function MoreActions({ model: cards }: { readonly model: CardsModel }): VNode {
  const model = cards.symbols;
  const symbols = model.symbols.value;
  const isEmpty = symbols.length === 0;
  return (
    <More>
      <div class="row">
        <FileButton icon={FolderOpen} pick="folder" onFiles={model.addFiles}>
          {t('symbols.add-folder')}
        </FileButton>
        <FileButton
          icon={Table}
          accept={LIST_FILES}
          disabled={isEmpty}
          onFiles={(files) => model.addFiles(files, true)}
        >
          {t('symbols.add-names')}
        </FileButton>
        <CaptionsButton model={cards} />
        <Button icon={Trash2} variant="danger" disabled={isEmpty} onClick={() => model.remove(symbols)}>
          {t('symbols.remove-all')}
        </Button>
      </div>
      <p class="hint">{t('symbols.names.hint')}</p>
    </More>
  );
}
