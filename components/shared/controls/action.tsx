import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import './action.css';

interface ActionProps {
  readonly icon: LucideIcon;
  readonly label: string;
  /** One line on what the button does. */
  readonly hint: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  /** Its options, progress or fault. */
  readonly children?: ComponentChildren;
}

/** A large button that explains itself. */
export function Action({ icon: Icon, label, hint, disabled, onClick, children }: ActionProps): VNode {
  const id = useId();
  return (
    <div class="action">
      <div class="action-head">
        <span class="action-icon">
          <Icon size={20} aria-hidden="true" />
        </span>
        <button type="button" aria-describedby={id} disabled={disabled} onClick={onClick}>
          {label}
        </button>
        <p id={id} class="hint">
          {hint}
        </p>
      </div>
      <div class="action-body stack">{children}</div>
    </div>
  );
}
