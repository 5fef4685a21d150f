import { useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { toFault } from '../../engine/shared/errors.ts';
import { Button } from '../shared/controls/button.tsx';
import { t } from '../shared/texts/text.ts';
import { FaultNotice, useFault } from './fault-notice.tsx';
import { RestoreView } from './restore-view.tsx';
import type { UserData } from './user-data.ts';

export function BackupView({ data }: { readonly data: UserData }): VNode {
  const isBusy = useSignal(false);
  const [fault, report] = useFault(data.refusal);

  async function backUp(): Promise<void> {
    isBusy.value = true;
    report(await data.backUp().then(() => null, toFault));
    isBusy.value = false;
  }

  const advice = data.advice?.value;
  return (
    <section class="surface stack">
      <div>
        <h3>{t('settings.data')}</h3>
        <p class="hint">{t('settings.data.hint')}</p>
      </div>
      {advice && <p class="hint">{t(advice)}</p>}
      <RestoreView data={data}>
        <Button icon={Download} disabled={isBusy.value} onClick={backUp}>
          {t(isBusy.value ? 'settings.backing-up' : 'settings.back-up')}
        </Button>
      </RestoreView>
      <FaultNotice fault={fault} />
    </section>
  );
}
