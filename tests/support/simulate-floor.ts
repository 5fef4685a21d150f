import { drawLayouts } from '../../engine/board/odds/layouts.ts';
import { buildModel } from '../../engine/board/odds/model.ts';
import { neighbours } from '../../engine/board/position/grid.ts';
import { parsePosition } from '../../engine/board/position/parse-position.ts';
import { Simulation } from '../../engine/board/skills/simulation.ts';
import { startSkills } from '../../engine/board/skills/skill.ts';
import { createRandom } from '../../engine/shared/random.ts';

/** Hides a uniformly random layout under the floor and enters it. `opening` is what the skills did then. */
export function simulateFloor(floor, skills, seed, grades?) {
  const position = parsePosition(floor);
  const random = createRandom(seed);
  const [layout] = drawLayouts(buildModel(position), 1, random);
  const start = { position, neighbours: neighbours(position), skills: startSkills(skills), grades };
  const simulation = new Simulation(start, layout, random);
  return { simulation, opening: simulation.enter() };
}
