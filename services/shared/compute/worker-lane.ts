// The host's side of one worker. A worker that dies, or that ignores a cancellation, is replaced, and the
// jobs that it had are run again.
import { proxy, wrap } from 'comlink';
import { unwrap } from '../../../engine/shared/errors.ts';
import type { RunJob } from './compute.ts';
import { Interruption, withRetries } from './retry.ts';
import type { WorkerApi } from './worker-api.ts';

/** How long a cancelled job may go on before its worker is ended. */
const GRACE_MS = 1500;

export function createWorkerLane(startWorker: () => Worker): RunJob {
  let current: RunJob | undefined;
  const attempt: RunJob = (request, control) => {
    current ??= supervise(startWorker(), () => {
      current = undefined;
    });
    return current(request, control);
  };
  return (request, control) => withRetries(() => attempt(request, control), control.signal);
}

function supervise(worker: Worker, onEnd: () => void): RunJob {
  const remote = wrap<WorkerApi>(worker);
  const interrupts = new Set<(reason: Interruption) => void>();
  let hasEnded = false;
  let lastId = 0;

  function end(kind: Interruption['kind']): void {
    if (hasEnded) return;
    hasEnded = true;
    worker.terminate();
    onEnd();
    for (const interrupt of interrupts) interrupt(new Interruption(kind));
  }

  worker.addEventListener('error', () => end('died'));
  // No event tells of a worker's death, but the lock that it holds is released.
  const ready = remote.start().then((lock) => void navigator.locks.request(lock, () => end('died')));

  return ({ name, input }, { signal, report }) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      const cancel = async (): Promise<void> => {
        remote.cancel(id);
        await ready;
        setTimeout(() => interrupts.has(reject) && end('stopped'), GRACE_MS);
      };
      interrupts.add(reject);
      signal?.addEventListener('abort', cancel);
      remote
        .run(id, name, input, report && proxy(report))
        .then(unwrap)
        .then(resolve, reject)
        .finally(() => {
          interrupts.delete(reject);
          signal?.removeEventListener('abort', cancel);
        });
    });
}
