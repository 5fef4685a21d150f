import { useSignal } from '@preact/signals';
import { Settings as Gear } from 'lucide-preact';
import type { VNode } from 'preact';
import { LANGUAGES, LOCALES, type Settings } from '../../engine/shared/settings.ts';
import { IconButton } from '../shared/controls/button.tsx';
import { Dialog } from '../shared/controls/dialog.tsx';
import { type Choice, Select } from '../shared/controls/select.tsx';
import { t } from '../shared/texts/text.ts';
import { BackupView } from './backup-view.tsx';
import { SetAsideList } from './set-aside-list.tsx';
import type { UserData } from './user-data.ts';

interface SettingsProps {
  readonly data: UserData;
  readonly version: string;
}

export function SettingsButton({ data, version }: SettingsProps): VNode {
  const isOpen = useSignal(false);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  const languages: Choice<Settings['language']>[] = [
    { value: 'browser', label: t('settings.language.browser') },
    ...LOCALES.map((value) => ({ value, label: LANGUAGES[value].name })),
  ];
  return (
    <>
      <IconButton icon={Gear} label={t('settings.title')} onClick={toggle} />
      {isOpen.value && (
        <Dialog title={t('settings.title')} onClose={toggle}>
          <Select
            label={t('settings.language')}
            choices={languages}
            value={data.settings.state.value.language}
            onChange={(language) => data.settings.dispatch({ language })}
          />
          <BackupView data={data} />
          {data.setAside.value.length > 0 && <SetAsideList data={data} />}
          <p class="hint">{t('settings.about', { version })}</p>
        </Dialog>
      )}
    </>
  );
}
