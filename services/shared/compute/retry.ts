import { DigspotError } from '../../../engine/shared/errors.ts';

const MOST_DEATHS = 3;

/** Ends an attempt whose worker or host is gone. `stopped` is our own doing, and no sign of a fault. */
export class Interruption extends Error {
  readonly kind: 'died' | 'stopped';

  constructor(kind: Interruption['kind']) {
    super(`The job's runner ${kind}`);
    this.kind = kind;
  }
}

/** Repeats `attempt` while it is interrupted, unless it seems to be what kills its runner. */
export async function withRetries<Output>(
  attempt: () => Promise<Output>,
  signal?: AbortSignal,
): Promise<Output> {
  for (let deaths = 0; deaths < MOST_DEATHS; ) {
    signal?.throwIfAborted();
    try {
      return await untilAborted(attempt(), signal);
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      if (error.kind === 'died') deaths++;
    }
  }
  throw new DigspotError('job-died', `The job stopped unexpectedly ${MOST_DEATHS} times`);
}

export function untilAborted<Output>(work: Promise<Output>, signal?: AbortSignal): Promise<Output> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
