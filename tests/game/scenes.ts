// Floors as the test game shows them, for tests that paint it without playing it.
import { SKILLS } from '../../assets/games/skills.ts';
import { range } from '../../engine/shared/numbers.ts';
import { createRandom, randomBelow, shuffled } from '../../engine/shared/random.ts';
import { DEMO_FLOORS, STELLA_CELLS, stellaPosition } from '../fixtures/stella.ts';
import { simulateFloor } from '../support/simulate-floor.ts';

export const STELLA_TILING = { look: 'flat', cells: STELLA_CELLS };
export const ARCHIVE_TILING = {
  look: 'square',
  cells: Array.from({ length: 45 }, (_, at) => [at % 9, Math.floor(at / 9)]),
};

/** A demo floor, ready to play with the skills of these ids. */
export function demoFloor(floor, seed, skillIds = []) {
  const skills = SKILLS.filter(({ id }) => skillIds.includes(id));
  return simulateFloor(stellaPosition(DEMO_FLOORS[floor % DEMO_FLOORS.length]), skills, seed).simulation;
}

/** What a simulation's tiles show. */
export function sceneOf(simulation) {
  const { hits, fragile } = simulation.position();
  const treasures = simulation.floor.layout.map(({ tiles }) => [...tiles]);
  const faces = hits.map((left, tile) => {
    if (left > 0) return fragile.includes(tile) ? 'fragile' : left;
    return treasures.flat().includes(tile) ? 'treasure' : 'empty';
  });
  return { faces, treasures };
}

/** A demo floor before any hit, and then after each of the random hits that finish it. */
export function playedFloor(floor, seed) {
  const simulation = demoFloor(floor, seed);
  const scenes = [{ ...sceneOf(simulation), seed }];
  for (const tile of shuffled([...STELLA_CELLS.keys()], createRandom(seed))) {
    while (!simulation.finished && simulation.position().hits[tile] > 0) {
      simulation.hit(tile);
      scenes.push({ ...sceneOf(simulation), seed });
    }
  }
  return scenes;
}

/** Some demo floor at some point of its play. */
function randomScene(seed) {
  const random = createRandom(seed, 1);
  const scenes = playedFloor(randomBelow(random, DEMO_FLOORS.length), seed);
  return scenes[randomBelow(random, scenes.length)];
}

/** A round of five rectangles on `ARCHIVE_TILING`, with `dug` random tiles opened. */
export function archiveScene(seed, dug) {
  const random = createRandom(seed, 4);
  const treasures = [];
  for (const size of [
    [3, 2],
    [2, 2],
    [4, 1],
    [3, 1],
    [2, 1],
  ]) {
    const [width, height] = shuffled(size, random);
    const placements = ARCHIVE_TILING.cells
      .filter(([x, y]) => x + width <= 9 && y + height <= 5)
      .map(([x, y]) =>
        range(width * height).map((at) => 9 * (y + Math.floor(at / width)) + x + (at % width)),
      );
    const free = shuffled(placements, random).find(
      (tiles) => !treasures.flat().some((tile) => tiles.includes(tile)),
    );
    if (free) treasures.push(free);
  }
  const opened = shuffled(range(45), random).slice(0, dug);
  const faces = range(45).map((tile) => {
    if (!opened.includes(tile)) return 1;
    return treasures.flat().includes(tile) ? 'treasure' : 'empty';
  });
  return { look: 'archive', tiling: ARCHIVE_TILING, faces, treasures, seed };
}

/** One floor of a look at a few moments, between them showing every kind of tile. */
export function teachingScenes(look) {
  if (look === 'archive') return [0, 15, 32].map((dug) => archiveScene(1, dug));
  const floor = playedFloor(9, 1);
  return [floor[0], floor[8], floor[16], floor.at(-1)].map((scene) => ({ ...scene, look }));
}

/** Any floor of a look, at any point of its play. */
export function anyScene(look, seed) {
  return look === 'archive' ? archiveScene(seed, seed % 36) : { ...randomScene(seed), look };
}
