import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { Notice } from '../../shared/controls/notice.tsx';

/** Once dismissed, it stays away until its key changes. */
export function Dismissible({
  tone,
  children,
}: {
  tone: 'info' | 'warning';
  children: ComponentChildren;
}): VNode | null {
  const isDismissed = useSignal(false);
  const dismiss = (): void => {
    isDismissed.value = true;
  };
  return isDismissed.value ? null : (
    <Notice tone={tone} onDismiss={dismiss}>
      {children}
    </Notice>
  );
}
