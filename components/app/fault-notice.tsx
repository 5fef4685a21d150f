import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Fault } from '../../engine/shared/errors.ts';
import { Notice } from '../shared/controls/notice.tsx';
import { describeFault } from '../shared/texts/text.ts';

/** Shows the fault until it is dismissed. */
export function FaultNotice({ fault }: { readonly fault: Signal<Fault | null> }): VNode | null {
  const dismiss = (): void => {
    fault.value = null;
  };
  return (
    fault.value && (
      <Notice tone="error" onDismiss={dismiss}>
        {describeFault(fault.value)}
      </Notice>
    )
  );
}
