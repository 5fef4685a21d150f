// Turns a packing that is right to a hair into one that is exactly right: symbols that break the gap or
// the margin shrink, by ever larger steps, until none does. Most cards need two or three rounds.
import type { Pose } from '../body/body.ts';
import { figureAt, fitsAmong } from '../body/clearance.ts';
import type { CardTask } from '../task.ts';

const FIRST_SHRINK = 0.001;
const SHRINK_GROWTH = 1.4;
/** Enough to take off a seventh. A symbol that needs more is tangled, and would end up a speck. */
const ROUNDS = 13;

export function settle(task: CardTask, poses: readonly Pose[]): Pose[] | undefined {
  const figures = poses.map((pose, at) => figureAt(task.bodies[at], pose));
  let suspects = figures.map((_, at) => at);
  for (let round = 0; round < ROUNDS; round++) {
    // A symbol that was clear needs no second look: if a shrunk one comes too near it, that one will say so.
    suspects = suspects.filter((at) => !fitsAmong(figures[at], figures, task));
    if (suspects.length === 0) return figures.map(({ pose }) => pose);
    for (const at of suspects) {
      const { body, pose } = figures[at];
      figures[at] = figureAt(body, {
        ...pose,
        radius: pose.radius * (1 - FIRST_SHRINK * SHRINK_GROWTH ** round),
      });
    }
  }
  return undefined;
}
