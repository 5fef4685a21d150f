import { useSignal } from '@preact/signals';
import { Download, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Fault, toFault } from '../../engine/shared/errors.ts';
import { Button } from '../shared/controls/button.tsx';
import { FileButton } from '../shared/controls/file-button.tsx';
import { Notice } from '../shared/controls/notice.tsx';
import { describeFault, t } from '../shared/texts/text.ts';
import type { UserData } from './user-data.ts';

type Status = 'idle' | 'busy' | 'restored' | Fault;

export function BackupView({ data }: { readonly data: UserData }): VNode {
  const status = useSignal<Status>('idle');

  async function attempt(work: Promise<void>, success: Status): Promise<void> {
    status.value = 'busy';
    status.value = await work.then(() => success, toFault);
  }

  const isBusy = status.value === 'busy';
  return (
    <section class="surface stack">
      <div>
        <h3>{t('settings.data')}</h3>
        <p class="hint">{t('settings.data.hint')}</p>
      </div>
      <div class="row">
        <Button icon={Download} disabled={isBusy} onClick={() => attempt(data.backUp(), 'idle')}>
          {t('settings.back-up')}
        </Button>
        <FileButton
          icon={Upload}
          accept=".zip"
          disabled={isBusy}
          onFiles={([file]) => attempt(data.restore(file), 'restored')}
        >
          {t('settings.restore')}
        </FileButton>
      </div>
      {status.value === 'restored' && <Notice tone="success">{t('settings.restored')}</Notice>}
      {typeof status.value === 'object' && <Notice tone="error">{describeFault(status.value)}</Notice>}
    </section>
  );
}
