import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type Fault, outcomeOf } from '../../../engine/shared/errors.ts';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault, type TextKey, t } from '../../shared/texts/text.ts';

/** How the latest action ended, where that would not show otherwise. */
export interface Feedback {
  readonly latest: Signal<TextKey | Fault | undefined>;
  /** Runs the action, then shows its fault, or else the text `done`. */
  attempt(action: () => unknown, done?: TextKey): Promise<void>;
  readonly dismiss: () => void;
}

export function useFeedback(): Feedback {
  const latest = useSignal<TextKey | Fault | undefined>(undefined);
  return {
    latest,
    dismiss() {
      latest.value = undefined;
    },
    async attempt(action, done) {
      latest.value = undefined;
      const outcome = await outcomeOf(action);
      latest.value = 'fault' in outcome ? outcome.fault : done;
    },
  };
}

export function FeedbackNotice({
  feedback: { latest, dismiss },
}: {
  readonly feedback: Feedback;
}): VNode | null {
  const shown = latest.value;
  if (shown === undefined) return null;
  return (
    <Notice tone={typeof shown === 'string' ? 'success' : 'error'} onDismiss={dismiss}>
      {typeof shown === 'string' ? t(shown) : describeFault(shown)}
    </Notice>
  );
}
