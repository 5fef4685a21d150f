import type { Compute } from '../shared/compute/compute.ts';

/** The jobs of each lane. */
export interface BoardLanes {
  odds: typeof import('./jobs/odds.ts').jobs;
  exact: typeof import('./jobs/exact.ts').jobs;
  advice: typeof import('./jobs/advice.ts').jobs;
  proof: typeof import('./jobs/proof.ts').jobs;
  reading: typeof import('./jobs/reading.ts').jobs;
}

export type BoardCompute = Compute<BoardLanes>;
