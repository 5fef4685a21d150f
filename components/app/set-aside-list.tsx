import { useSignal } from '@preact/signals';
import { Download, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { SetAside } from '../../engine/shared/storage/set-aside.ts';
import { Button, IconButton } from '../shared/controls/button.tsx';
import { formatDate, t } from '../shared/texts/text.ts';
import type { UserData } from './user-data.ts';
import './set-aside-list.css';

export function SetAsideList({ data }: { readonly data: UserData }): VNode {
  return (
    <section class="surface stack">
      <div>
        <h3>{t('aside.title')}</h3>
        <p class="hint">{t('aside.hint')}</p>
      </div>
      <ul class="set-aside-list stack">
        {data.setAside.value.map((item) => (
          <SetAsideItem key={item.id} data={data} item={item} />
        ))}
      </ul>
    </section>
  );
}

function SetAsideItem({ data, item }: { readonly data: UserData; readonly item: SetAside }): VNode {
  const isConfirming = useSignal(false);
  const confirm = (): void => {
    isConfirming.value = true;
  };
  return (
    <li class="row">
      <div class="set-aside-name">
        {t(`aside.reason.${item.reason}`)}
        <p class="hint">
          <code>{item.key}</code> · {formatDate(item.date)}
        </p>
      </div>
      <IconButton icon={Download} label={t('aside.export')} onClick={() => data.exportSetAside(item)} />
      {isConfirming.value ? (
        <Button variant="danger" onClick={() => data.deleteSetAside(item)}>
          {t('aside.confirm')}
        </Button>
      ) : (
        <IconButton icon={Trash2} label={t('common.delete')} onClick={confirm} />
      )}
    </li>
  );
}
