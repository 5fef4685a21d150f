import type { VNode } from 'preact';
import { Field, type FieldProps } from './field.tsx';

interface SliderProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** The value in words, such as "50%". */
  readonly valueText?: string;
}

export function Slider({ label, hideLabel, valueText, onChange, ...input }: SliderProps): VNode {
  return (
    <Field label={label} hideLabel={hideLabel} aside={valueText}>
      {(id) => (
        <input
          id={id}
          class="field-slider"
          type="range"
          aria-valuetext={valueText}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
          {...input}
        />
      )}
    </Field>
  );
}
