// A view's side of the compute host. Its open port keeps the host alive, and closing it cancels its jobs.
import { type Outcome, unwrap } from '../../../engine/shared/errors.ts';
import { type Port, platform } from '../platform/platform.ts';
import { type Compute, computeWith, type RunJob } from './compute.ts';
import { Interruption, withRetries } from './retry.ts';
import { decode, encode, openHost, type ToView } from './wire.ts';

interface Running {
  readonly report?: (progress: unknown) => void;
  readonly resolve: (outcome: Outcome<unknown>) => void;
  readonly reject: (error: Interruption) => void;
}

/** Connects at the first job, and again if the host dies, until `closed` aborts. */
export function connectCompute<Lanes>(closed?: AbortSignal): Compute<Lanes> {
  const running = new Map<number, Running>();
  let connection: Promise<Port> | undefined;
  let lastId = 0;

  async function connect(): Promise<Port> {
    await openHost.send();
    closed?.throwIfAborted();
    const port = platform.connect();
    closed?.addEventListener('abort', () => port.close());
    port.onMessage((text) => {
      const message = decode<ToView>(text);
      if (message.type === 'progress') running.get(message.id)?.report?.(message.progress);
      else running.get(message.id)?.resolve(message.outcome);
    });
    port.onClose(() => {
      connection = undefined;
      for (const job of running.values()) job.reject(new Interruption('died'));
    });
    return port;
  }

  const attempt: RunJob = async (request, { signal, report }) => {
    connection ??= connect().catch(() => {
      connection = undefined;
      throw new Interruption('died');
    });
    const port = await connection;
    signal?.throwIfAborted();
    const id = ++lastId;
    const cancel = (): void => {
      running.delete(id);
      if (!closed?.aborted) port.post(encode({ type: 'cancel', id }));
    };
    signal?.addEventListener('abort', cancel);
    try {
      const outcome = await new Promise<Outcome<unknown>>((resolve, reject) => {
        running.set(id, { report, resolve, reject });
        port.post(encode({ type: 'run', id, request, reports: report !== undefined }));
      });
      return unwrap(outcome);
    } finally {
      running.delete(id);
      signal?.removeEventListener('abort', cancel);
    }
  };

  return computeWith((request, control) => withRetries(() => attempt(request, control), control.signal));
}
