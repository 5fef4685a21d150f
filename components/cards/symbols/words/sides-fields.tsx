import { useSignal } from '@preact/signals';
import { ImagePlus, Shapes, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { secondSideOf } from '../../../../engine/cards/document/sides.ts';
import {
  type DeckSymbol,
  drawingOf,
  MAX_WORD_LENGTH,
  pictureOf,
  type Side,
  withPicture,
} from '../../../../engine/cards/symbols/symbol.ts';
import { tidyWord, wordSide } from '../../../../engine/cards/symbols/words.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';
import { typedForm } from '../../../../engine/shared/text.ts';
import { IconButton } from '../../../shared/controls/button.tsx';
import { FileButton } from '../../../shared/controls/file-button.tsx';
import { Notice } from '../../../shared/controls/notice.tsx';
import { TextField } from '../../../shared/controls/text-field.tsx';
import { describeFault, locale, t } from '../../../shared/texts/text.ts';
import type { CardsModel } from '../../tab/cards-model.ts';
import { BuiltinsDialog } from '../builtins/builtins-dialog.tsx';
import { Thumbnail } from '../symbol-grid.tsx';
import { shownName } from '../symbol-name.ts';
import './sides-fields.css';

interface SidesProps {
  readonly model: CardsModel;
  readonly symbol: DeckSymbol;
}

/** What a symbol is matched with: a word's translation and picture, or in a deck that teaches, a picture's word. */
export function SidesFields({ model, symbol }: SidesProps): VNode | null {
  const isWord = symbol.kind === 'word';
  if (!isWord && !symbol.second && model.library.deck.value.mode === 'plain') return null;
  return (
    <>
      {(isWord || !pictureOf(symbol)) && <WordSide model={model} symbol={symbol} />}
      <PictureSide model={model} symbol={symbol} />
    </>
  );
}

function WordSide({ model, symbol }: SidesProps): VNode {
  const typed = useSignal('');
  const text = symbol.second?.kind === 'word' ? symbol.second.text : '';
  const usual = secondSideOf(
    { ...symbol, second: undefined },
    model.library.deck.value.language ?? locale.value,
  );
  return (
    <TextField
      label={t(symbol.kind === 'word' ? 'cards.side.translation' : 'cards.side.word')}
      maxLength={MAX_WORD_LENGTH}
      placeholder={usual && typedForm(shownName(usual))}
      value={tidyWord(typed.value) === text ? typed.value : typedForm(text)}
      onChange={(entered) => {
        typed.value = entered;
        const second = tidyWord(entered) ? wordSide(tidyWord(entered)) : undefined;
        model.symbols.type('second', symbol, { ...symbol, second, drawing: drawingOf(symbol) });
      }}
    />
  );
}

function PictureSide({ model, symbol }: SidesProps): VNode {
  const { service, replace } = model.symbols;
  const isPicking = useSignal(false);
  const fault = useSignal<Fault | null>(null);
  const picture = pictureOf(symbol);

  function set(side: Side | undefined): void {
    isPicking.value = false;
    fault.value = null;
    // Reading a file takes a while, and the dialog may have moved on by then.
    replace(symbol, withPicture(symbol, side));
  }

  async function read([file]: File[]): Promise<void> {
    try {
      set((await service.readPicture(file, file.name)).symbol);
    } catch (error) {
      fault.value = toFault(error);
    }
  }

  return (
    <>
      <div class="sides-field">
        {picture && <Thumbnail symbol={picture} previewUrl={service.previewUrl} />}
        <p>
          <span class="hint">
            {t(symbol.kind === 'word' ? 'cards.side.picture' : 'cards.side.other-picture')}
          </span>
          {picture && <bdi>{shownName(picture)}</bdi>}
        </p>
        <FileButton
          icon={ImagePlus}
          variant="quiet"
          class="button-icon"
          aria-label={t('cards.side.file')}
          title={t('cards.side.file')}
          accept="image/*,.avif,.heic,.svg"
          onFiles={read}
        />
        <IconButton
          icon={Shapes}
          label={t('cards.side.builtin')}
          onClick={() => {
            isPicking.value = true;
          }}
        />
        {picture && <IconButton icon={X} label={t('cards.side.remove')} onClick={() => set(undefined)} />}
      </div>
      {fault.value && <Notice tone="error">{describeFault(fault.value)}</Notice>}
      {isPicking.value && (
        <BuiltinsDialog
          model={model.symbols}
          onPick={set}
          onClose={() => {
            isPicking.value = false;
          }}
        />
      )}
    </>
  );
}
