// Jobs across a comlink endpoint: from a view to the compute host, and from the host to a worker. A port of the
// extension cannot carry a callback or a signal, so each end exposes calls that name a job by its number.
import { type Endpoint, expose, wrap } from 'comlink';
import { type Outcome, outcomeOf, unwrap } from '../../../engine/shared/errors.ts';
import type { JobRequest, RunJob } from './compute.ts';

interface Runner {
  run(id: number, request: JobRequest, reports: boolean): Promise<Outcome<unknown>>;
  cancel(id: number): void;
}

type Report = (id: number, progress: unknown) => void;

/** Gives a function that cancels every job. */
export function serveJobs(endpoint: Endpoint, run: RunJob): () => void {
  const running = new Map<number, AbortController>();
  const tell = wrap<Report>(endpoint);
  const runner: Runner = {
    run(id, request, reports) {
      const job = new AbortController();
      const report = reports ? (progress: unknown) => void tell(id, progress) : undefined;
      running.set(id, job);
      return outcomeOf(() => run(request, { signal: job.signal, report })).finally(() => running.delete(id));
    },
    cancel: (id) => running.get(id)?.abort(),
  };
  expose(runner, endpoint);
  return () => {
    for (const job of running.values()) job.abort();
  };
}

/** A cancelled job reports no more, and ends when the other end has given it up. */
export function callJobs(endpoint: Endpoint): RunJob {
  const reports = new Map<number, (progress: unknown) => void>();
  const runner = wrap<Runner>(endpoint);
  const report: Report = (id, progress) => void reports.get(id)?.(progress);
  expose(report, endpoint);
  let lastId = 0;
  return async (request, { signal, report }) => {
    const id = ++lastId;
    const cancel = (): void => {
      reports.delete(id);
      void runner.cancel(id);
    };
    if (report) reports.set(id, report);
    signal?.addEventListener('abort', cancel);
    const outcome = await runner.run(id, request, report !== undefined);
    signal?.removeEventListener('abort', cancel);
    reports.delete(id);
    return unwrap(outcome);
  };
}
