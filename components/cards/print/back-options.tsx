import { useSignal } from '@preact/signals';
import { ImagePlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { setPrint } from '../../../engine/cards/document/edits.ts';
import { continuous, type UserEdit, userEdit } from '../../../engine/cards/document/history.ts';
import { BACK_STYLES, BACKS, type BackDesign, PRINT_RANGES } from '../../../engine/cards/print/settings.ts';
import { DigspotError, type Fault, toFault } from '../../../engine/shared/errors.ts';
import { Checkbox } from '../../shared/controls/checkbox.tsx';
import { Field } from '../../shared/controls/field.tsx';
import { FileButton } from '../../shared/controls/file-button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { Select } from '../../shared/controls/select.tsx';
import { Slider } from '../../shared/controls/slider.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { BackPreview } from './back-preview.tsx';
import { LengthField } from './length-field.tsx';
import { Group, type OptionsProps, printOptions } from './options.tsx';

export function BackOptions({ model }: OptionsProps): VNode {
  const { settings, bind } = printOptions(model);
  const hasBacks = settings.backs !== 'none';
  const isOnSheets = settings.target !== 'service';
  const flips = BACKS.map((value) => ({ value, label: t(`print.flip.${value}`) }));
  const offset = { unit: settings.unit, ...PRINT_RANGES.backOffset };
  return (
    <Group label={t('print.backs')}>
      {isOnSheets && <Select label={t('print.backs')} hideLabel choices={flips} {...bind('backs')} />}
      {(hasBacks || settings.titleCard) && <BackPreview model={model} />}
      {(hasBacks || settings.titleCard) && <BackDesignOptions model={model} />}
      {hasBacks && isOnSheets && (
        <>
          <div class="print-pair">
            <LengthField label={t('print.offsetX')} {...offset} {...bind('backOffsetX')} />
            <LengthField label={t('print.offsetY')} {...offset} {...bind('backOffsetY')} />
          </div>
          <p class="hint">{t('print.offsetHint')}</p>
        </>
      )}
    </Group>
  );
}

function setBack(change: Partial<BackDesign>): UserEdit {
  return userEdit('print', (deck) => setPrint({ back: { ...deck.print.back, ...change } })(deck));
}

function BackDesignOptions({ model }: OptionsProps): VNode {
  const { back, backs, sets, titleCard } = printOptions(model).settings;
  const hasBacks = backs !== 'none';
  const { picture } = back;
  const styles = BACK_STYLES.map((value) => ({ value, label: t(`print.back.${value}`) }));
  return (
    <>
      {hasBacks && (
        <Segmented
          label={t('print.back')}
          hideLabel
          choices={styles}
          value={back.style}
          onChange={(style) => model.change(setBack({ style }))}
        />
      )}
      {hasBacks && back.style === 'picture' && <BackPictureButton model={model} />}
      {hasBacks && back.style === 'picture' && picture && (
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
      <div class="print-pair print-pair-level">
        {sets === 1 && (back.style !== 'frame' || titleCard) && (
          <Field label={t('print.colour')}>
            {(id) => (
              <input
                id={id}
                class="field-input print-colour"
                type="color"
                value={back.colour}
                onChange={(event) =>
                  model.change(continuous('back colour', setBack({ colour: event.currentTarget.value })))
                }
              />
            )}
          </Field>
        )}
        {hasBacks && (
          <Checkbox
            label={t('print.back.showsTitle')}
            value={back.showsTitle}
            onChange={(showsTitle) => model.change(setBack({ showsTitle }))}
          />
        )}
      </div>
    </>
  );
}

function BackPictureButton({ model }: OptionsProps): VNode {
  const isReading = useSignal(false);
  const fault = useSignal<Fault | null>(null);

  async function choose(file: File, deckId: string): Promise<void> {
    const imported = await model.symbols.service.importFile({ file, symbols: 0 }, {});
    const found = imported.find((one) => one.kind === 'picture');
    if (!found) {
      const refused = imported.find((one) => one.kind === 'refused');
      fault.value =
        refused?.fault ?? toFault(new DigspotError('back-not-picture', `${file.name}: not a picture`));
    } else {
      const { picture: id, width, height } = found.symbol;
      model.change(setBack({ picture: { id, width, height } }), deckId);
    }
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
