import { type ReadonlySignal, type Signal, useSignal } from '@preact/signals';
import { Download, RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Fault, toFault } from '../../engine/shared/errors.ts';
import { Button } from '../shared/controls/button.tsx';
import { Notice } from '../shared/controls/notice.tsx';
import { t } from '../shared/texts/text.ts';
import { FaultNotice } from './fault-notice.tsx';

export interface BackupReminder {
  readonly isDue: ReadonlySignal<boolean>;
  backUp(): Promise<void>;
  putOff(): void;
}

export interface PageUpdate {
  /** With `other-tabs`, a new version was asked for, and those tabs still use this one. */
  readonly state: Signal<'none' | 'ready' | 'other-tabs'>;
  apply(): void;
}

interface PageNoticesProps {
  readonly linkFault: Signal<Fault | null>;
  readonly reminder: BackupReminder;
  readonly update: PageUpdate;
}

/** What only the web page has to say. */
export function PageNotices({ linkFault, reminder, update }: PageNoticesProps): VNode {
  const backupFault = useSignal<Fault | null>(null);
  const backUp = async (): Promise<void> => {
    backupFault.value = await reminder.backUp().then(() => null, toFault);
  };
  return (
    <>
      <FaultNotice fault={linkFault} />
      <FaultNotice fault={backupFault} />
      {reminder.isDue.value && (
        <Notice
          actions={
            <Button icon={Download} onClick={backUp}>
              {t('settings.back-up')}
            </Button>
          }
          onDismiss={reminder.putOff}
        >
          {t('web.may-clear')}
        </Notice>
      )}
      {update.state.value === 'other-tabs' && (
        <Notice
          onDismiss={() => {
            update.state.value = 'ready';
          }}
        >
          {t('web.update.other-tabs')}
        </Notice>
      )}
    </>
  );
}

/** In the top bar, where its coming moves nothing. */
export function UpdateButton({ update }: Pick<PageNoticesProps, 'update'>): VNode | null {
  if (update.state.value === 'none') return null;
  return (
    <Button icon={RefreshCw} onClick={update.apply}>
      {t('web.update')}
    </Button>
  );
}
