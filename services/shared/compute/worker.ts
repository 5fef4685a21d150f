// Both ends of a lane's worker. No event tells of a worker's death, but a lock that it holds is released.
import type { JobTable } from './compute.ts';
import type { Runner } from './pool.ts';
import { serveJobs } from './remote-jobs.ts';
import { yieldToMessages } from './yield-to-messages.ts';

export function workerRunner(worker: Worker): Runner {
  const ready = new Promise<string>((resolve) =>
    worker.addEventListener('message', ({ data }) => data.lock && resolve(data.lock)),
  );
  const died = new Promise((resolve) => {
    worker.addEventListener('error', resolve);
    void ready.then((lock) => navigator.locks.request(lock, resolve));
  });
  return { endpoint: worker, ready, died, end: () => worker.terminate() };
}

/** Runs in the worker. */
export function serveLane(loading: Promise<JobTable>): void {
  // The types take `self` for a window, whose `postMessage` is another.
  const scope: Pick<Worker, 'addEventListener' | 'removeEventListener'> & {
    postMessage(message: unknown): void;
  } = self;
  serveJobs(scope, async ({ name, input }, control) => {
    const jobs = await loading;
    // A job that was cancelled while it waited never starts.
    await yieldToMessages(control.signal);
    return jobs[name](input, control);
  });
  const lock = crypto.randomUUID();
  void navigator.locks.request(lock, async () => {
    await Promise.allSettled([loading]);
    self.postMessage({ lock });
    await new Promise(() => {});
  });
}
