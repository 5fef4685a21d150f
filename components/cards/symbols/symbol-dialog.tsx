import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { indexOfSymbol, leaveOut, takeIn } from '../../../engine/cards/symbols/list.ts';
import { TREATMENTS } from '../../../engine/cards/symbols/picture-symbol.ts';
import { type DeckSymbol, MAX_NAME_LENGTH } from '../../../engine/cards/symbols/symbol.ts';
import { Button, IconButton } from '../../shared/controls/button.tsx';
import { Dialog } from '../../shared/controls/dialog.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { TextField } from '../../shared/controls/text-field.tsx';
import { t } from '../../shared/texts/text.ts';
import { CropEditor } from './crop-editor.tsx';
import { Thumbnail } from './symbol-grid.tsx';
import { symbolName } from './symbol-name.ts';
import type { SymbolsModel } from './symbols-model.ts';
import { WordField } from './word-field.tsx';
import './symbol-dialog.css';

interface SymbolDialogProps {
  readonly model: SymbolsModel;
  readonly first: DeckSymbol;
  /** How many symbols the deck uses. */
  readonly used: number;
  readonly warningOf: (symbol: DeckSymbol, index: number) => string | undefined;
  readonly onClose: () => void;
}

/** Edits a draft, which is applied on leaving it: every change of artwork has cards laid out again. */
export function SymbolDialog({ model, first, used, warningOf, onClose }: SymbolDialogProps): VNode {
  const opened = useSignal(first);
  const draft = useSignal(first);
  const symbol = draft.value;
  const symbols = model.symbols.value;
  const index = indexOfSymbol(symbols, opened.value);
  const warning = warningOf(symbol, index);

  function edit(edited: DeckSymbol): void {
    draft.value = edited;
  }

  function step(by: number): void {
    model.replace(opened.value, symbol);
    opened.value = model.symbols.value.at((index + by) % symbols.length) ?? symbol;
    edit(opened.value);
  }

  function close(): void {
    model.replace(opened.value, symbol);
    onClose();
  }

  function submit(event: Event): void {
    event.preventDefault();
    close();
  }

  function moveAcross(): void {
    const edited = symbols.with(index, symbol);
    model.onChange(index < used ? leaveOut(edited, index, used) : takeIn(edited, index));
    onClose();
  }

  function remove(): void {
    model.remove([opened.value]);
    onClose();
  }

  return (
    <Dialog title={t('symbols.edit.title', { number: index + 1, total: symbols.length })} onClose={close}>
      {symbol.kind === 'picture' && (
        <Segmented
          label={t('symbols.treatment')}
          hideLabel
          choices={TREATMENTS.map((value) => ({ value, label: t(`symbols.treatment.${value}`) }))}
          value={symbol.treatment}
          onChange={(treatment) => edit({ ...symbol, treatment })}
        />
      )}
      {symbol.kind === 'picture' && symbol.treatment === 'round' ? (
        <CropEditor
          key={symbol.picture}
          symbol={symbol}
          loadPicture={model.service.loadPicture}
          onChange={(crop) => edit({ ...symbol, crop })}
        />
      ) : (
        <div class="symbol-dialog-stage symbol-dialog-preview">
          <Thumbnail symbol={symbol} previewUrl={model.service.previewUrl} />
        </div>
      )}
      {warning && <Notice tone="warning">{warning}</Notice>}
      {opened.value.kind === 'word' && symbol.kind === 'word' && (
        <form class="stack" onSubmit={submit}>
          <WordField
            key={opened.value.text}
            word={opened.value}
            symbols={symbols}
            onChange={(text) => edit({ ...symbol, text })}
          />
        </form>
      )}
      <form onSubmit={submit}>
        <TextField
          label={t(symbol.kind === 'word' ? 'symbols.word-name' : 'symbols.name')}
          rows={symbols[index]?.name.includes('\n') ? 2 : 1}
          maxLength={MAX_NAME_LENGTH}
          placeholder={symbolName({ ...symbol, name: '' })}
          value={symbol.name}
          onChange={(name) => edit({ ...symbol, name })}
        />
      </form>
      <div class="row symbols-view-footer">
        <div class="row">
          <IconButton icon={Trash2} variant="danger" label={t('symbols.remove')} onClick={remove} />
          {symbols.length > used && index >= 0 && (
            <Button onClick={moveAcross}>{t(index < used ? 'symbols.leave-out' : 'symbols.take-in')}</Button>
          )}
        </div>
        <div class="row">
          <IconButton icon={ChevronLeft} label={t('symbols.previous')} onClick={() => step(-1)} />
          <IconButton icon={ChevronRight} label={t('symbols.next')} onClick={() => step(1)} />
          <Button variant="primary" onClick={close}>
            {t('symbols.done')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
