import { type Signal, useSignal } from '@preact/signals';
import { Layers, type LucideIcon, PictureInPicture2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import { Action } from '../../shared/controls/action.tsx';
import { Button } from '../../shared/controls/button.tsx';
import { Dialog } from '../../shared/controls/dialog.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import './launcher.css';

interface LauncherProps {
  /** Opens or closes the overlay on the current tab. */
  readonly toggle: () => Promise<void>;
}

interface ActionProps extends LauncherProps {
  readonly isOpen: boolean;
  readonly shortcut: string;
  /** Why the keyboard command has just failed. */
  readonly refusal?: Fault;
}

/** The popup's button. */
export function OverlayAction({ toggle, isOpen, shortcut, refusal }: ActionProps): VNode {
  const fault = useSignal(refusal);
  const opening = [t('overlay.open.hint'), shortcut].filter(Boolean).join(' ');
  return (
    <Action
      icon={Layers}
      label={t('overlay.open')}
      hint={isOpen ? t('overlay.open.shown') : opening}
      onClick={() => attempt(toggle, fault)}
    >
      {fault.value && <Notice tone="error">{describeFault(fault.value)}</Notice>}
    </Action>
  );
}

export function OverlayButton({ toggle }: LauncherProps): VNode {
  return (
    <LaunchButton icon={Layers} label={t('overlay.open')} hint={t('overlay.open.hint')} toggle={toggle} />
  );
}

export function FloatButton({ open }: { readonly open: () => Promise<void> }): VNode {
  return (
    <LaunchButton
      icon={PictureInPicture2}
      label={t('reading.float')}
      hint={t('reading.float.hint')}
      toggle={open}
    />
  );
}

interface LaunchButtonProps extends LauncherProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly hint: string;
}

/** A refusal opens a dialog, so that the board never moves. */
function LaunchButton({ icon, label, hint, toggle }: LaunchButtonProps): VNode {
  const fault = useSignal<Fault | undefined>(undefined);
  const dismiss = (): void => {
    fault.value = undefined;
  };
  return (
    <>
      <Button icon={icon} title={hint} onClick={() => attempt(toggle, fault)}>
        {label}
      </Button>
      {fault.value && (
        <Dialog title={label} onClose={dismiss}>
          <p role="alert" class="launcher-refusal">
            {describeFault(fault.value)}
          </p>
        </Dialog>
      )}
    </>
  );
}

function attempt(toggle: LauncherProps['toggle'], fault: Signal<Fault | undefined>): void {
  toggle().catch((error) => {
    fault.value = toFault(error);
  });
}
