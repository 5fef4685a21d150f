// The compute host runs every view's jobs, and closes once no view, job or download needs it.
import { outcomeOf } from '../../../engine/shared/errors.ts';
import { type Port, platform } from '../platform/platform.ts';
import type { JobTable, RunJob } from './compute.ts';
import { decode, encode, openHost, type ToHost, type ToView } from './wire.ts';
import { createWorkerLane } from './worker-lane.ts';

/** Long enough that a panel closed and opened again finds its proof still there. */
const IDLE_MS = 10_000;
/** Firefox ends a background page, frames and all, after 30 seconds without an event. */
const HEARTBEAT_MS = 10_000;

export interface Host {
  /** Here inputs and outputs are cloned, not JSON, so they can hold Blobs. */
  readonly run: RunJob;
  /** Keeps the host open until the returned function is called. */
  hold(): () => void;
}

interface HostParts {
  startWorker(lane: string): Worker;
  loadPageJobs(): Promise<JobTable>;
}

export function startHost({ startWorker, loadPageJobs }: HostParts): Host {
  const lanes = new Map<string, RunJob>();
  lanes.set('page', async ({ name, input }, control) => (await loadPageJobs())[name](input, control));
  const run: RunJob = (request, control) => {
    const lane = lanes.get(request.lane) ?? createWorkerLane(() => startWorker(request.lane));
    lanes.set(request.lane, lane);
    return lane(request, control);
  };

  const hold = closeWhenIdle();
  platform.onConnect((port) => {
    port.onClose(hold());
    serveView(port, run);
  });
  if (import.meta.env.FIREFOX) setInterval(() => openHost.send(), HEARTBEAT_MS);
  return { run, hold };
}

function closeWhenIdle(): Host['hold'] {
  const holds = new Set<symbol>();
  let timer = setTimeout(platform.closeHost, IDLE_MS);
  return () => {
    const hold = Symbol();
    holds.add(hold);
    clearTimeout(timer);
    return () => {
      if (holds.delete(hold) && holds.size === 0) timer = setTimeout(platform.closeHost, IDLE_MS);
    };
  };
}

function serveView(port: Port, run: RunJob): void {
  const running = new Map<number, AbortController>();
  port.onClose(() => {
    for (const job of running.values()) job.abort();
  });
  port.onMessage(async (text) => {
    const message = decode<ToHost>(text);
    const { id } = message;
    if (message.type === 'cancel') return running.get(id)?.abort();

    const job = new AbortController();
    const tell = (news: ToView): void => {
      if (!job.signal.aborted) port.post(encode(news));
    };
    const report = message.reports
      ? (progress: unknown) => tell({ type: 'progress', id, progress })
      : undefined;
    running.set(id, job);
    const outcome = await outcomeOf(() => run(message.request, { signal: job.signal, report }));
    running.delete(id);
    tell({ type: 'done', id, outcome });
  });
}
