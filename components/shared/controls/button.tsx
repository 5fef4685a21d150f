import type { LucideIcon } from 'lucide-preact';
import type { ComponentProps, VNode } from 'preact';
import './button.css';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'icon' | 'class'> {
  readonly variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  readonly icon?: LucideIcon;
  readonly class?: string;
}

/** With `aria-pressed` it is a toggle. */
export function Button({
  variant = 'plain',
  icon: Icon,
  class: extra = '',
  children,
  ...rest
}: ButtonProps): VNode {
  return (
    <button type="button" class={`button button-${variant} ${extra}`} {...rest}>
      {Icon && <Icon size={16} aria-hidden="true" />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function IconButton({ label, class: extra = '', ...rest }: IconButtonProps): VNode {
  return <Button variant="quiet" class={`button-icon ${extra}`} aria-label={label} title={label} {...rest} />;
}
