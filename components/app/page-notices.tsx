import type { ReadonlySignal, Signal } from '@preact/signals';
import { RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Fault } from '../../engine/shared/errors.ts';
import { Button } from '../shared/controls/button.tsx';
import { Notice } from '../shared/controls/notice.tsx';
import { t } from '../shared/texts/text.ts';
import { FaultNotice } from './fault-notice.tsx';
import { RestoreView } from './restore-view.tsx';
import type { UserData } from './user-data.ts';

export interface BackupReminder {
  readonly isDue: ReadonlySignal<boolean>;
  /** False from the first move until the floor ends: the reminder is then only a button in the top bar. */
  readonly mayMoveBoard: ReadonlySignal<boolean>;
  /** A page that was installed from Safari starts with storage of its own, which is empty. */
  readonly restoreOffer: Signal<'none' | 'made' | 'taken'>;
  backUp(): void;
  putOff(): void;
}

export interface PageUpdate {
  /** With `other-tabs`, a new version was asked for, and those tabs still use this one. */
  readonly state: Signal<'none' | 'ready' | 'other-tabs'>;
  apply(): void;
}

interface PageNoticesProps {
  readonly data: UserData;
  readonly linkFault: Signal<Fault | null>;
  readonly reminder: BackupReminder;
  readonly update: PageUpdate;
}

/** What only the web page has to say. */
export function PageNotices({ data, linkFault, reminder, update }: PageNoticesProps): VNode {
  const advice = data.advice?.value;
  return (
    <>
      <FaultNotice fault={linkFault} />
      <RestoreOffer data={data} offer={reminder.restoreOffer} />
      {advice && reminder.isDue.value && reminder.mayMoveBoard.value && (
        <div class="reminder-notice">
          <Notice onDismiss={reminder.putOff}>{t(advice)}</Notice>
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

function RestoreOffer({
  data,
  offer,
}: {
  readonly data: UserData;
  readonly offer: BackupReminder['restoreOffer'];
}): VNode | null {
  const dismiss = (): void => {
    offer.value = 'none';
  };
  if (offer.value === 'none') return null;
  return offer.value === 'taken' ? (
    <Notice tone="success" onDismiss={dismiss}>
      {t('settings.restored')}
    </Notice>
  ) : (
    <Notice actions={<RestoreView data={data} />} onDismiss={dismiss}>
      {t('web.installed')}
    </Notice>
  );
}

/** In the top bar, where their coming moves nothing. */
export function PageTools({ reminder, update }: Pick<PageNoticesProps, 'reminder' | 'update'>): VNode | null {
  if (update.state.value !== 'none') {
    return (
      <Button icon={RefreshCw} onClick={update.apply}>
        {t('web.update')}
      </Button>
    );
  }
  return reminder.isDue.value ? <Button onClick={reminder.backUp}>{t('web.back-up')}</Button> : null;
}
