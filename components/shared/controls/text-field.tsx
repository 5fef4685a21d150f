import type { VNode } from 'preact';
import { Field, type FieldProps } from './field.tsx';

interface TextFieldProps extends FieldProps<string> {
  readonly placeholder?: string;
  readonly maxLength?: number;
  /** More than one makes it a text area. */
  readonly rows?: number;
}

/** Reports each keystroke. */
export function TextField({ label, hideLabel, rows = 1, onChange, ...input }: TextFieldProps): VNode {
  const onInput = (event: { currentTarget: { value: string } }): void => onChange(event.currentTarget.value);
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) =>
        rows > 1 ? (
          <textarea id={id} class="field-input" rows={rows} onInput={onInput} {...input} />
        ) : (
          <input id={id} class="field-input" type="text" onInput={onInput} {...input} />
        )
      }
    </Field>
  );
}
