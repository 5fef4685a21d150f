import { type Remote, wrap } from 'comlink';
import { createQueue } from '../../../engine/shared/queue.ts';

const IDLE_MS = 3000;

export type UseWorker<Api> = <Result>(
  work: (api: Remote<Api>) => Promise<Result>,
  signal?: AbortSignal,
) => Promise<Result>;

/**
 * Lends a worker to one task at a time. It starts on first use, and ends when it is idle or a task fails or is
 * cancelled: nothing else gives a WebAssembly module's memory back.
 */
export function idleWorker<Api>(start: () => Worker): UseWorker<Api> {
  const inTurn = createQueue();
  let running: { worker: Worker; api: Remote<Api> } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function end(): void {
    running?.worker.terminate();
    running = undefined;
  }

  return (work, signal) =>
    inTurn(async () => {
      signal?.throwIfAborted();
      clearTimeout(timer);
      const worker = running?.worker ?? start();
      running ??= { worker, api: wrap<Api>(worker) };
      const interrupted = new Promise<never>((_, reject) => {
        worker.onerror = (event) => {
          // Unhandled, it would count as a crash of the worker that this runs in.
          event.preventDefault();
          reject(new Error(event.message));
        };
        signal?.addEventListener('abort', () => reject(signal.reason));
      });
      try {
        const result = await Promise.race([work(running.api), interrupted]);
        timer = setTimeout(end, IDLE_MS);
        return result;
      } catch (error) {
        end();
        throw error;
      }
    });
}
