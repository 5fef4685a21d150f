import { type Outcome, outcomeOf } from '../../../engine/shared/errors.ts';
import type { JobTable } from './compute.ts';
import { yieldToMessages } from './yield-to-messages.ts';

/** What each worker exposes through comlink. */
export interface WorkerApi {
  /** Loads the jobs, and names a lock that the worker holds for as long as it lives. */
  start(): Promise<string>;
  run(
    id: number,
    name: string,
    input: unknown,
    report?: (progress: unknown) => unknown,
  ): Promise<Outcome<unknown>>;
  cancel(id: number): void;
}

export function createWorkerApi(loading: Promise<JobTable>): WorkerApi {
  const running = new Map<number, AbortController>();
  return {
    async start() {
      const lock = crypto.randomUUID();
      await new Promise((held) => navigator.locks.request(lock, () => new Promise(() => held(lock))));
      await Promise.allSettled([loading]);
      return lock;
    },

    async run(id, name, input, report) {
      const job = new AbortController();
      let lastReport: unknown;
      running.set(id, job);
      const outcome = await outcomeOf(async () => {
        const jobs = await loading;
        // A job that was cancelled while it waited never starts.
        await yieldToMessages(job.signal);
        return jobs[name](input, {
          signal: job.signal,
          report(progress) {
            lastReport = report?.(progress);
          },
        });
      });
      running.delete(id);
      // Reports travel by a port of their own, and the outcome must not overtake them.
      await lastReport;
      return outcome;
    },

    cancel(id) {
      running.get(id)?.abort();
    },
  };
}
