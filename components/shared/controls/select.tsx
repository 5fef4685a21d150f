import type { VNode } from 'preact';
import { Field, type FieldProps } from './field.tsx';

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
}

interface SelectProps<Value> extends FieldProps<Value> {
  readonly choices: readonly Choice<Value>[];
}

export function Select<Value extends string | number>({
  choices,
  value,
  disabled,
  onChange,
  ...field
}: SelectProps<Value>): VNode {
  return (
    <Field {...field}>
      {(id) => (
        <select
          id={id}
          class="field-input"
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(choices[event.currentTarget.selectedIndex].value)}
        >
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value} disabled={choice.disabled}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
