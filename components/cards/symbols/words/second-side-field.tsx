import { useSignal } from '@preact/signals';
import { ArrowLeftRight, ImagePlus, Shapes, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { secondSideOf } from '../../../../engine/cards/document/sides.ts';
import { type DeckSymbol, MAX_WORD_LENGTH, type Side } from '../../../../engine/cards/symbols/symbol.ts';
import { tidyWord, wordSide } from '../../../../engine/cards/symbols/words.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';
import type { Locale } from '../../../../engine/shared/settings.ts';
import { typedForm } from '../../../../engine/shared/text.ts';
import { IconButton } from '../../../shared/controls/button.tsx';
import { FileButton } from '../../../shared/controls/file-button.tsx';
import { Notice } from '../../../shared/controls/notice.tsx';
import { TextField } from '../../../shared/controls/text-field.tsx';
import { describeFault, t } from '../../../shared/texts/text.ts';
import { BuiltinsDialog } from '../builtins/builtins-dialog.tsx';
import { Thumbnail } from '../symbol-grid.tsx';
import { shownName } from '../symbol-name.ts';
import type { SymbolsModel } from '../symbols-model.ts';
import './second-side-field.css';

interface SecondSideFieldProps {
  readonly model: SymbolsModel;
  readonly symbol: DeckSymbol;
  /** Of a built-in symbol's name, which serves while no second side is given. */
  readonly language: Locale;
  readonly onEdit: (edited: DeckSymbol) => void;
}

/** A word, a picture or a built-in symbol. */
export function SecondSideField({ model, symbol, language, onEdit }: SecondSideFieldProps): VNode {
  const typed = useSignal('');
  const isPicking = useSignal(false);
  const fault = useSignal<Fault | null>(null);
  const { second, ...first } = symbol;

  function set(side: Side | undefined): void {
    isPicking.value = false;
    fault.value = null;
    // Reading a file takes a while, and the dialog may have moved on by then.
    model.replace(symbol, { ...symbol, second: side });
  }

  async function read([file]: File[]): Promise<void> {
    try {
      set((await model.service.readPicture(file, file.name)).symbol);
    } catch (error) {
      fault.value = toFault(error);
    }
  }

  if (second && second.kind !== 'word') {
    return (
      <div class="second-side second-side-picture">
        <Thumbnail symbol={second} previewUrl={model.service.previewUrl} />
        <p>
          <span class="hint">{t('cards.second')}</span> <bdi>{shownName(second)}</bdi>
        </p>
        <IconButton
          icon={ArrowLeftRight}
          label={t('cards.second.swap')}
          onClick={() => onEdit({ ...second, second: first })}
        />
        <IconButton icon={X} label={t('cards.second.remove')} onClick={() => set(undefined)} />
      </div>
    );
  }

  const text = second?.text ?? '';
  const usual = secondSideOf(first, language);
  return (
    <>
      <div class="second-side">
        <TextField
          label={t('cards.second')}
          maxLength={MAX_WORD_LENGTH}
          placeholder={usual && typedForm(shownName(usual))}
          value={tidyWord(typed.value) === text ? typed.value : typedForm(text)}
          onChange={(entered) => {
            typed.value = entered;
            model.type('second', symbol, {
              ...symbol,
              second: tidyWord(entered) ? wordSide(tidyWord(entered)) : undefined,
            });
          }}
        />
        <FileButton
          icon={ImagePlus}
          variant="quiet"
          class="button-icon"
          aria-label={t('cards.second.picture')}
          title={t('cards.second.picture')}
          accept="image/*,.avif,.heic,.svg"
          onFiles={read}
        />
        <IconButton
          icon={Shapes}
          label={t('cards.second.builtin')}
          onClick={() => {
            isPicking.value = true;
          }}
        />
      </div>
      {fault.value && <Notice tone="error">{describeFault(fault.value)}</Notice>}
      {isPicking.value && <BuiltinsDialog model={model} onPick={set} onClose={() => set(second)} />}
    </>
  );
}
