import type { Steps } from '../../../engine/shared/steps.ts';
import { yieldToMessages } from './yield-to-messages.ts';

const SLICE_MS = 6;

/** Runs the steps to their end, and looks for a cancellation between slices. */
export async function runSteps<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    await yieldToMessages(signal);
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
  }
}
