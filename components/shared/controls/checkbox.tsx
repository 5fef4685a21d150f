import type { VNode } from 'preact';
import type { FieldProps } from './field.tsx';
import './field.css';

export function Checkbox({
  label,
  value,
  disabled,
  onChange,
}: Omit<FieldProps<boolean>, 'hideLabel'>): VNode {
  return (
    <label class="field-checkbox">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
