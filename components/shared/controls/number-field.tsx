import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../texts/text.ts';
import { Field, type FieldProps } from './field.tsx';

interface NumberFieldProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
  /** Default 1, which allows only whole numbers. */
  readonly step?: number;
  readonly unit?: string;
}

/** Takes a number once it is entered. One out of range stays in the field, with the range beside it. */
export function NumberField({
  value,
  min,
  max,
  step = 1,
  unit,
  disabled,
  onChange,
  ...field
}: NumberFieldProps): VNode {
  const typed = useSignal<string | null>(null);
  const isRefused = useSignal(false);

  function enter(entered: number): void {
    isRefused.value = !(entered >= min && entered <= max);
    if (isRefused.value) return;
    typed.value = null;
    onChange(Number.isInteger(step) ? Math.round(entered) : entered);
  }

  return (
    <Field {...field} aside={unit}>
      {(id) => (
        <>
          <input
            id={id}
            class="field-input"
            type="number"
            {...{ min, max, step, disabled }}
            value={typed.value ?? value}
            aria-invalid={isRefused.value}
            onInput={(event) => {
              typed.value = event.currentTarget.value;
            }}
            onChange={(event) => enter(event.currentTarget.valueAsNumber)}
          />
          {isRefused.value && (
            <p class="field-error" role="alert">
              {t('common.range', { min, max })}
            </p>
          )}
        </>
      )}
    </Field>
  );
}
