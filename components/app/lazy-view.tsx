import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { type Fault, type Outcome, outcomeOf } from '../../engine/shared/errors.ts';
import { Button } from '../shared/controls/button.tsx';
import { Notice } from '../shared/controls/notice.tsx';
import { describeFault, t } from '../shared/texts/text.ts';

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
    if ('fault' in outcome.value) return <Failure fault={outcome.value.fault} />;
    const View = outcome.value.value;
    return <View />;
  };
}

/** A browser remembers a module that failed to load, so trying again takes a reload. */
function Failure({ fault }: { readonly fault: Fault }): VNode {
  return (
    <div class="panel-notices">
      <Notice tone="error" actions={<Button onClick={() => location.reload()}>{t('app.reload')}</Button>}>
        {describeFault(fault)}
      </Notice>
    </div>
  );
}
