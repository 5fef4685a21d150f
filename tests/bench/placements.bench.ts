// What it costs never to say how a treasure lies. Each demo floor is played by the quick advice, with the same hidden
// layouts, once with every placement told at its first tile, and once with only what a watched picture shows.
import { advise } from '../../engine/index.ts';
import { range } from '../../engine/shared/numbers.ts';
import { DEMO_FLOORS } from '../fixtures/stella.ts';
import { demoFloor } from '../game/scenes.ts';
import { withInterval } from './advice/play.ts';
import { mean, printTable } from './measure.ts';

const SEEDS = 25;
const advised = new Map();

function shovelsOn(floor, seed, isTold) {
  const simulation = demoFloor(floor, seed);
  while (!simulation.finished) {
    const position = simulation.position();
    const isDug = (tile) => position.hits[tile] === 0;
    const finds = simulation.floor.layout.flatMap(({ kind, tiles }) => {
      const isKnown = isTold ? tiles.some(isDug) : tiles.every(isDug);
      return isKnown
        ? [{ cells: [...tiles], treasure: kind }]
        : tiles.filter(isDug).map((tile) => ({ cells: [tile] }));
    });
    const key = JSON.stringify([floor, position.hits, finds]);
    if (!advised.has(key)) advised.set(key, advise({ ...position, finds }).cell);
    simulation.hit(advised.get(key));
  }
  return simulation.shovels;
}

const games = range(DEMO_FLOORS.length).flatMap((floor) =>
  range(SEEDS).map((seed) => [true, false].map((isTold) => shovelsOn(floor, SEEDS * floor + seed, isTold))),
);
printTable(`Mean shovels over ${games.length} Stella Sora floors`, [
  {
    Told: mean(games.map(([told]) => told)).toFixed(2),
    'Never told': mean(games.map(([, untold]) => untold)).toFixed(2),
    Cost: withInterval(games.map(([told, untold]) => untold - told)),
  },
]);
