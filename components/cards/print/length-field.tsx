import type { VNode } from 'preact';
import { short } from '../../../engine/cards/print/paths.ts';
import { MM_PER_INCH } from '../../../engine/cards/print/printable.ts';
import type { LengthUnit } from '../../../engine/cards/print/settings.ts';
import { clamp } from '../../../engine/shared/numbers.ts';
import type { FieldProps } from '../../shared/controls/field.tsx';
import { NumberField } from '../../shared/controls/number-field.tsx';
import { t } from '../../shared/texts/text.ts';

interface LengthFieldProps extends FieldProps<number> {
  readonly unit: LengthUnit;
  readonly min: number;
  readonly max: number;
}

const UNITS = { mm: { mm: 1, step: 0.5, decimals: 2 }, inch: { mm: MM_PER_INCH, step: 0.125, decimals: 3 } };

/** A length in mm, as a number of this unit. */
export function inUnit(mm: number, unit: LengthUnit): number {
  return short(mm / UNITS[unit].mm, UNITS[unit].decimals);
}

/** Shows a length in the chosen unit. Its value and its range are in mm. */
export function LengthField({ unit, value, min, max, onChange, ...field }: LengthFieldProps): VNode {
  return (
    <NumberField
      {...field}
      unit={t(`print.units.${unit}`)}
      value={inUnit(value, unit)}
      min={inUnit(min, unit)}
      max={inUnit(max, unit)}
      step={UNITS[unit].step}
      onChange={(length) => onChange(clamp(short(length * UNITS[unit].mm), min, max))}
    />
  );
}
