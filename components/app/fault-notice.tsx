import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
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

/** For work that may outlast its dialog: once the view has gone, its fault is reported to `later`. */
export function useFault(later: Signal<Fault | null>): [Signal<Fault | null>, (fault: Fault | null) => void] {
  const own = useSignal<Fault | null>(null);
  const target = useRef(own);
  useEffect(
    () => () => {
      target.current = later;
    },
    [later],
  );
  return [
    own,
    (fault) => {
      target.current.value = fault;
    },
  ];
}
