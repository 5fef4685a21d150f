// From a click on a tile to the painted heatmap of the new position, in the real side panel, with the
// advice and its proof running as they do in play, in a profile with 250 watched floors.
// No tile is pointed at before its click. The baseline is a click on a brush, which changes no odds.
import { createRandom, shuffled } from '../../engine/shared/random.ts';
import { button, chooseGame, settled, setUpFloor, takeBrush, tile } from '../browser/support/board.ts';
import { launch } from '../browser/support/extension.ts';
import { DEMO_FLOORS } from '../fixtures/stella.ts';
import { percentile, printTable } from './measure.ts';
import { storeHistory } from './panel/history.ts';

const TARGET = 1.5;
const CLICKS_A_FLOOR = 10;
const PAUSE_MS = 100;

/** Runs in the page. A task posted from an animation frame runs once that frame is painted. */
async function timeNextClick() {
  const { timeStamp } = await new Promise((clicked) => addEventListener('click', clicked, { once: true }));
  do await new Promise(requestAnimationFrame);
  while (document.querySelector('.heatmap-tiles[aria-busy="true"]'));
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.now() - timeStamp;
}

async function timeEach(panel, targets) {
  const times = [];
  for (const target of targets) {
    const [ms] = await Promise.all([panel.evaluate(timeNextClick), target.click()]);
    times.push(ms);
    await panel.waitForTimeout(PAUSE_MS);
  }
  return times;
}

const extension = await launch();
try {
  await storeHistory(extension, 10);
  const panel = await extension.openSidePanel();
  await settled(panel);
  const random = createRandom(1);
  const someTiles = (tiles, count) =>
    shuffled([...Array(tiles).keys()], random)
      .slice(0, count)
      .map((index) => tile(panel, index));

  const brushes = Array.from({ length: 20 }, (_, at) => button(panel, at % 2 === 0 ? 'Fragile' : 'Hard'));
  await takeBrush(panel, 'Hard');
  const baseline = await timeEach(panel, brushes);
  await button(panel, 'Done').click();
  const row = (name, times) => ({
    'Click on': name,
    Clicks: times.length,
    'Median ms': percentile(times, 0.5).toFixed(1),
    'p95 ms': percentile(times, 0.95).toFixed(1),
    Times: (percentile(times, 0.95) / percentile(baseline, 0.95)).toFixed(2),
  });
  const rows = [row('a brush (baseline)', baseline)];

  const usual = [];
  for (const { signals } of DEMO_FLOORS) {
    await setUpFloor(panel, { signals });
    usual.push(...(await timeEach(panel, someTiles(21, CLICKS_A_FLOOR))));
  }
  rows.push(row('a Stella Sora tile', usual));

  // A proof takes longest early in a floor. Only the clicks that find it unfinished count.
  const proving = [];
  for (const { signals } of [...DEMO_FLOORS, ...DEMO_FLOORS].filter(({ signals }) => signals.length > 2)) {
    await setUpFloor(panel, { signals });
    for (const target of someTiles(21, 3)) {
      const isProving = (await panel.getByText('Proven best').count()) === 0;
      if (isProving) proving.push(...(await timeEach(panel, [target])));
    }
  }
  rows.push(row('the same, with a proof at work', proving));

  await setUpFloor(panel, { signals: DEMO_FLOORS[0].signals });
  const popup = await extension.openPopup();
  await popup.getByRole('combobox').first().selectOption('14');
  await button(popup, 'Make cards').click();
  rows.push(
    row('the same, while 183 cards are laid out', await timeEach(panel, someTiles(21, CLICKS_A_FLOOR))),
  );
  await extension.download(/pdf$/);

  await chooseGame(panel, 'Blue Archive');
  rows.push(row('a Blue Archive tile', await timeEach(panel, someTiles(45, CLICKS_A_FLOOR))));
  printTable(`Click to repainted heatmap (target: ${TARGET} times the baseline)`, rows);
} finally {
  await extension.close();
}
