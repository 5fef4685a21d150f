import { Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { bleedBox } from '../../../engine/cards/print/faces/print-design.ts';
import { machineOf, PRINT_TARGETS } from '../../../engine/cards/print/settings.ts';
import { countCards, countSheets } from '../../../engine/cards/print/sheets/count.ts';
import { cardTooLarge } from '../../../engine/cards/print/sheets/plan-sheet.ts';
import { inPixels } from '../../../engine/cards/print/zip/painted-files.ts';
import { Notice } from '../../shared/controls/notice.tsx';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { inUnit } from '../print/length-field.tsx';
import { type OptionsProps, printOptions } from '../print/options.tsx';
import { PresentOptions } from '../print/present-options.tsx';
import {
  ClassOptions,
  MachineChoice,
  MoreOptions,
  PaperChoice,
  SaveButton,
} from '../print/print-options.tsx';
import { Section } from './section.tsx';

export function PrintSection({ model }: OptionsProps): VNode {
  const { settings, bind } = printOptions(model);
  const { target } = settings;
  const targets = PRINT_TARGETS.map((value) => ({ value, label: t(`print.target.${value}`) }));
  return (
    <Section icon={Printer} title={t('cards.section.print')}>
      <div class="print-targets">
        <Segmented label={t('print.target')} choices={targets} {...bind('target')} />
      </div>
      {target === 'cutter' && <MachineChoice model={model} />}
      {target !== 'service' && <PaperChoice model={model} />}
      <PresentOptions model={model} />
      <div class="print-summary">
        {target === 'service' ? <ServiceSummary model={model} /> : <SheetSummary model={model} />}
        {target === 'service' && (
          <div class="print-buttons">
            <SaveButton model={model} kind="zip" />
          </div>
        )}
      </div>
      <ClassOptions model={model} />
      <MoreOptions model={model} />
    </Section>
  );
}

function SheetSummary({ model }: OptionsProps): VNode {
  const { settings, amount } = printOptions(model);
  const machine = machineOf(settings);
  const count = countSheets(amount, settings);
  if (!count) return <Notice tone="error">{describeFault(cardTooLarge(amount.card))}</Notice>;
  return (
    <div role="status">
      <p class="print-count">{t('print.sheets', { count: count.sheets, cards: count.cardsPerSheet })}</p>
      <p class="hint">{t(machine ? `print.steps.${machine}` : 'print.trueSize')}</p>
      {settings.backs !== 'none' && (
        <p class="hint">{t(machine === 'cricut' ? 'print.glueBacks' : `print.duplex.${settings.backs}`)}</p>
      )}
    </div>
  );
}

function ServiceSummary({ model }: OptionsProps): VNode {
  const { settings, amount } = printOptions(model);
  const box = bleedBox(amount.card, settings);
  const page = { width: inUnit(box.width, settings.unit), height: inUnit(box.height, settings.unit) };
  const { width, height } = inPixels(box, settings.dpi);
  return (
    <div role="status">
      <p class="print-count">{t('print.order', { cards: countCards(amount, settings) })}</p>
      <p class="hint">{t('print.serviceHint', { ...page, unit: t(`print.units.${settings.unit}`) })}</p>
      <p class="hint">{t('print.pixels', { size: `${width} × ${height}`, dpi: settings.dpi })}</p>
    </div>
  );
}
