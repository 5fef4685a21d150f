// Each profile-N.zip is a profile that a release wrote while it was played: all of its `storage.local` and its
// library, what that release showed of them, and a later screenshot of the test game whose art it had learned.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect } from 'vitest';
import { grades, openBoard, settled, spent, tileTexts } from '../support/board.ts';
import { previewed } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';
import { symbolsOn } from '../support/symbols.ts';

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

/** By a part of its name, since a preset's has its month too. */
export async function chooseByPart(page, name) {
  const games = page.getByRole('combobox', { name: 'Game' });
  await games.selectOption({ label: await games.getByRole('option', { name }).first().textContent() });
  await settled(page);
}

const percentages = (texts) => texts.map((text) => Number(text.match(/(\d+)%/)?.[1] ?? 0));

/** By how many points the heatmap is off at its worst tile. */
async function gapTo(texts, page) {
  const now = percentages(await tileTexts(page));
  return Math.max(...percentages(texts).map((percent, tile) => Math.abs(percent - now[tile])));
}

export function readProfile(name) {
  const files = unzipSync(readFileSync(new URL(`../../fixtures/formats/${name}`, import.meta.url)));
  const [storage, shown] = ['storage.json', 'shown.json'].map((name) => JSON.parse(strFromU8(files[name])));
  return { files, storage, shown };
}

/** Gives the Board tab of a Japanese browser with that profile, which chose English. */
export async function openProfile(name) {
  const { files, storage, shown } = readProfile(name);
  const extension = await launchForTest({ locale: 'ja' });
  const blobs = Object.keys(files).filter((name) => name.startsWith('blobs/'));
  await (await extension.background()).evaluate(writeProfile, {
    storage,
    library: strFromU8(files['library.json']),
    blobs: Object.fromEntries(blobs.map((name) => [name, [...files[name]]])),
  });
  const page = await openBoard(extension, { width: 480, height: 800 });
  return { extension, page, storage, shown, files };
}

/** Goes through every game, the screenshot and every deck, and ends on the last deck. */
export async function expectShown({ page, storage, shown, files }) {
  expect(await grades(page)).toEqual(shown.games['Stella Sora'].grades);
  for (const [name, before] of Object.entries(shown.games)) {
    await chooseByPart(page, name);
    await expect.poll(() => grades(page), { message: name }).toEqual(before.grades);
    expect(await spent(page), name).toBe(before.spent);
    const isSampled = before.texts.some((text) => text.includes('~'));
    await expect
      .poll(() => gapTo(before.texts, page), { message: name })
      .toBeLessThanOrEqual(isSampled ? 2 : 0);
  }

  // The learned art and the alignment read a screenshot with no question.
  await chooseByPart(page, 'Stella Sora');
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], 'shot.jpg', { type: 'image/jpeg' }));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, Array.from(files['screenshot.jpg']));
  await expect.poll(() => grades(page)).toEqual(shown.screenshot);

  await page.getByRole('tab', { name: 'Cards' }).click();
  for (const [name, { symbols, cards }] of Object.entries(shown.decks)) {
    await page.locator('select').first().selectOption({ label: name });
    await expect.poll(() => symbolsOn(page).names(), { message: name }).toEqual(symbols);
    await expect.poll(() => previewed(page, cards.length), { message: name }).toEqual(cards);
  }

  const stored = await page.evaluate(() => chrome.storage.local.get());
  expect(Object.keys(stored).filter((key) => key.startsWith('set-aside:'))).toEqual([]);
  for (const { place } of storage.alignments.data) expect(JSON.stringify(stored.alignments)).toContain(place);
}
