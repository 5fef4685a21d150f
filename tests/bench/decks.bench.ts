// What a key in the deck's name costs with one deck and with 30, in the CPU time of all the browser's processes.
// The two profiles take turns, so that a busy machine burdens both alike.
import { field, inLibrary, manageDeck } from '../browser/support/cards.ts';
import { launch } from '../browser/support/extension.ts';
import { percentile, printTable } from './measure.ts';
import { cpuSecondsOf } from './processes.ts';

const TARGET = 1.25;
const ROUNDS = 5;
const KEYS = 20;
/** A quick typist's, and long enough for each key to be stored by itself. */
const KEY_MS = 150;

const laidOut = (page) =>
  page
    .locator('.card-grid image')
    .nth(57 * 8 - 1)
    .waitFor({ state: 'attached' });

async function profileWith(decks) {
  const extension = await launch();
  const page = await extension.openPanel({ tab: 'cards' });
  await laidOut(page);
  await page.waitForTimeout(500);
  const [record] = await inLibrary(page, 'decks', 'getAll');
  for (let at = 1; at < decks; at++)
    await inLibrary(page, 'decks', 'put', { ...record, name: `${at}` }, `user-${at}`);
  await page.reload();
  await laidOut(page);
  await manageDeck(page);
  return { decks, extension, page, costs: [] };
}

const profiles = [await profileWith(1), await profileWith(30)];
try {
  // The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { extension, page, costs } of profiles) {
      await field(page, 'Name').fill('');
      await page.waitForTimeout(KEY_MS);
      const before = await cpuSecondsOf(extension);
      await field(page, 'Name').pressSequentially('a'.repeat(KEYS), { delay: KEY_MS });
      if (round > 0) costs.push((1000 * ((await cpuSecondsOf(extension)) - before)) / KEYS);
    }
  }
  const fresh = percentile(profiles[0].costs, 0.5);
  printTable(
    `A key in the deck's name (target: at most ${TARGET} times)`,
    profiles.map(({ decks, costs }) => ({
      'Decks of 57 cards': decks,
      'CPU ms a key': percentile(costs, 0.5).toFixed(1),
      Times: (percentile(costs, 0.5) / fresh).toFixed(2),
    })),
  );
} finally {
  for (const { extension } of profiles) await extension.close();
}
