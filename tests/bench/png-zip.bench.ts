// Saves PNG zips of grainy photos from the real panel, and watches the memory of all the browser's processes.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { button, enter } from '../browser/support/cards.ts';
import { launch } from '../browser/support/extension.ts';
import { symbolsOn, writeFolder } from '../browser/support/symbols.ts';
import { drawing, withGrain } from '../support/pictures.ts';
import { printTable } from './measure.ts';
import { megabytesOf, peakMegabytesOf } from './processes.ts';

const MOST_MEGABYTES = 400;
const SYMBOLS_PER_CARD = 3;
const POLL_MS = 250;
/** The last card is just under the limit of 50 megapixels. */
const CASES = [
  { name: 'Baseline: 7 cards at 300 dpi', cards: 7, sets: 1, diameter: 85, dpi: 300 },
  { name: '6 sets of 7 at 1,200 dpi', cards: 7, sets: 6, diameter: 85, dpi: 1200 },
  { name: '3 cards of 149 mm at 1,200 dpi', cards: 3, sets: 1, diameter: 149, dpi: 1200 },
];

function laidOut(page, cards) {
  return page
    .locator('.card-grid li image[href]')
    .nth(SYMBOLS_PER_CARD * cards - 1)
    .waitFor({ state: 'attached' });
}

async function saveZip(extension, page) {
  const earlier = readdirSync(extension.downloads);
  const saved = () =>
    readdirSync(extension.downloads).find((name) => /zip$/.test(name) && !earlier.includes(name));
  const start = performance.now();
  await button(page, 'Save PNG zip').click();
  for (; !saved(); await sleep(POLL_MS)) {
    if (await page.getByText('Nothing was saved').count()) throw new Error('The export failed');
  }
  const { size } = statSync(join(extension.downloads, saved()));
  return { megabytes: size / 2 ** 20, seconds: (performance.now() - start) / 1000 };
}

const grain = withGrain(drawing(2000, 2000, 'grey'), 120);
const tinted = (hue) =>
  drawing(2000, 2000, `hsl(${hue} 80% 50%)`, (context) => {
    context.globalAlpha = 0.6;
    context.drawImage(grain, 0, 0);
  });
const photos = Array.from({ length: 7 }, (_, at) => [`${at}.jpg`, tinted(50 * at).encodeSync('jpeg')]);

const extension = await launch({ locale: 'en-GB' });
const rows = [];
try {
  let page = await extension.openPanel({ tab: 'cards' });
  await enter(page, 'Symbols per card', SYMBOLS_PER_CARD);
  await symbolsOn(page).pick(writeFolder(extension, 'photos', Object.fromEntries(photos)).paths);
  // Saving waits for the photos to be cut.
  await button(page, 'Save PDF').click();
  await page.getByText(/^Saved/).waitFor({ timeout: 300_000 });
  for (const { name, cards, sets, diameter, dpi } of CASES) {
    await enter(page, 'Diameter', diameter);
    await enter(page, 'Number of cards', cards);
    await laidOut(page, cards);
    await sleep(1000);
    // A new browser, so that what the import and the layout left in memory cannot pass for idle.
    await extension.restart();
    page = await extension.openPanel({ tab: 'cards' });
    await page.getByText('More print options').click();
    await enter(page, 'Sets', sets);
    await enter(page, 'PNG resolution', dpi);
    await laidOut(page, cards);
    await sleep(2000);
    const idle = await megabytesOf(extension);
    const { peak, result } = await peakMegabytesOf(extension, () => saveZip(extension, page));
    rows.push({
      case: name,
      'zip MB': Math.round(result.megabytes),
      s: result.seconds.toFixed(1),
      'idle MB': Math.round(idle),
      'peak above idle MB': Math.round(peak - idle),
    });
  }
} finally {
  await extension.close();
}
printTable(`PNG zip of grainy photos (target: ${MOST_MEGABYTES} MB above idle)`, rows);
