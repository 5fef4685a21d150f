import type { Job } from '../../engine/shared/job.ts';
import { untilAborted } from '../shared/compute/retry.ts';

/** The panel, the overlay and the floating board ask the same at the same moment. One run answers them all. */
export function sharedAnswer<Input, Output>(job: Job<Input, Output>): Job<Input, Output> {
  let last: { question: string; answer: Promise<Output> } | undefined;
  return async (input, control) => {
    const question = JSON.stringify(input);
    if (last?.question === question) {
      try {
        return await untilAborted(last.answer, control.signal);
      } catch {
        // The view that asked first may cancel its run, which leaves the work to this one.
        control.signal?.throwIfAborted();
      }
    }
    last = { question, answer: job(input, control) };
    return last.answer;
  };
}
