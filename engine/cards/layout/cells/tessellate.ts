// The 'voronoi' and 'power' methods: relax a diagram of the card, hand out its cells by planned rank,
// and fit each symbol into its cell. Cells reach half a gap past the margin and symbols keep half a gap
// from their sides, so gap and margin hold by construction.

import { range } from '../../../shared/numbers.ts';
import type { Random } from '../../../shared/random.ts';
import type { Pose } from '../body/body.ts';
import { cardArea, cardCorners, grownCard } from '../outline.ts';
import { polygonArea } from '../polygon.ts';
import { type CardTask, randomPoint, randomTurn, turnsFrom } from '../task.ts';
import { fitInCell, shrunkInCell } from './fit.ts';
import { relaxCells, type VoronoiCell } from './lloyd.ts';
import { shrinkFactors } from './shrink.ts';

const TURNS = 36;

export interface Tessellation {
  /** Before any step and after each; the cells are in the order of the card's symbols. */
  readonly diagrams: readonly VoronoiCell[][];
  fill(cells: readonly VoronoiCell[]): Pose[];
}

export function tessellate(method: 'voronoi' | 'power', task: CardTask, random: Random): Tessellation {
  const { bodies, sizes, gap, variation, maxTurn } = task;
  const card = grownCard(task.inner, gap / 2);
  const radius = Math.sqrt(cardArea(card) / bodies.length / Math.PI);
  const sites = bodies.map(() => randomPoint(task.inner, random));
  const weights = bodies.map(() =>
    method === 'power' ? ((radius / 2) * (1 + variation * random())) ** 2 : 0,
  );
  const turns = bodies.map(() => turnsFrom(randomTurn(maxTurn, random), TURNS, maxTurn));
  const diagrams = relaxCells(cardCorners(card), sites, weights, task.iterations);

  const areas = diagrams[task.iterations].map(({ corners }) => polygonArea(corners));
  const cellsByArea = range(bodies.length).sort((a, b) => areas[a] - areas[b]);
  const cellOf = sizes.map(({ rank }) => cellsByArea[sizes.filter((size) => size.rank < rank).length]);

  return {
    diagrams: diagrams.map((cells) => cellOf.map((cell) => cells[cell])),
    fill(cells) {
      const fitted = cells.map(({ corners }, at) => fitInCell(bodies[at], corners, gap / 2, turns[at]));
      const factors = shrinkFactors(task, fitted);
      return fitted.map((pose, at) => {
        const radius = Math.min(pose.radius * factors[at], bodies[at].mostRadius);
        return radius < pose.radius ? shrunkInCell(pose, cells[at].corners, radius) : pose;
      });
    },
  };
}
