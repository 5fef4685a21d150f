import type { Compute } from '../shared/compute/compute.ts';
import type { PoolRules } from '../shared/compute/pool.ts';
import { workersFor } from '../shared/device.ts';

/** The jobs of each lane. */
export interface CardLanes {
  imports: typeof import('./jobs/imports.ts').jobs;
  pictures: typeof import('./jobs/pictures.ts').jobs;
  cuts: typeof import('./jobs/cuts.ts').jobs;
  drawings: typeof import('./jobs/drawings.ts').jobs;
  layout: typeof import('./jobs/layout.ts').jobs;
  print: typeof import('./jobs/print.ts').jobs;
  play: typeof import('./jobs/play.ts').jobs;
}

export type CardCompute = Compute<CardLanes>;

/** Cards are independent, and so are photos. The models and the decoders hold their memory until their worker ends. */
export const CARD_POOLS = {
  layout: { size: workersFor(100) },
  cuts: { size: workersFor(400), idleMs: 3000 },
  imports: { idleMs: 1000 },
  pictures: { idleMs: 10_000 },
  drawings: { idleMs: 60_000 },
  play: { idleMs: 3000 },
} satisfies Partial<Record<keyof CardLanes, PoolRules>>;
