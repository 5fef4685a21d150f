import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../shared/controls/button.tsx';
import { Notice } from '../shared/controls/notice.tsx';
import { describeFault, t } from '../shared/texts/text.ts';
import { FaultNotice } from './fault-notice.tsx';
import type { UserData } from './user-data.ts';

/** Says when changes cannot be stored, and once for each piece of data that could not be read. */
export function DataNotices({ data }: { readonly data: UserData }): VNode {
  const fault = data.storageFault.value;
  const { noticed } = data.settings.state.value;
  const item = data.setAside.value.find(({ id, reason }) => reason !== 'replaced' && !noticed.includes(id));
  return (
    <>
      {fault && <Notice tone="error">{describeFault(fault)}</Notice>}
      <FaultNotice fault={data.refusal} />
      {item && (
        <Notice
          tone="warning"
          actions={
            <Button icon={Download} onClick={() => data.exportSetAside(item)}>
              {t('aside.export')}
            </Button>
          }
          onDismiss={() => data.settings.dispatch({ noticed: [...noticed, item.id] })}
        >
          {t(item.reason === 'newer' ? 'aside.notice.newer' : 'aside.notice.damaged')}
        </Notice>
      )}
    </>
  );
}
