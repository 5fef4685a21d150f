import type { ReadonlySignal, Signal } from '@preact/signals';
import { Download, RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Fault } from '../../engine/shared/errors.ts';
import { Button } from '../shared/controls/button.tsx';
import { Notice } from '../shared/controls/notice.tsx';
import { t } from '../shared/texts/text.ts';
import { FaultNotice } from './fault-notice.tsx';

export interface BackupReminder {
  readonly isDue: ReadonlySignal<boolean>;
  /** Why the backup that it offered failed. */
  readonly fault: Signal<Fault | null>;
  backUp(): void;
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
  return (
    <>
      <FaultNotice fault={linkFault} />
      <FaultNotice fault={reminder.fault} />
      {reminder.isDue.value && (
        <div class="reminder-notice">
          <Notice
            actions={
              <Button icon={Download} onClick={reminder.backUp}>
                {t('settings.back-up')}
              </Button>
            }
            onDismiss={reminder.putOff}
          >
            {t('web.may-clear')}
          </Notice>
        </div>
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

/** In the top bar, where their coming moves nothing. */
export function PageTools({ reminder, update }: Omit<PageNoticesProps, 'linkFault'>): VNode | null {
  if (update.state.value !== 'none') {
    return (
      <Button icon={RefreshCw} onClick={update.apply}>
        {t('web.update')}
      </Button>
    );
  }
  return reminder.isDue.value ? (
    <div class="reminder-button">
      <Button icon={Download} onClick={reminder.backUp}>
        {t('web.back-up')}
      </Button>
    </div>
  ) : null;
}
