// profile-1.zip is a profile that Digspot 1.0.0 wrote while it was played: all of its `storage.local` and its
// library, what that release showed of them, and a later screenshot of the test game whose art it had learned.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { button, grades, openBoard, settled, spent, tile, tileTexts } from '../support/board.ts';
import { previewed } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';
import { symbolsOn } from '../support/symbols.ts';

const files = unzipSync(readFileSync(new URL('../../fixtures/formats/profile-1.zip', import.meta.url)));
const json = (name) => JSON.parse(strFromU8(files[name]));
const shown = json('shown.json');

/** Runs in the background. */
async function writeProfile({ storage, library, blobs }) {
  await chrome.storage.local.set(storage);
  const revive = (_key, value) => {
    if (!value?.$file) return value;
    const bytes = new Uint8Array(blobs[value.$file]);
    return value.$array
      ? new globalThis[value.$array](bytes.buffer)
      : new Blob([bytes], { type: value.$type });
  };
  const opening = indexedDB.open('digspot-library');
  opening.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(JSON.parse(library, revive))) {
      const store = opening.result.createObjectStore(name);
      for (const [key, record] of Object.entries(records)) store.put(record, key);
    }
  };
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  opening.result.close();
}

async function choose(page, name) {
  const games = page.getByRole('combobox', { name: 'Game' });
  await games.selectOption({ label: await games.getByRole('option', { name }).first().textContent() });
  await settled(page);
}

const percentages = (texts) => texts.map((text) => text.match(/\d+%/)?.[0]);

test('a whole profile of 1.0.0 opens as that release showed it, and goes on', async () => {
  const extension = await launchForTest({ locale: 'ja' });
  const blobs = Object.keys(files).filter((name) => name.startsWith('blobs/'));
  await (await extension.background()).evaluate(writeProfile, {
    storage: json('storage.json'),
    library: strFromU8(files['library.json']),
    blobs: Object.fromEntries(blobs.map((name) => [name, [...files[name]]])),
  });

  // The profile chose English.
  let page = await openBoard(extension, { width: 480, height: 800 });
  expect(await grades(page)).toEqual(shown.games['Stella Sora'].grades);
  for (const [name, before] of Object.entries(shown.games)) {
    await choose(page, name);
    await expect.poll(() => grades(page), { message: name }).toEqual(before.grades);
    expect(await spent(page), name).toBe(before.spent);
    await expect
      .poll(async () => percentages(await tileTexts(page)), { message: name })
      .toEqual(percentages(before.texts));
  }

  await choose(page, 'Sploosh Kaboom');
  await button(page, 'Redo').click();
  expect(await tile(page, 36).getAttribute('data-grade')).toBe('dug');
  await choose(page, 'Blue Archive');
  for (let undone = 0; undone < 4; undone++) await button(page, 'Undo').click();
  expect(await tile(page, 13).getAttribute('data-grade')).toBe('dug');

  // The learned art and the alignment read a screenshot with no question.
  await choose(page, 'Stella Sora');
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], 'shot.jpg', { type: 'image/jpeg' }));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, Array.from(files['screenshot.jpg']));
  await expect.poll(() => grades(page)).toEqual(shown.screenshot);

  await page.getByRole('tab', { name: 'Cards' }).click();
  for (const [name, { symbols, cards }] of Object.entries(shown.decks)) {
    await page.locator('select').first().selectOption({ label: name });
    expect(await previewed(page, cards.length), name).toEqual(cards);
    expect(await symbolsOn(page).names(), name).toEqual(symbols);
  }
  expect((await symbolsOn(page).artwork('sun')).shows(50, 50, 0xee9900)).toBe(true);

  await extension.restart();
  page = await openBoard(extension);
  expect(await grades(page)).toEqual(shown.screenshot);
  const stored = await page.evaluate(() => chrome.storage.local.get());
  expect(Object.keys(stored).filter((key) => key.startsWith('set-aside:'))).toEqual([]);
  expect(JSON.stringify(stored.alignments)).toContain(json('storage.json').alignments.data[0].place);
  expect(stored.overlay.data.mode).toBe('view');
});
