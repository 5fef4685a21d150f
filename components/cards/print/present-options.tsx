import { useSignal } from '@preact/signals';
import { ImagePlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { setPrint } from '../../../engine/cards/document/edits.ts';
import { continuous, type UserEdit, userEdit } from '../../../engine/cards/document/history.ts';
import { asPresent, isPresent } from '../../../engine/cards/print/presets.ts';
import {
  BACK_STYLES,
  type BackDesign,
  MAX_TITLE_LENGTH,
  showsTitle,
} from '../../../engine/cards/print/settings.ts';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import { Checkbox } from '../../shared/controls/checkbox.tsx';
import { Field } from '../../shared/controls/field.tsx';
import { FileButton } from '../../shared/controls/file-button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { Slider } from '../../shared/controls/slider.tsx';
import { TextField } from '../../shared/controls/text-field.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { type OptionsProps, printOptions } from './options.tsx';
import { PresentPreview } from './present-preview.tsx';
import { UNTITLED } from './print-texts.ts';

/** Backs, a title card and rules in one choice, and then how they look. */
export function PresentOptions({ model }: OptionsProps): VNode {
  const { settings, hasWords, bind } = printOptions(model);
  const { name, print } = model.library.deck.value;
  const make = (isWanted: boolean): void =>
    model.change(
      userEdit('print', (deck) => ({
        ...deck,
        print: asPresent(deck.print, deck.layout, isWanted),
        // An older deck gets the rounded typeface too, unless its cards would change.
        typeface: isWanted && !hasWords ? 'rounded' : deck.typeface,
      })),
    );
  return (
    <div class="print-present stack">
      <div>
        <Checkbox label={t('print.present')} value={isPresent(print)} onChange={make} />
        <p class="hint">
          {t(settings.target === 'service' ? 'print.presentHint.service' : 'print.presentHint')}
        </p>
      </div>
      {(isPresent(print) || settings.backs !== 'none') && (
        <>
          <PresentPreview model={model} />
          <div class="print-title">
            {showsTitle(settings) && (
              <TextField
                label={t('print.title')}
                placeholder={name.trim() || UNTITLED}
                maxLength={MAX_TITLE_LENGTH}
                {...bind('title')}
              />
            )}
            {settings.sets === 1 && <ColourField model={model} />}
          </div>
          {settings.backs !== 'none' && <BackOptions model={model} />}
        </>
      )}
    </div>
  );
}

function setBack(change: Partial<BackDesign>): UserEdit {
  return userEdit('print', (deck) => setPrint({ back: { ...deck.print.back, ...change } })(deck));
}

function ColourField({ model }: OptionsProps): VNode {
  return (
    <Field label={t('print.colour')}>
      {(id) => (
        <input
          id={id}
          class="field-input print-colour"
          type="color"
          value={printOptions(model).settings.back.colour}
          onChange={(event) =>
            model.change(continuous('back colour', setBack({ colour: event.currentTarget.value })))
          }
        />
      )}
    </Field>
  );
}

function BackOptions({ model }: OptionsProps): VNode {
  const { style, picture, showsTitle } = printOptions(model).settings.back;
  const styles = BACK_STYLES.map((value) => ({ value, label: t(`print.back.${value}`) }));
  return (
    <>
      <Segmented
        label={t('print.backs')}
        choices={styles}
        value={style}
        onChange={(style) => model.change(setBack({ style }))}
      />
      {style === 'picture' && <BackPictureButton model={model} />}
      {style === 'picture' && picture && (
        <Slider
          label={t('print.back.position')}
          min={0}
          max={1}
          step={0.05}
          value={picture.position ?? 0.5}
          onChange={(position) =>
            model.change(continuous('back position', setBack({ picture: { ...picture, position } })))
          }
        />
      )}
      <Checkbox
        label={t('print.back.showsTitle')}
        value={showsTitle}
        onChange={(showsTitle) => model.change(setBack({ showsTitle }))}
      />
    </>
  );
}

function BackPictureButton({ model }: OptionsProps): VNode {
  const isReading = useSignal(false);
  const fault = useSignal<Fault | null>(null);

  async function choose(file: File, deckId: string): Promise<void> {
    const { symbol } = await model.symbols.service.readPicture(file, file.name);
    const { picture: id, width, height } = symbol;
    model.change(setBack({ picture: { id, width, height } }), deckId);
  }

  async function take([file]: File[]): Promise<void> {
    [isReading.value, fault.value] = [true, null];
    const deckId = model.library.id.value;
    // Among the imports, so that a save waits for it.
    await model.symbols.enqueue(() =>
      choose(file, deckId).catch((error: unknown) => {
        fault.value = toFault(error);
      }),
    );
    isReading.value = false;
  }

  return (
    <>
      <FileButton icon={ImagePlus} accept="image/*,.heic,.heif" disabled={isReading.value} onFiles={take}>
        {t('print.back.choose')}
      </FileButton>
      {fault.value && <Notice tone="error">{describeFault(fault.value)}</Notice>}
    </>
  );
}
