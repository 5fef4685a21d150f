// Teaches each look from one floor, and reads other floors through real video codecs. The seeds are not those
// that the thresholds were tuned on. Tiles of a frame that is refused count as flagged.

import { blurred, centrePixels } from '../../engine/board/reading/frame.ts';
import { patchAt } from '../../engine/board/reading/patch.ts';
import { recognise } from '../../engine/board/reading/recognise.ts';
import { count, least } from '../../engine/board/reading/statistics.ts';
import { examplesOf } from '../../engine/board/reading/tile-art.ts';
import { createRandom } from '../../engine/shared/random.ts';
import { taughtBy, verdictsOf } from '../game/lessons.ts';
import { playedFloor, randomScene, STELLA_RULES as rules, STELLA_TILING as tiling } from '../game/scenes.ts';
import { percentile, printTable, timed } from './measure.ts';
import { faultsOf, openStudio, STREAMS } from './reading/footage.ts';

const TUNED = ['meadow', 'cavern', 'dunes'];
const UNTUNED = 'glacier';
/** The first demo floor with all four grades. */
const TEACHING_FLOOR = 9;
const MENUS = 24;

let seed = 50_000;
const faulty = () => ({ ...randomScene(++seed), ...faultsOf(seed) });

/** A third are the shade behind a dialog, and the rest boxes of many sizes on the board. */
function obscured(_, index) {
  const scene = faulty();
  const random = createRandom(seed, 3);
  if (index % 3 === 0) return { ...scene, brightness: 0.15 + 0.4 * random() };
  const [width, height] = [0.15 + 0.4 * random(), 0.2 + 0.5 * random()];
  const [x, y] = [0.31 + 0.3 * random() - width / 2, 0.38 + 0.3 * random() - height / 2];
  return { ...scene, menu: { x, y, width, height } };
}

/** The baseline: the nearest of the same examples, with no search for shift or light, and no doubt. */
function nearestExamples([look], frame) {
  const [examples, smooth] = [examplesOf(look), blurred(frame)];
  return centrePixels(tiling).map((centre) => {
    const { colours } = patchAt(smooth, centre);
    const difference = ({ patch }) =>
      patch.colours.reduce((sum, value, at) => sum + (value - colours[at]) ** 2, 0);
    return least(examples, difference).face;
  });
}

async function trial(studio, look) {
  const { misalignment } = faultsOf(++seed);
  const floor = playedFloor(TEACHING_FLOOR, seed).map((scene) => ({
    ...scene,
    ...faultsOf(++seed),
    misalignment,
  }));
  const looks = taughtBy(await studio.film(look, STREAMS[1], floor));
  const read = async (stream, scenes) =>
    (await studio.film(look, stream, scenes)).map((scene) => {
      const { result, ms } = timed(() => recognise({ tiling, rules, looks, frame: scene.frame }));
      const baseline = verdictsOf(scene, { sights: nearestExamples(looks, scene.frame) });
      return {
        look,
        stream,
        ms,
        isRead: result.status === 'read',
        verdicts: verdictsOf(scene, result),
        baseline,
      };
    });
  const readings = [];
  for (const stream of STREAMS)
    readings.push(...(await read(stream, Array.from({ length: stream.scenes }, faulty))));
  return { look, readings, menus: await read(STREAMS[0], Array.from({ length: MENUS }, obscured)) };
}

function rowOf(name, readings) {
  const share = (part, wanted) => {
    const verdicts = readings.flatMap((reading) => reading[part]);
    return `${((100 * count(verdicts, (verdict) => verdict === wanted)) / verdicts.length).toFixed(2)}%`;
  };
  const times = readings.map(({ ms }) => ms);
  return {
    Footage: name,
    Tiles: readings.length * tiling.cells.length,
    Right: share('verdicts', 'right'),
    Flagged: share('verdicts', 'flagged'),
    Wrong: share('verdicts', 'wrong'),
    'Baseline wrong': share('baseline', 'wrong'),
    'Median ms': percentile(times, 0.5).toFixed(1),
    '95th percentile ms': percentile(times, 0.95).toFixed(1),
  };
}

function byStream(readings) {
  return STREAMS.map((each) =>
    rowOf(
      each.name,
      readings.filter(({ stream }) => stream === each),
    ),
  );
}

const studio = await openStudio();
const trials = [];
for (const look of [...TUNED, UNTUNED]) trials.push(await trial(studio, look));
const cuts = [];
for (const stream of STREAMS) {
  cuts.push({ Video: stream.name, 'Median ms': percentile(await studio.timeCuts(stream), 0.5).toFixed(1) });
}
await studio.close();

const tuned = trials.slice(0, -1);
const [tunedReadings, stranger] = [tuned.flatMap(({ readings }) => readings), trials.at(-1).readings];
printTable('The three looks that reading was tuned on. Targets: 99% right, under 0.2% wrong, 30 ms', [
  ...byStream(tunedReadings),
  ...tuned.map(({ look, readings }) => rowOf(look, readings)),
  rowOf('all', tunedReadings),
]);
printTable(`A look that it was not tuned on (${UNTUNED})`, [...byStream(stranger), rowOf('all', stranger)]);
printTable(
  'Boards under a menu or a shade',
  trials.map(({ look, menus }) => ({
    Look: look,
    Frames: menus.length,
    Refused: count(menus, ({ isRead }) => !isRead),
    'With a wrong tile': count(menus, ({ verdicts }) => verdicts.includes('wrong')),
  })),
);
printTable("Cutting the board out of a playing video, on the page's thread, without a graphics card", cuts);
