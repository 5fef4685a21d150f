import type { Job } from '../../../../engine/shared/job.ts';

export interface Prefetching<Input, Output> {
  /** The job, which takes over the prefetched work if that was for the same input. */
  readonly job: Job<Input, Output>;
  /** Starts on an input that is likely to be asked next, in place of the last such guess. */
  prefetch(input: Input): void;
}

export function withPrefetch<Input, Output>(job: Job<Input, Output>): Prefetching<Input, Output> {
  let guess: { key: string; output: Promise<Output | undefined>; work: AbortController } | undefined;
  return {
    async job(input, control) {
      const prefetched = guess?.key === JSON.stringify(input) ? await guess.output : undefined;
      return prefetched ?? job(input, control);
    },
    prefetch(input) {
      const key = JSON.stringify(input);
      if (key === guess?.key) return;
      guess?.work.abort();
      const work = new AbortController();
      // A guess that fails is no fault: the question is asked again if it comes.
      guess = { key, work, output: job(input, { signal: work.signal }).catch(() => undefined) };
    },
  };
}
