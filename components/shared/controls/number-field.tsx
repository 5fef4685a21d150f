import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../texts/text.ts';
import { Field, type FieldProps } from './field.tsx';

interface NumberFieldProps extends Omit<FieldProps<number>, 'value'> {
  readonly value: number | undefined;
  readonly min: number;
  readonly max: number;
  /** Default 1, which allows only whole numbers. */
  readonly step?: number;
  readonly unit?: string;
  /** Lets the field be left empty, when it shows this text. */
  readonly empty?: { readonly text: string; readonly onClear: () => void };
  /** A number out of range stays in the field, marked invalid, for a form that must not be sent with it. */
  readonly keepsRefused?: boolean;
}

/** Takes a number once it is entered. For one out of range, the number in force returns, with the range below it. */
export function NumberField({
  value,
  min,
  max,
  step = 1,
  unit,
  empty,
  keepsRefused = false,
  disabled,
  onChange,
  ...field
}: NumberFieldProps): VNode {
  const typed = useSignal<string | null>(null);
  const isRefused = useSignal(false);

  useEffect(() => {
    if (isRefused.value) typed.value = null;
    isRefused.value = false;
  }, [value]);

  function enter(input: HTMLInputElement): void {
    const entered = input.valueAsNumber;
    const isCleared = empty !== undefined && input.value === '' && !input.validity.badInput;
    isRefused.value = !isCleared && !(entered >= min && entered <= max);
    if (!(keepsRefused && isRefused.value)) typed.value = null;
    if (isCleared) empty.onClear();
    else if (!isRefused.value) onChange(Number.isInteger(step) ? Math.round(entered) : entered);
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
            value={typed.value ?? value ?? ''}
            aria-invalid={keepsRefused && isRefused.value}
            aria-describedby={isRefused.value ? `${id}-range` : undefined}
            placeholder={empty?.text}
            onInput={(event) => {
              typed.value = event.currentTarget.value;
            }}
            onChange={(event) => enter(event.currentTarget)}
          />
          {isRefused.value && (
            <p id={`${id}-range`} class="field-error" role="alert">
              {t('common.range', { min, max })}
            </p>
          )}
        </>
      )}
    </Field>
  );
}
