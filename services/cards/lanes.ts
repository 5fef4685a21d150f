import type { Compute } from '../shared/compute/compute.ts';

/** The jobs of each lane. `page` is the host's document. */
export interface CardLanes {
  pictures: typeof import('./jobs/pictures.ts').jobs;
  cuts: typeof import('./jobs/cuts.ts').jobs;
  layout: typeof import('./jobs/layout.ts').jobs;
  print: typeof import('./jobs/print.ts').jobs;
  page: typeof import('./jobs/page.ts').jobs;
}

export type CardCompute = Compute<CardLanes>;
