import { Eye, MousePointerClick, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { Segmented } from '../../../shared/controls/segmented.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { OverlayMode } from '../model/mode-model.ts';
import type { OverlayModel, OverlayProps } from '../model/overlay-model.ts';

const MODES = [
  ['view', Eye],
  ['follow', MousePointerClick],
  ['edit', Pencil],
] as const;

export function ModeSwitch({ model: { mode } }: OverlayProps): VNode {
  return (
    <Segmented<OverlayMode>
      label={t('overlay.mode')}
      hideLabel
      value={mode.current.value}
      choices={MODES.map(([value, Icon]) => ({
        value,
        label: t(`overlay.mode.${value}`),
        title: t(`overlay.hint.${value}`),
        picture: <Icon size={14} aria-hidden="true" />,
        disabled: value === 'follow' && !mode.canFollow.value,
      }))}
      onChange={(value) => mode.choose(value)}
    />
  );
}

/** What a click does now. It is announced, since a find changes the mode by itself. */
export function ModeHint({ model }: OverlayProps): VNode {
  const mode = model.mode.current.value;
  return (
    <p class={mode === 'edit' ? 'visually-hidden' : 'hint'} role="status">
      {mode === 'edit' ? t('overlay.hint.edit') : hintOf(model)}
    </p>
  );
}

function hintOf({ board, mode, site, reading, services: { page, shortcut } }: OverlayModel): string {
  if (page.needsKey.value) return shortcut ? t('overlay.hint.key', { shortcut }) : t('overlay.hint.noKey');
  if (board.outlook.value.kind === 'answering') return t('overlay.hint.answer');
  if (reading.isWatching.value) return t('overlay.hint.watching');
  if (site.backdrop.value?.tag === 'img') return t('overlay.hint.still');
  if (page.blindness.value) return t(`overlay.blind.${page.blindness.value}`);
  return t(`overlay.hint.${mode.current.value}`);
}
