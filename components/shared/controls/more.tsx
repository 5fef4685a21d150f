import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../texts/text.ts';
import './more.css';

interface MoreProps {
  readonly label?: string;
  /** Opens it whenever this becomes true. The user can still close it. */
  readonly open?: boolean;
  readonly onToggle?: (isOpen: boolean) => void;
  readonly children: ComponentChildren;
}

/** Folds away what most users never need. */
export function More({ label = t('common.more'), open, onToggle, children }: MoreProps): VNode {
  return (
    <details class="more" open={open} onToggle={({ currentTarget }) => onToggle?.(currentTarget.open)}>
      <summary>
        <ChevronRight size={16} aria-hidden="true" />
        {label}
      </summary>
      <div class="more-body stack">{children}</div>
    </details>
  );
}
