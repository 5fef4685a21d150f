import type { ComponentChildren, VNode } from 'preact';
import './link-button.css';

interface LinkButtonProps {
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** A button that leads elsewhere, and so looks like a link. */
export function LinkButton({ onClick, children }: LinkButtonProps): VNode {
  return (
    <button type="button" class="link-button" onClick={onClick}>
      {children}
    </button>
  );
}
