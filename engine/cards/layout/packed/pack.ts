// The 'packed' method: basin hopping over soft packings. A few fresh starts, then one jolt after another,
// each followed by a descent that is given up once it cannot catch the best so far. The best is then
// eased to ever lower pressure and made exact. Work is counted in evaluations of the energy.
import type { Random } from '../../../shared/random.ts';
import type { Pose } from '../body/body.ts';
import type { CardTask } from '../task.ts';
import { jolt, startAfresh } from './moves.ts';
import { Packing, type PressureStage } from './packing.ts';
import { settle } from './settle.ts';
import { wrappedIfThinner } from './wrap.ts';

/** High pressure smooths the landscape; the least gap keeps thin symbols from slipping between probes. */
const SEARCH: PressureStage = { pressure: 1, cushion: 0.11, leastGap: 0.09, detail: 'coarse' };
const EASING: readonly PressureStage[] = [
  { pressure: 0.15, cushion: 0.015, leastGap: 0.05, detail: 'fine' },
  { pressure: 0.03, cushion: 0.005, leastGap: 0.02, detail: 'fine' },
  { pressure: 0.005, cushion: 0.003, leastGap: 0, detail: 'fine' },
];
/** In evaluations. */
const SEARCH_BUDGET = 1500;
const EASING_RUN = 35;
const LAP = 6;
const MOST_LAPS = 8;
/** The share of the budget that goes to fresh starts. */
const FRESH_SHARE = 0.15;
/** A descent is given up when this many more laps like its last would still not beat the best. */
const HOPEFUL_LAPS = 3;
/** A lap that gains less has arrived. */
const LEAST_GAIN = 0.002;
/** Bodies thinner than this are wrapped: the wiriest from the start, and more of them if that fails. */
const WRAPPED_BELOW = [0.1, 0.4];

export function pack(task: CardTask, random: Random): Pose[] | undefined {
  for (const thickness of WRAPPED_BELOW) {
    const bodies = task.bodies.map((body) => wrappedIfThinner(body, thickness));
    const poses = settle(task, packSoftly({ ...task, bodies }, random));
    if (poses) return poses;
  }
  return undefined;
}

function packSoftly(task: CardTask, random: Random): Pose[] {
  const packing = new Packing(task);
  search(packing, SEARCH_BUDGET * task.effort, random);
  for (const stage of EASING) {
    packing.enter(stage);
    packing.descent.restart();
    packing.descent.run(EASING_RUN);
  }
  return packing.poses();
}

/** Leaves the packing in the best state that it found. */
function search(packing: Packing, budget: number, random: Random): void {
  const best = packing.state.slice();
  let least = Number.POSITIVE_INFINITY;
  let tangled = true;
  packing.enter(SEARCH);
  while (packing.work < budget) {
    if (tangled || packing.work < FRESH_SHARE * budget) startAfresh(packing, random);
    else jolt(packing, random);
    // Any packing that is not tangled beats one that is.
    const energy = descendToward(packing, tangled ? Number.POSITIVE_INFINITY : least);
    const clear: boolean = (tangled || energy < least) && !packing.isTangled();
    if (clear || (tangled && energy < least)) {
      best.set(packing.state);
      least = energy;
      tangled = !clear;
    }
    packing.state.set(best);
  }
}

function descendToward({ descent }: Packing, goal: number): number {
  descent.restart();
  for (let lap = 0; lap < MOST_LAPS; lap++) {
    const before = descent.value;
    descent.run(LAP);
    const gain = before - descent.value;
    if (gain < LEAST_GAIN || descent.value - HOPEFUL_LAPS * gain > goal) break;
  }
  return descent.value;
}
