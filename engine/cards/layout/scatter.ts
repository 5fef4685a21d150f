// The 'random' method: each symbol, the largest first, tries random turns and places until one is free.
// When one runs out of tries the card starts again a little smaller. Both counts are bounded.

import { clamp, range } from '../../shared/numbers.ts';
import type { Random } from '../../shared/random.ts';
import type { Body, Pose } from './body/body.ts';
import { type Figure, figureAt, fitsAmong } from './body/clearance.ts';
import { depthInCard } from './outline.ts';
import { type CardTask, plannedRadii, randomPoint, randomTurn } from './task.ts';

const FIRST_SHARE = 0.45;
const SHRINK = 0.9;
const STARTS = 40;
const TRIES = 250;
/** How far a radius may stray from the plan, at a variation of 1. */
const SIZE_NOISE = 0.2;
/** A place is hardly ever free when this much of two circles, or of a circle and the edge, overlaps. */
const CORE = 0.5;

export function scatter(task: CardTask, random: Random): Pose[] | undefined {
  for (let start = 0; start < STARTS; start++) {
    const radii = plannedRadii(task, FIRST_SHARE * SHRINK ** start).map((radius, at) =>
      clamp(
        radius * (1 + SIZE_NOISE * task.variation * (random() - 0.5)),
        task.bodies[at].leastRadius,
        task.bodies[at].mostRadius,
      ),
    );
    const poses = dropAll(task, radii, random);
    if (poses) return poses;
  }
  return undefined;
}

function dropAll(task: CardTask, radii: number[], random: Random): Pose[] | undefined {
  const figures: Figure[] = [];
  const poses = new Array<Pose>(radii.length);
  for (const at of range(radii.length).sort((a, b) => radii[b] - radii[a])) {
    const figure = drop(task, task.bodies[at], radii[at], figures, random);
    if (!figure) return undefined;
    figures.push(figure);
    poses[at] = figure.pose;
  }
  return poses;
}

function drop(
  task: CardTask,
  body: Body,
  radius: number,
  others: Figure[],
  random: Random,
): Figure | undefined {
  for (let tried = 0; tried < TRIES; tried++) {
    const [x, y] = randomPoint(task.inner, random);
    const core = (CORE * radius * body.visualArea) / Math.PI;
    const crowds = ({ pose }: Figure): boolean =>
      Math.hypot(pose.x - x, pose.y - y) < core + CORE * pose.radius;
    if (depthInCard(task.inner, x, y) < core || others.some(crowds)) continue;
    const figure = figureAt(body, { x, y, radius, turn: randomTurn(task.maxTurn, random) });
    if (fitsAmong(figure, others, task)) return figure;
  }
  return undefined;
}
