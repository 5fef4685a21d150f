import { BookOpenText, FileCheck, Images, List } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  MACHINES,
  MAX_TITLE_LENGTH,
  PAPERS,
  PRINT_RANGES,
  RULES_PLACES,
  showsTitle,
} from '../../../engine/cards/print/settings.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Checkbox } from '../../shared/controls/checkbox.tsx';
import { NumberField } from '../../shared/controls/number-field.tsx';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { Select } from '../../shared/controls/select.tsx';
import { TextField } from '../../shared/controls/text-field.tsx';
import { t } from '../../shared/texts/text.ts';
import { LengthField } from './length-field.tsx';
import { Group, type OptionsProps, printOptions } from './options.tsx';
import { UNTITLED } from './print-texts.ts';
import './print-options.css';

const ICONS = { testSheet: FileCheck, indexCards: BookOpenText, wordList: List, zip: Images };

/** Saves one of the files that the Save button does not. */
export function SaveButton({ model, kind }: OptionsProps & { readonly kind: keyof typeof ICONS }): VNode {
  return (
    <Button icon={ICONS[kind]} disabled={model.isExporting.value} onClick={() => model.save(kind)}>
      {t(`print.save.${kind}`)}
    </Button>
  );
}

export function MachineChoice({ model }: OptionsProps): VNode {
  const { value: cutter, onChange } = printOptions(model).bind('cutter');
  const choices = MACHINES.map((value) => ({ value, label: t(`print.machine.${value}`) }));
  return (
    <Segmented
      label={t('print.machine')}
      choices={choices}
      value={cutter.machine}
      onChange={(machine) => onChange({ ...cutter, machine })}
    />
  );
}

export function PaperChoice({ model }: OptionsProps): VNode {
  const { settings, bind } = printOptions(model);
  const { value: size, onChange: setSize } = bind('customPaper');
  const choices = PAPERS.map((value) => ({ value, label: t(`print.papers.${value}`) }));
  return (
    <>
      <Select label={t('print.paper')} choices={choices} {...bind('paper')} />
      {settings.paper === 'custom' && (
        <div class="print-pair">
          {(['width', 'height'] as const).map((side) => (
            <LengthField
              key={side}
              label={t(`print.paper.${side}`)}
              unit={settings.unit}
              {...PRINT_RANGES.paperSide}
              value={size[side]}
              onChange={(mm) => setSize({ ...size, [side]: mm })}
            />
          ))}
        </div>
      )}
    </>
  );
}

export function ExtraOptions({ model }: OptionsProps): VNode {
  const { settings, bind } = printOptions(model);
  const places = RULES_PLACES.filter((place) => place !== 'sheet' || settings.target !== 'service');
  return (
    <Group label={t('print.extras')}>
      <Checkbox label={t('print.titleCard')} {...bind('titleCard')} />
      <Checkbox label={t('print.indexCards')} {...bind('indexCards')} />
      <div class="print-pair">
        <Select
          label={t('print.rules')}
          choices={places.map((value) => ({ value, label: t(`print.rules.place.${value}`) }))}
          {...bind('rules')}
        />
        <NumberField label={t('print.sets')} {...PRINT_RANGES.sets} {...bind('sets')} />
      </div>
      {settings.sets > 1 && <p class="hint">{t('print.setsHint')}</p>}
      {showsTitle(settings) && (
        <TextField
          label={t('print.title')}
          placeholder={model.library.deck.value.name.trim() || UNTITLED}
          maxLength={MAX_TITLE_LENGTH}
          {...bind('title')}
        />
      )}
    </Group>
  );
}

export function CuttingOptions({ model }: OptionsProps): VNode {
  const { settings, bind } = printOptions(model);
  const { target, unit } = settings;
  const margin = target === 'service' ? 'safeMargin' : 'paperMargin';
  return (
    <Group label={t('print.cutting')}>
      {target === 'home' && (
        <>
          <Checkbox label={t('print.outline')} {...bind('outline')} />
          <Checkbox label={t('print.cutMarks')} {...bind('cutMarks')} />
          <Checkbox label={t('print.scaleBar')} {...bind('scaleBar')} />
        </>
      )}
      {target !== 'service' && settings.paper !== 'custom' && (
        <Checkbox label={t('print.landscape')} {...bind('landscape')} />
      )}
      <div class="print-pair">
        <LengthField label={t('print.bleed')} unit={unit} {...PRINT_RANGES.bleed} {...bind('bleed')} />
        <LengthField
          key={margin}
          label={t(`print.${margin}`)}
          unit={unit}
          {...PRINT_RANGES[margin]}
          {...bind(margin)}
        />
      </div>
      <p class="hint">{t(`print.bleedHint.${target}`)}</p>
    </Group>
  );
}

export function OtherFiles({ model }: OptionsProps): VNode {
  const { settings, bind } = printOptions(model);
  return (
    <Group label={t('print.files')}>
      <div class="print-buttons">
        <SaveButton model={model} kind="indexCards" />
        {model.library.deck.value.mode === 'plain' && <SaveButton model={model} kind="wordList" />}
        {settings.target !== 'service' && <SaveButton model={model} kind="zip" />}
      </div>
      <div class="print-pair">
        <NumberField
          label={t('print.resolution')}
          unit={t('print.dpi')}
          {...PRINT_RANGES.dpi}
          {...bind('dpi')}
        />
      </div>
      <p class="hint">{t('print.zipHint')}</p>
    </Group>
  );
}
