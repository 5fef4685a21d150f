import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import './field.css';

/** What every labelled control takes. */
export interface FieldProps<Value> {
  readonly label: string;
  /** Leaves the label to screen readers. */
  readonly hideLabel?: boolean;
  readonly value: Value;
  readonly disabled?: boolean;
  readonly onChange: (value: Value) => void;
}

interface Props extends Pick<FieldProps<unknown>, 'label' | 'hideLabel'> {
  /** Shown at the end of the label's line: a unit, or the current value. */
  readonly aside?: string;
  readonly children: (id: string) => ComponentChildren;
}

export function Field({ label, hideLabel, aside, children }: Props): VNode {
  const id = useId();
  return (
    <div class="field">
      <div class={hideLabel ? 'visually-hidden' : 'field-label'}>
        <label for={id}>{label}</label>
        {aside && <span>{aside}</span>}
      </div>
      {children(id)}
    </div>
  );
}
