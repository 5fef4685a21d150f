import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight, Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { anotherCut } from '../../../engine/cards/pictures/split.ts';
import { indexOfSymbol, leaveOut, takeIn } from '../../../engine/cards/symbols/list.ts';
import {
  type DeckSymbol,
  MAX_NAME_LENGTH,
  type PictureSymbol,
  pictureOf,
  withPicture,
} from '../../../engine/cards/symbols/symbol.ts';
import { typedForm, withTypedLineBreaks } from '../../../engine/shared/text.ts';
import { Button, IconButton } from '../../shared/controls/button.tsx';
import { Dialog } from '../../shared/controls/dialog.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { TextField } from '../../shared/controls/text-field.tsx';
import { t } from '../../shared/texts/text.ts';
import { PictureEditor } from './pictures/picture-editor.tsx';
import type { PictureHandle } from './pictures/picture-model.ts';
import { Thumbnail } from './symbol-grid.tsx';
import { symbolName } from './symbol-name.ts';
import type { SymbolsModel } from './symbols-model.ts';
import { WordField } from './words/word-field.tsx';
import './symbol-dialog.css';

interface SymbolDialogProps {
  readonly model: SymbolsModel;
  readonly first: DeckSymbol;
  /** How many symbols the deck uses. */
  readonly used: number;
  readonly warningOf: (symbol: DeckSymbol) => string | undefined;
  readonly onClose: () => void;
  /** Further fields, shown under the name. */
  readonly children?: (symbol: DeckSymbol) => ComponentChildren;
}

/** Every edit goes into the deck as it is made. */
export function SymbolDialog({
  model,
  first,
  used,
  warningOf,
  onClose,
  children,
}: SymbolDialogProps): VNode | null {
  /** The symbol as it was opened, and as it was last edited, which for a word changes its identity. */
  const [opened, setOpened] = useState({ symbol: first, isNewCut: false, turn: 0 });
  const edited = useSignal(first);
  const symbols = model.symbols.value;
  const index = indexOfSymbol(symbols, edited.value);
  const isGone = index < 0;
  useEffect(() => {
    if (isGone) onClose();
  }, [isGone]);
  if (isGone) return null;
  const symbol = symbols[index];
  const warning = warningOf(symbol);

  function open(next: DeckSymbol, isNewCut = false): void {
    edited.value = next;
    setOpened({ symbol: next, isNewCut, turn: opened.turn + 1 });
  }

  function type(field: string, next: DeckSymbol): void {
    model.type(field, symbol, next);
    edited.value = next;
  }

  function cutAgain(): void {
    if (symbol.kind !== 'picture') return;
    const cut = anotherCut(symbol, symbols);
    model.onChange(symbols.toSpliced(index + 1, 0, cut));
    open(cut, true);
  }

  function submit(event: Event): void {
    event.preventDefault();
    onClose();
  }

  function moveAcross(): void {
    model.onChange(index < used ? leaveOut(symbols, index, used) : takeIn(symbols, index));
    onClose();
  }

  const step = (by: number): void => open(symbols.at((index + by) % symbols.length) ?? symbol);

  return (
    <Dialog title={t('symbols.edit.title', { number: index + 1, total: symbols.length })} onClose={onClose}>
      {photoOf(symbol) ? (
        <PictureEditor
          key={`${opened.turn} ${photoOf(symbol)?.picture}`}
          picture={handleOf(model, symbol)}
          service={model.service}
          cuts={model.cuts}
          startsFraming={opened.isNewCut}
          onAnotherCut={symbol.kind === 'picture' ? cutAgain : undefined}
          onUndo={() => model.history.move('undo')}
        />
      ) : (
        <div class="symbol-dialog-stage symbol-dialog-preview">
          <Thumbnail symbol={symbol} previewUrl={model.service.previewUrl} />
        </div>
      )}
      {warning && <Notice tone="warning">{warning}</Notice>}
      {opened.symbol.kind === 'word' && symbol.kind === 'word' && (
        <form class="stack" onSubmit={submit}>
          <WordField
            key={opened.turn}
            word={opened.symbol}
            symbols={symbols.toSpliced(index, 1)}
            onChange={(text) => type('text', { ...symbol, text })}
          />
        </form>
      )}
      <form onSubmit={submit}>
        <TextField
          label={t(symbol.kind === 'word' ? 'symbols.word-name' : 'symbols.name')}
          maxLength={MAX_NAME_LENGTH}
          placeholder={typedForm(symbolName({ ...symbol, name: '' }))}
          value={typedForm(symbol.name)}
          onChange={(name) => type('name', { ...symbol, name: withTypedLineBreaks(name) })}
        />
      </form>
      {children?.(symbol)}
      <div class="row symbols-view-footer">
        <div class="row">
          <IconButton
            icon={Trash2}
            variant="danger"
            label={t('symbols.remove')}
            onClick={() => model.remove([symbol])}
          />
          {symbols.length > used && (
            <Button onClick={moveAcross}>{t(index < used ? 'symbols.leave-out' : 'symbols.take-in')}</Button>
          )}
        </div>
        <div class="row symbol-dialog-steps">
          <IconButton icon={ChevronLeft} label={t('symbols.previous')} onClick={() => step(-1)} />
          <IconButton icon={ChevronRight} label={t('symbols.next')} onClick={() => step(1)} />
          <Button variant="primary" onClick={onClose}>
            {t('symbols.done')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** The symbol itself, or else the photo that it is matched with. */
function photoOf(symbol: DeckSymbol | undefined): PictureSymbol | undefined {
  return [symbol, symbol && pictureOf(symbol)].find((side) => side?.kind === 'picture');
}

function handleOf(model: SymbolsModel, symbol: DeckSymbol): PictureHandle {
  const latest = (): DeckSymbol | undefined =>
    model.symbols.value[indexOfSymbol(model.symbols.value, symbol)];
  return {
    read: () => photoOf(latest()),
    write(photo, edited) {
      const holder = latest();
      if (holder?.kind === 'picture') model.replace(photo, edited);
      else if (holder) model.replace(holder, withPicture(holder, edited));
    },
    amend(edit) {
      const photo = photoOf(latest());
      if (photo) model.cuts.amend(photo, edit);
    },
  };
}
