import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { FieldProps } from './field.tsx';
import type { Choice } from './select.tsx';
import './field.css';
import './segmented.css';

interface SegmentedProps<Value> extends FieldProps<Value> {
  readonly choices: readonly (Choice<Value> & {
    readonly picture?: ComponentChildren;
    readonly title?: string;
  })[];
}

/** A few choices, all in view. They are radio buttons, so the arrow keys move between them. */
export function Segmented<Value extends string | number>({
  label,
  hideLabel,
  choices,
  value,
  disabled,
  onChange,
}: SegmentedProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field">
      <span id={id} class={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </span>
      <div class="segmented" role="radiogroup" aria-labelledby={id}>
        {choices.map((choice) => (
          <label key={choice.value} class="segmented-choice" title={choice.title}>
            <input
              type="radio"
              name={id}
              checked={choice.value === value}
              disabled={disabled || choice.disabled}
              onChange={() => onChange(choice.value)}
            />
            {choice.picture}
            {choice.label}
          </label>
        ))}
      </div>
    </div>
  );
}
