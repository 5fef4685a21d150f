// Odds and layouts from independent populations.
//
// Idea: a population's layouts are shaken on and counted again and again, which gives it odds of its own.
// Their weighted mean is the answer, and their spread the margin.
// Invariant: layouts of one population are related, so only whole populations count as evidence. Treasures
// that cannot move then widen the margin, and add no bias.
// Cost: the budget, about half of it for growing and half for shaking.
import { clamp } from '../../../shared/numbers.ts';
import { type Random, randomBelow } from '../../../shared/random.ts';
import type { Layout, Model } from '../model.ts';
import type { Tally } from '../tally.ts';
import { STANDARD_ERRORS } from './estimate.ts';
import { Moves } from './moving-layout.ts';
import { type Population, populationGrower } from './population.ts';
import { WeightedChoice } from './weighted-choice.ts';

/** The budget is shared out for about this many populations. */
const POPULATIONS = 40;
const SIZES = { least: 4, most: 200 };
/** Populations that are worth fewer of equal weight than this cannot tell their margin. */
const LEAST_WORTH = 8;
const COUNTS_A_LAYOUT = 12;
const SHAKES_A_COUNT = 8;
const SHAKES_A_DRAW = 60;

/** A population's weight, and per candidate the share of its layouts that use it. */
interface Finding {
  readonly weight: number;
  readonly shares: Float64Array;
}

/** Undefined if too few layouts turn up within the work. */
export function sampleCrowded(model: Model, random: Random, work: number): Tally | undefined {
  const moves = new Moves(model);
  const findings = growPopulations(moves, random, work, ({ layouts, weight }): Finding => {
    const shares = new Float64Array(model.candidates.length);
    for (const layout of layouts) {
      for (let count = 0; count < COUNTS_A_LAYOUT; count++) {
        layout.shake(SHAKES_A_COUNT, random);
        for (const index of layout.placed) shares[index] += 1 / (COUNTS_A_LAYOUT * layouts.length);
      }
    }
    return { weight, shares };
  });
  const total = findings.reduce((sum, { weight }) => sum + weight, 0);
  const worth = 1 / findings.reduce((sum, { weight }) => sum + (weight / total) ** 2, 0);
  if (!(worth >= LEAST_WORTH && total > 0)) return undefined;
  const uses = new Float64Array(model.candidates.length).map(
    (_, index) =>
      findings.reduce((sum, { weight, shares }) => sum + weight * shares[index], 0) / findings.length,
  );
  const variances = [moves.byTile, ...moves.through]
    .flat()
    .map((group) => varianceOf(findings, total, group));
  // Few populations understate their spread, and tell it only roughly (Student's t, to first order).
  const caution = Math.sqrt(worth / (worth - 1)) * (1 + 2 / (worth - 1));
  const margin = STANDARD_ERRORS * caution * Math.sqrt(Math.max(1 / moves.work, ...variances));
  return { layouts: total / findings.length, uses, margin };
}

/** Draws by weight, and shakes each layout, since the same one may be drawn again. Undefined if none turns up. */
export function drawCrowded(model: Model, count: number, random: Random, work: number): Layout[] | undefined {
  const populations = growPopulations(new Moves(model), random, work, (population) => population);
  const chooser = new WeightedChoice(populations.length);
  for (const [index, { weight }] of populations.entries()) chooser.enter(index, weight);
  if (chooser.isEmpty) return undefined;
  return Array.from({ length: count }, () => {
    const { layouts } = populations[chooser.draw(random)];
    const layout = layouts[randomBelow(random, layouts.length)];
    layout.shake(SHAKES_A_DRAW, random);
    return layout.placed.map((index) => model.candidates[index]);
  });
}

/** A trial, which is thrown away, tells how large the populations can be. */
function growPopulations<Result>(
  moves: Moves,
  random: Random,
  work: number,
  use: (population: Population) => Result,
): Result[] {
  const grow = populationGrower(moves, random);
  use(grow(SIZES.least));
  const size = clamp(Math.floor((SIZES.least * work) / (POPULATIONS * moves.work)), SIZES.least, SIZES.most);
  const results: Result[] = [];
  while (moves.work < work) results.push(use(grow(size)));
  return results;
}

/** Of the estimated chance that one of the group's candidates is used. */
function varianceOf(findings: readonly Finding[], total: number, group: readonly number[]): number {
  const chances = findings.map(({ shares }) => group.reduce((sum, index) => sum + shares[index], 0));
  const mean = findings.reduce((sum, { weight }, at) => sum + (weight / total) * chances[at], 0);
  return findings.reduce((sum, { weight }, at) => sum + ((weight / total) * (chances[at] - mean)) ** 2, 0);
}
