import { FileCheck, Images, List, PencilLine } from 'lucide-preact';
import type { VNode } from 'preact';
import { userEdit } from '../../../engine/cards/document/history.ts';
import { inClassFormat, isClassFormat } from '../../../engine/cards/print/presets.ts';
import {
  BACKS,
  MACHINES,
  machineOf,
  PAPERS,
  PRINT_RANGES,
  type PrintSettings,
  RULES_PLACES,
} from '../../../engine/cards/print/settings.ts';
import { TYPEFACES } from '../../../engine/cards/symbols/symbol.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Checkbox } from '../../shared/controls/checkbox.tsx';
import { More } from '../../shared/controls/more.tsx';
import { NumberField } from '../../shared/controls/number-field.tsx';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { Select } from '../../shared/controls/select.tsx';
import { t } from '../../shared/texts/text.ts';
import { LengthField } from './length-field.tsx';
import { Group, type OptionsProps, printOptions } from './options.tsx';
import './print-options.css';

const ICONS = { testSheet: FileCheck, worksheet: PencilLine, wordList: List, zip: Images };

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

/** Open from the start for a deck of words. */
export function ClassOptions({ model }: OptionsProps): VNode {
  const { settings, amount, hasWords, bind } = printOptions(model);
  const setFormat = (isWanted: boolean): void =>
    model.change(userEdit('layout', (deck) => ({ ...deck, ...inClassFormat(deck, isWanted) })));
  return (
    <More label={t('print.class')} open={hasWords}>
      {settings.target === 'home' && (
        <div>
          <Checkbox label={t('print.classFormat')} value={isClassFormat(amount.card)} onChange={setFormat} />
          <p class="hint">{t('print.classFormatHint')}</p>
        </div>
      )}
      <div class="print-pair">
        <NumberField label={t('print.sets')} {...PRINT_RANGES.sets} {...bind('sets')} />
      </div>
      {settings.sets > 1 && <p class="hint">{t('print.setsHint')}</p>}
      <div class="print-buttons">
        <SaveButton model={model} kind="worksheet" />
        <SaveButton model={model} kind="wordList" />
      </div>
    </More>
  );
}

export function MoreOptions({ model }: OptionsProps): VNode {
  const { settings } = printOptions(model);
  const placesCards = machineOf(settings) !== 'cricut';
  return (
    <More label={t('print.more')}>
      <div class="print-options">
        {settings.target === 'home' && (
          <div class="print-buttons">
            <SaveButton model={model} kind="testSheet" />
          </div>
        )}
        <ExtraOptions model={model} />
        {placesCards && settings.backs !== 'none' && settings.target !== 'service' && (
          <DuplexOptions model={model} />
        )}
        {placesCards && <CuttingOptions model={model} />}
        <PngOptions model={model} />
      </div>
    </More>
  );
}

function ExtraOptions({ model }: OptionsProps): VNode {
  const { settings, bind } = printOptions(model);
  const isService = settings.target === 'service';
  const places = RULES_PLACES.filter((place) => place !== 'sheet' || !isService);
  return (
    <Group label={t('print.extras')}>
      {!isService && (
        <Checkbox
          label={t('print.backs')}
          value={settings.backs !== 'none'}
          onChange={(hasBacks) => bind('backs').onChange(hasBacks ? 'long-edge' : 'none')}
        />
      )}
      <Checkbox label={t('print.titleCard')} {...bind('titleCard')} />
      <Checkbox label={t('print.indexCards')} {...bind('indexCards')} />
      <div class="print-pair">
        <Select
          label={t('print.rules')}
          choices={places.map((value) => ({ value, label: t(`print.rules.place.${value}`) }))}
          {...bind('rules')}
        />
        <Select
          label={t('print.typeface')}
          choices={TYPEFACES.map((value) => ({ value, label: t(`print.typeface.${value}`) }))}
          value={model.library.deck.value.typeface}
          onChange={(typeface) => model.change(userEdit('layout', (deck) => ({ ...deck, typeface })))}
        />
      </div>
    </Group>
  );
}

function DuplexOptions({ model }: OptionsProps): VNode {
  const { settings, bind } = printOptions(model);
  const flips = BACKS.flatMap((value) =>
    value === 'none' ? [] : { value, label: t(`print.flip.${value}`) },
  );
  const offset = { unit: settings.unit, ...PRINT_RANGES.backOffset };
  return (
    <Group label={t('print.duplex')}>
      <Select<PrintSettings['backs']>
        label={t('print.duplex')}
        hideLabel
        choices={flips}
        {...bind('backs')}
      />
      <div class="print-pair">
        <LengthField label={t('print.offsetX')} {...offset} {...bind('backOffsetX')} />
        <LengthField label={t('print.offsetY')} {...offset} {...bind('backOffsetY')} />
      </div>
      <p class="hint">{t('print.offsetHint')}</p>
    </Group>
  );
}

function CuttingOptions({ model }: OptionsProps): VNode {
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

function PngOptions({ model }: OptionsProps): VNode {
  const { settings, bind } = printOptions(model);
  return (
    <Group label={t('print.files')}>
      <div class="print-pair">
        <NumberField
          label={t('print.resolution')}
          unit={t('print.dpi')}
          {...PRINT_RANGES.dpi}
          {...bind('dpi')}
        />
      </div>
      {settings.target !== 'service' && <SaveButton model={model} kind="zip" />}
      <p class="hint">{t('print.zipHint')}</p>
    </Group>
  );
}
