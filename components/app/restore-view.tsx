import { useSignal } from '@preact/signals';
import { Upload } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { toFault } from '../../engine/shared/errors.ts';
import { gameName } from '../board/play/names.ts';
import { Button } from '../shared/controls/button.tsx';
import { FileButton } from '../shared/controls/file-button.tsx';
import { Notice } from '../shared/controls/notice.tsx';
import { Segmented } from '../shared/controls/segmented.tsx';
import { t } from '../shared/texts/text.ts';
import { FaultNotice, useFault } from './fault-notice.tsx';
import type { OpenBackup, UserData } from './user-data.ts';

type RestoreStatus =
  { readonly kind: 'idle' | 'busy' | 'restored' } | { readonly kind: 'asking'; readonly backup: OpenBackup };

interface RestoreViewProps {
  readonly data: UserData;
  /** Buttons before its own. */
  readonly children?: ComponentChildren;
}

export function RestoreView({ data, children }: RestoreViewProps): VNode {
  const status = useSignal<RestoreStatus>({ kind: 'idle' });
  const [fault, report] = useFault(data.refusal);

  async function attempt(work: () => Promise<RestoreStatus>): Promise<void> {
    status.value = { kind: 'busy' };
    report(null);
    status.value = await work().catch((error) => {
      report(toFault(error));
      return { kind: 'idle' };
    });
  }

  async function open(file: File): Promise<RestoreStatus> {
    const backup = await data.openBackup(file);
    return backup.clashes.length > 0 ? { kind: 'asking', backup } : restore(backup, []);
  }

  async function restore(backup: OpenBackup, taken: readonly string[]): Promise<RestoreStatus> {
    await backup.restore(taken);
    return { kind: 'restored' };
  }

  const now = status.value;
  return (
    <div class="stack">
      {now.kind === 'asking' ? (
        <ClashQuestion
          clashes={now.backup.clashes}
          onAnswer={(taken) => attempt(() => restore(now.backup, taken))}
          onCancel={() => attempt(async () => ({ kind: 'idle' }))}
        />
      ) : (
        <div class="row">
          {children}
          <FileButton
            icon={Upload}
            accept=".zip"
            disabled={now.kind === 'busy'}
            onFiles={([file]) => attempt(() => open(file))}
          >
            {t(now.kind === 'busy' ? 'settings.restoring' : 'settings.restore')}
          </FileButton>
        </div>
      )}
      {now.kind === 'restored' && <Notice tone="success">{t('settings.restored')}</Notice>}
      <FaultNotice fault={fault} />
    </div>
  );
}

interface ClashQuestionProps extends Pick<OpenBackup, 'clashes'> {
  readonly onAnswer: (taken: readonly string[]) => void;
  readonly onCancel: () => void;
}

function ClashQuestion({ clashes, onAnswer, onCancel }: ClashQuestionProps): VNode {
  const taken = useSignal<readonly string[]>([]);
  const choices = [
    { value: 'own', label: t('settings.clash.own') },
    { value: 'backup', label: t('settings.clash.backup') },
  ];
  return (
    <>
      <Notice tone="warning">{t('settings.clash')}</Notice>
      {clashes.map((clash) => (
        <Segmented
          key={clash.id}
          label={gameName(clash)}
          choices={choices}
          value={taken.value.includes(clash.id) ? 'backup' : 'own'}
          onChange={(side) => {
            const others = taken.value.filter((id) => id !== clash.id);
            taken.value = side === 'backup' ? [...others, clash.id] : others;
          }}
        />
      ))}
      <div class="row">
        <Button variant="primary" onClick={() => onAnswer(taken.value)}>
          {t('settings.clash.restore')}
        </Button>
        <Button onClick={onCancel}>{t('common.cancel')}</Button>
      </div>
    </>
  );
}
