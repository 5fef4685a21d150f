import type { Job, JobControl } from '../../engine/shared/job.ts';

/** The jobs of each lane. A lane is one worker, so its jobs never delay another's. `page` is the host's document. */
interface Lanes {
  odds: typeof import('../jobs/odds.ts').jobs;
  exact: typeof import('../jobs/exact.ts').jobs;
  advice: typeof import('../jobs/advice.ts').jobs;
  proof: typeof import('../jobs/proof.ts').jobs;
  vision: typeof import('../jobs/vision.ts').jobs;
  pictures: typeof import('../jobs/pictures.ts').jobs;
  layout: typeof import('../jobs/layout.ts').jobs;
  print: typeof import('../jobs/print.ts').jobs;
  page: typeof import('../jobs/page.ts').jobs;
}

export type Lane = keyof Lanes;

/** Runs jobs in the compute host. A cancelled job fails at once, with its signal's reason. */
export interface Compute {
  job<L extends Lane, Name extends keyof Lanes[L] & string>(lane: L, name: Name): Lanes[L][Name];
}

export interface JobRequest {
  readonly lane: Lane;
  readonly name: string;
  readonly input: unknown;
}

export type JobTable = Readonly<Record<string, Job<unknown, unknown, unknown>>>;

/** Any job, with the types that cannot cross a port left out. */
export type RunJob = Job<JobRequest, unknown, unknown>;

export function computeWith(run: RunJob): Compute {
  return {
    job<L extends Lane, Name extends keyof Lanes[L] & string>(lane: L, name: Name) {
      const job = (input: unknown, control: JobControl<unknown> = {}): Promise<unknown> =>
        run({ lane, name, input }, control);
      // The other end calls the very function whose type this is.
      return job as Lanes[L][Name];
    },
  };
}
