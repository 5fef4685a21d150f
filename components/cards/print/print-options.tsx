import { Images } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { BACKS, PRINT_RANGES, type PrintSettings } from '../../../engine/cards/print/settings.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Checkbox } from '../../shared/controls/checkbox.tsx';
import type { FieldProps } from '../../shared/controls/field.tsx';
import { NumberField } from '../../shared/controls/number-field.tsx';
import { Select } from '../../shared/controls/select.tsx';
import { t } from '../../shared/texts/text.ts';

/** Ties a control to one of the settings. */
export type Bind = <Key extends keyof PrintSettings>(
  key: Key,
) => Pick<FieldProps<PrintSettings[Key]>, 'value' | 'onChange'>;

interface OptionsProps {
  readonly bind: Bind;
}

export function CuttingOptions({ bind }: OptionsProps): VNode {
  return (
    <Group label={t('print.cutting')}>
      <Checkbox label={t('print.outline')} {...bind('outline')} />
      <Checkbox label={t('print.cutMarks')} {...bind('cutMarks')} />
      <div class="print-pair">
        <NumberField
          label={t('print.bleed')}
          unit={t('cards.unit.mm')}
          min={0}
          max={PRINT_RANGES.bleed.max}
          step={0.5}
          {...bind('bleed')}
        />
      </div>
      <p class="hint">{t('print.bleedHint')}</p>
    </Group>
  );
}

export function ExtraOptions({ bind }: OptionsProps): VNode {
  return (
    <Group label={t('print.extras')}>
      <Checkbox label={t('print.scaleBar')} {...bind('scaleBar')} />
      <Checkbox label={t('print.indexCards')} {...bind('indexCards')} />
      <Checkbox
        label={t('print.rulesSheet')}
        value={bind('rules').value === 'sheet'}
        onChange={(isOn) => bind('rules').onChange(isOn ? 'sheet' : 'none')}
      />
    </Group>
  );
}

export function BackOptions({ bind }: OptionsProps): VNode {
  const backs = bind('backs');
  const choices = BACKS.map((value) => ({ value, label: t(`print.flip.${value}`) }));
  const offset = {
    unit: t('cards.unit.mm'),
    min: -PRINT_RANGES.backOffset.max,
    max: PRINT_RANGES.backOffset.max,
    step: 0.1,
  };
  return (
    <Group label={t('print.backs')}>
      <Select label={t('print.backs')} hideLabel choices={choices} {...backs} />
      {backs.value !== 'none' && (
        <>
          <div class="print-pair">
            <NumberField label={t('print.offsetX')} {...offset} {...bind('backOffsetX')} />
            <NumberField label={t('print.offsetY')} {...offset} {...bind('backOffsetY')} />
          </div>
          <p class="hint">{t('print.offsetHint')}</p>
        </>
      )}
    </Group>
  );
}

interface PictureOptionsProps extends OptionsProps {
  readonly busy: boolean;
  readonly onSave: () => void;
}

export function PictureOptions({ bind, busy, onSave }: PictureOptionsProps): VNode {
  return (
    <Group label={t('print.pictures')}>
      <div class="print-pair">
        <NumberField
          label={t('print.resolution')}
          unit={t('print.dpi')}
          min={PRINT_RANGES.dpi.min}
          max={PRINT_RANGES.dpi.max}
          {...bind('dpi')}
        />
      </div>
      <p class="hint">{t('print.zipHint')}</p>
      <Button icon={Images} disabled={busy} onClick={onSave}>
        {t('print.zip')}
      </Button>
    </Group>
  );
}

function Group({ label, children }: { readonly label: string; readonly children: ComponentChildren }): VNode {
  return (
    <fieldset class="print-group">
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}
