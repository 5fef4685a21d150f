// Keeps the runners of some jobs: a view's compute host, or a lane's workers. One that dies, or that ignores a
// cancellation, is replaced, and the jobs that it had are run again.
import type { Endpoint } from 'comlink';
import type { RunJob } from './compute.ts';
import { callJobs } from './remote-jobs.ts';
import { Interruption, withRetries } from './retry.ts';

export interface Runner {
  readonly endpoint: Endpoint;
  /** Settles once it has loaded, and could heed a cancellation. */
  readonly ready: Promise<unknown>;
  readonly died: Promise<unknown>;
  end(): void;
}

export interface PoolRules {
  /** Another runner starts while all are busy and there are fewer than this. Default 1. */
  readonly size?: number;
  /**
   * A runner with no job ends after so long, and at once if its last job failed. Nothing else gives a
   * WebAssembly module's memory back, or lets an import that failed offline be tried again.
   */
  readonly idleMs?: number;
}

/** How long a cancelled job may go on before its runner is ended. */
const GRACE_MS = 1500;

interface Member {
  readonly run: RunJob;
  /** One for each job that it has. */
  readonly interrupts: ReadonlySet<unknown>;
}

export function createPool(start: () => Runner, { size = 1, idleMs }: PoolRules = {}): RunJob {
  const members = new Set<Member>();

  function leastBusy(): Member {
    const [least] = [...members].sort((one, other) => one.interrupts.size - other.interrupts.size);
    if (least && (least.interrupts.size === 0 || members.size >= size)) return least;
    const member = supervise(start(), idleMs, () => members.delete(member));
    members.add(member);
    return member;
  }

  return (request, control) => withRetries(() => leastBusy().run(request, control), control.signal);
}

function supervise(runner: Runner, idleMs: number | undefined, onEnd: () => void): Member {
  const call = callJobs(runner.endpoint);
  const interrupts = new Set<(reason: Interruption) => void>();
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function end(kind: Interruption['kind']): void {
    runner.end();
    onEnd();
    for (const interrupt of interrupts) interrupt(new Interruption(kind));
  }
  void runner.died.then(() => end('died'));

  const run: RunJob = async (request, control) => {
    clearTimeout(idleTimer);
    let interrupt: (reason: Interruption) => void = () => {};
    const interrupted = new Promise<never>((_, reject) => {
      interrupt = reject;
    });
    const insist = (): void =>
      void runner.ready.then(() => setTimeout(() => interrupts.has(interrupt) && end('stopped'), GRACE_MS));
    interrupts.add(interrupt);
    control.signal?.addEventListener('abort', insist);
    let hasFailed = false;
    try {
      return await Promise.race([call(request, control), interrupted]);
    } catch (error) {
      hasFailed = !control.signal?.aborted;
      throw error;
    } finally {
      interrupts.delete(interrupt);
      control.signal?.removeEventListener('abort', insist);
      if (idleMs !== undefined && interrupts.size === 0)
        idleTimer = setTimeout(() => end('stopped'), hasFailed ? 0 : idleMs);
    }
  };
  return { run, interrupts };
}
