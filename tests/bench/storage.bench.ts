// What a click costs as the profile grows: the CPU time of all the browser's processes, with two views open.
// The floor is nearly dug, so that odds and advice cost little.
import { button, openBoard, settled, tile } from '../browser/support/board.ts';
import { launch } from '../browser/support/extension.ts';
import { printTable } from './measure.ts';
import { storeHistory } from './panel/history.ts';
import { cpuSecondsOf } from './processes.ts';

const CLICKS = 200;
const WARM_UP = 20;
const TARGET = 1.25;

async function measure(games) {
  const extension = await launch();
  try {
    const characters = await storeHistory(extension, games);
    const page = await openBoard(extension, { reducedMotion: 'reduce' });
    for (const index of [0, 2, 5, 6, 12, 15, 18, 20]) await tile(page, index).click();
    await openBoard(extension, { reducedMotion: 'reduce' });
    await page.bringToFront();
    const boxes = [await tile(page, 9).boundingBox(), await button(page, 'Undo').boundingBox()];
    const click = async (times) => {
      for (let at = 0; at < times; at++) {
        const { x, y, width, height } = boxes[at % 2];
        await page.mouse.click(x + width / 2, y + height / 2);
        await settled(page);
      }
      await page.waitForTimeout(1000);
    };
    await click(WARM_UP);
    const before = await cpuSecondsOf(extension);
    await click(CLICKS);
    return { games, characters, ms: (1000 * ((await cpuSecondsOf(extension)) - before)) / CLICKS };
  } finally {
    await extension.close();
  }
}

const results = [await measure(0), await measure(10)];
printTable(
  'CPU time of a click',
  results.map(({ games, characters, ms }) => ({
    'Watched floors': games === 0 ? '0 (baseline)' : 25 * games,
    'Stored kB': Math.round(characters / 1000),
    'CPU ms': ms.toFixed(1),
    Ratio: (ms / results[0].ms).toFixed(2),
    Target: games === 0 ? '' : TARGET,
  })),
);
