import type { Job, JobControl } from '../../../engine/shared/job.ts';

/**
 * Runs jobs in the compute host. `Lanes` names each lane's jobs: a lane has workers of its own, so its jobs never delay
 * another's. A cancelled job fails at once, with its signal's reason.
 */
export interface Compute<Lanes> {
  job<Lane extends keyof Lanes & string, Name extends keyof Lanes[Lane] & string>(
    lane: Lane,
    name: Name,
  ): Lanes[Lane][Name];
}

export interface JobRequest {
  readonly lane: string;
  readonly name: string;
  readonly input: unknown;
}

export type JobTable = Readonly<Record<string, Job<unknown, unknown, unknown>>>;

/** Any job, with the types that cannot cross a port left out. */
export type RunJob = Job<JobRequest, unknown, unknown>;

export function computeWith<Lanes>(run: RunJob): Compute<Lanes> {
  return {
    job<Lane extends keyof Lanes & string, Name extends keyof Lanes[Lane] & string>(lane: Lane, name: Name) {
      const job = (input: unknown, control: JobControl<unknown> = {}): Promise<unknown> =>
        run({ lane, name, input }, control);
      // The other end calls the very function whose type this is.
      return job as Lanes[Lane][Name];
    },
  };
}
