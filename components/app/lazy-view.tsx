import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { type Outcome, outcomeOf } from '../../engine/shared/errors.ts';
import { Notice } from '../shared/controls/notice.tsx';
import { describeFault } from '../shared/texts/text.ts';

/** A view that is made when it is first shown, so that neither tab waits for the other's code. */
export function lazyView(create: () => Promise<ComponentType>): ComponentType {
  const outcome = signal<Outcome<ComponentType>>();
  const load = async (): Promise<void> => {
    outcome.value = await outcomeOf(create);
  };
  let isStarted = false;
  return function LazyView(): VNode | null {
    if (!isStarted) load();
    isStarted = true;
    if (!outcome.value) return null;
    if ('fault' in outcome.value) return <Notice tone="error">{describeFault(outcome.value.fault)}</Notice>;
    const View = outcome.value.value;
    return <View />;
  };
}
