// The compute host runs every view's jobs, and closes once no view, job or download needs it.
import { platform } from '../platform/platform.ts';
import type { RunJob } from './compute.ts';
import { createPool, type PoolRules } from './pool.ts';
import { endpointOf, requestHost } from './port.ts';
import { serveJobs } from './remote-jobs.ts';
import { workerRunner } from './worker.ts';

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
  /** A lane that is not listed has one worker, which stays. */
  readonly rules: Readonly<Partial<Record<string, PoolRules>>>;
}

export function startHost({ startWorker, rules }: HostParts): Host {
  const lanes = new Map<string, RunJob>();
  const run: RunJob = (request, control) => {
    const lane =
      lanes.get(request.lane) ??
      createPool(() => workerRunner(startWorker(request.lane)), rules[request.lane]);
    lanes.set(request.lane, lane);
    return lane(request, control);
  };

  const hold = closeWhenIdle();
  platform.onConnect((port) => {
    const endpoint = endpointOf(Promise.resolve(port));
    void endpoint.closed.then(serveJobs(endpoint, run)).then(hold());
  });
  if (import.meta.env.FIREFOX) setInterval(() => requestHost.send(), HEARTBEAT_MS);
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
