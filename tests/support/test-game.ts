// The test game as it is played, in the browser or in Node. Time passes by `Date.now()`.
import { PRESETS } from '../../assets/games/presets.ts';
import { roundOf } from '../../engine/board/game/game.ts';
import { ARCHIVE_TILING, demoFloor, STELLA_TILING, sceneOf } from '../game/scenes.ts';
import { simulateFloor } from './simulate-floor.ts';

const BURST_MS = 300;
const FLIGHT_MS = 400;
const MENU = { x: 0.3, y: 0.3, width: 0.4, height: 0.4 };

/** The look `archive` is a Blue Archive round. In the look `stella`, treasures fly off and a dialog ends a floor. */
export class TestGame {
  /** `ignores`: hits do nothing, as during an animation. `pointer` is in fractions of the picture.
   * `stay`: the ms for which a treasure that is dug out stays, before it flies off. */
  settings = { look: 'meadow', menu: false, brightness: 1, ignores: false, pointer: undefined, stay: 1500 };

  constructor(settings = {}) {
    Object.assign(this.settings, settings);
  }

  get tiling() {
    return this.settings.look === 'archive' ? ARCHIVE_TILING : STELLA_TILING;
  }

  enter(number, seed = 1, skills = []) {
    const archive = PRESETS.find(({ id }) => id === 'blueArchive');
    const [{ grid, cells }, treasures] = [archive, roundOf(archive, number + 1)];
    const simulation =
      this.settings.look === 'archive'
        ? simulateFloor({ version: 1, grid, cells, treasures }, [], seed).simulation
        : demoFloor(number, seed, skills);
    Object.assign(this, { number, seed, simulation, changedAt: [] });
  }

  hit(tile) {
    const { simulation, settings } = this;
    const before = sceneOf(simulation).faces;
    if (settings.menu || settings.ignores || simulation.finished || !(simulation.position().hits[tile] > 0))
      return;
    simulation.hit(tile);
    sceneOf(simulation).faces.forEach((face, each) => {
      if (face !== before[each]) this.changedAt[each] = Date.now();
    });
  }

  /** What is true of the floor, whatever is drawn. */
  state() {
    const { simulation } = this;
    return { ...sceneOf(simulation), shovels: simulation.shovels, finished: simulation.finished };
  }

  /** What `paint` draws now. */
  scene() {
    const { look, menu, brightness, pointer } = this.settings;
    const { faces, treasures, finished } = this.state();
    const ages = faces.map((_, tile) => Date.now() - (this.changedAt[tile] ?? -Infinity));
    const bursts = ages.map((age) => (age < BURST_MS ? (age + 1) / BURST_MS : 0));
    const scene = {
      look,
      tiling: this.tiling,
      seed: this.seed,
      faces,
      treasures,
      bursts,
      brightness,
      pointer,
    };
    const dugOut = [...treasures.keys()].filter((each) =>
      treasures[each].every((tile) => faces[tile] === 'treasure'),
    );
    if (look !== 'stella')
      return { ...scene, menu: menu && MENU, finished: look === 'archive' ? dugOut : [] };

    const flights = dugOut
      .map((treasure) => {
        const age = Math.min(...treasures[treasure].map((tile) => ages[tile]));
        return { treasure, progress: (age - this.settings.stay) / FLIGHT_MS };
      })
      .filter(({ progress }) => progress >= 0);
    for (const tile of flights.flatMap(({ treasure }) => treasures[treasure])) faces[tile] = 'empty';
    const flying = flights.filter(({ progress }) => progress < 1);
    const notice = finished && flights.length === treasures.length && flying.length === 0;
    return { ...scene, menu: menu && MENU, flying, notice };
  }
}
