import type { VNode } from 'preact';
import { t } from '../texts/text.ts';
import { Button } from './button.tsx';
import { Field } from './field.tsx';
import './progress.css';

interface ProgressProps {
  readonly label: string;
  /** From 0 to 1. Left out when it is not known. */
  readonly share?: number;
  readonly onCancel?: () => void;
}

export function Progress({ label, share, onCancel }: ProgressProps): VNode {
  return (
    <div class="progress">
      <Field label={label}>{(id) => <progress id={id} value={share} />}</Field>
      {onCancel && <Button onClick={onCancel}>{t('common.cancel')}</Button>}
    </div>
  );
}
