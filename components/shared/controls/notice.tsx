import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../texts/text.ts';
import { IconButton } from './button.tsx';
import './notice.css';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

interface NoticeProps {
  readonly tone?: keyof typeof ICONS;
  /** Buttons, shown under the text. */
  readonly actions?: ComponentChildren;
  readonly onDismiss?: () => void;
  readonly children: ComponentChildren;
}

export function Notice({ tone = 'info', actions, onDismiss, children }: NoticeProps): VNode {
  const Icon = ICONS[tone];
  return (
    <div class={`notice notice-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon class="notice-icon" size={16} aria-hidden="true" />
      <div class="notice-body">
        <div>{children}</div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {onDismiss && (
        <IconButton class="notice-dismiss" icon={X} label={t('common.dismiss')} onClick={onDismiss} />
      )}
    </div>
  );
}
