import { type Signal, useSignal } from '@preact/signals';
import { Layers } from 'lucide-preact';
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

/** The panel's button. A refusal opens a dialog, because nothing above the board may grow. */
export function OverlayButton({ toggle }: LauncherProps): VNode {
  const fault = useSignal<Fault | undefined>(undefined);
  const dismiss = (): void => {
    fault.value = undefined;
  };
  return (
    <>
      <Button icon={Layers} title={t('overlay.open.hint')} onClick={() => attempt(toggle, fault)}>
        {t('overlay.open')}
      </Button>
      {fault.value && (
        <Dialog title={t('overlay.open')} onClose={dismiss}>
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
