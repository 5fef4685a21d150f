import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { countMatches, readSheets } from '../../support/pdf-cards.ts';
import { axeViolations } from '../support/axe.ts';
import {
  button,
  choose,
  enter,
  field,
  inLibrary,
  manageDeck,
  previewed,
  renameDeck,
} from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';

const SAMPLE_PATH = fileURLToPath(new URL('../../fixtures/formats/deck-v1.digspot', import.meta.url));
const SAMPLE = readFileSync(SAMPLE_PATH);
const recordIn = (bytes) => JSON.parse(strFromU8(unzipSync(bytes)['deck.json']));
const deckNames = (page) => field(page, 'Open deck').locator('option').allTextContents();
const storedNames = async (page) => (await inLibrary(page, 'decks', 'getAll')).map(({ name }) => name);

async function importDeck(page, bytes) {
  await manageDeck(page);
  await choose(page, 'Import deck', {
    name: 'deck.digspot',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(bytes),
  });
}

async function exportDeck(extension, page) {
  await manageDeck(page);
  await button(page, 'Export deck').click();
  return extension.download(/digspot$/);
}

test('several decks are kept, with their pictures, through files, windows and a restart', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  await enter(page, 'Symbols per card', 4);
  await renameDeck(page, 'First');
  const first = await previewed(page, 13);

  const drag = { x: 100, y: 200, data: { items: [], files: [SAMPLE_PATH], dragOperationsMask: 1 } };
  const session = await extension.context.newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, ...drag });
  const sample = await previewed(page, 7);
  await button(page, 'Card 2, locked').waitFor();
  const exported = await exportDeck(extension, page);
  expect(exported.name).toBe('Sample deck.digspot');
  const { 'deck.json': _, ...pictures } = unzipSync(new Uint8Array(SAMPLE));
  expect(unzipSync(exported.bytes)).toEqual({ ...pictures, 'deck.json': expect.anything() });
  const { symbols, faces } = recordIn(SAMPLE);
  expect(recordIn(exported.bytes)).toMatchObject({ version: 3, symbols, faces });

  const other = await extension.openPanel({ tab: 'cards' });
  await manageDeck(other);
  await button(other, 'Duplicate').click();
  await expect.poll(() => deckNames(page)).toEqual(['First', 'Sample deck', 'Sample deck (copy)']);
  await manageDeck(other);
  await button(other, 'Delete deck').click();
  await expect.poll(() => deckNames(page)).toEqual(['First', 'Sample deck']);
  await button(other, 'Undo').click();
  await expect.poll(() => deckNames(page)).toHaveLength(3);

  await extension.restart();
  const reopened = await extension.openPanel({ tab: 'cards' });
  expect(await previewed(reopened, 7)).toEqual(sample);
  await field(reopened, 'Open deck').selectOption({ label: 'First' });
  expect(await previewed(reopened, 13)).toEqual(first);
});

test('a bad deck file names its fault and changes nothing', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  const files = unzipSync(SAMPLE);
  const [picture, another] = Object.keys(files).filter((name) => name.startsWith('pictures/'));
  for (const [bytes, message] of [
    [strToU8('file,name'), 'This is not a Digspot deck file.'],
    [zipSync({ ...files, 'deck.json': strToU8('{"version":3}') }), 'This deck comes from a newer Digspot.'],
    [zipSync({ ...files, [another]: files[picture] }), `This deck is damaged, at ${another}.`],
  ]) {
    await importDeck(page, bytes);
    await page.getByRole('alert').getByText(message).waitFor();
  }
  expect(await deckNames(page)).toEqual(['My deck']);
  expect(await inLibrary(page, 'pictures', 'count')).toBe(0);
});

test('a damaged deck and a newer one are set aside, can be exported, and are never overwritten', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  await importDeck(page, SAMPLE);
  await previewed(page, 7);
  const newer = { ...recordIn(SAMPLE), version: 4, sparkle: true };
  const damaged = { version: 1, symbols: 'lost' };
  const id = await inLibrary(page, 'state', 'get', 'open-deck');
  await page.goto(extension.url('sidepanel.html#board'));
  await page.reload();
  await inLibrary(page, 'decks', 'put', newer, id);
  await inLibrary(page, 'decks', 'put', damaged, 'starter-0');
  await page.getByRole('tab', { name: 'Cards' }).click();

  const notice = (text) => page.getByRole('status').filter({ hasText: text });
  await notice('A stored deck is damaged').waitFor();
  await button(notice('comes from a newer Digspot'), 'Export').click();
  const { bytes } = await extension.download(/digspot$/);
  expect(recordIn(bytes)).toEqual(newer);
  expect(Object.keys(unzipSync(bytes))).toHaveLength(3);
  expect(await axeViolations(page)).toEqual([]);

  await renameDeck(page, 'Fresh');
  await expect
    .poll(() => inLibrary(page, 'decks', 'getAll'))
    .toEqual([damaged, expect.objectContaining({ name: 'Fresh' }), newer]);
  await button(notice('is damaged'), 'Delete').click();
  await button(notice('is damaged'), 'Delete for good').click();
  await expect.poll(() => storedNames(page)).toEqual(['Fresh', 'Sample deck']);
});

test('a full disk gives a message and loses nothing', async () => {
  const extension = await launchForTest({ limitedStorage: true });
  const page = await extension.openPanel({ tab: 'cards' });
  await enter(page, 'Symbols per card', 3);
  await renameDeck(page, 'Stored');
  await previewed(page, 7);
  await expect.poll(() => storedNames(page)).toEqual(['Stored']);

  // A new browser, since a running one remembers the room that it had.
  await extension.restart();
  const full = await extension.openPanel();
  const session = await extension.context.newCDPSession(full);
  const setQuota = (quota) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: extension.url('').slice(0, -1), ...quota });
  await setQuota({ quotaSize: 1 });
  await full.getByRole('tab', { name: 'Cards' }).click();

  await importDeck(full, SAMPLE);
  await full.getByText('The disk is full. Nothing that was stored is lost.').waitFor();
  await renameDeck(full, 'Not stored yet');
  await enter(full, 'Symbols per card', 4);
  await full.getByText('your latest changes are not stored yet').waitFor();
  const cards = await previewed(full, 13);

  await button(full, 'Save PDF').click();
  const sheets = await readSheets((await extension.download(/^Not stored yet\.pdf$/)).bytes);
  expect(countMatches(sheets.flatMap((sheet) => sheet.cards))).toEqual({ 1: 78 });
  expect(recordIn((await exportDeck(extension, full)).bytes).symbolsPerCard).toBe(4);

  expect(await storedNames(full)).toEqual(['Stored']);
  await setQuota({});
  await expect.poll(() => storedNames(full)).toEqual(['Not stored yet']);
  await full.reload();
  await full.getByRole('tab', { name: 'Cards' }).click();
  expect(await previewed(full, 13)).toEqual(cards);
});

test('a library that cannot be read says so, and leaves the rest of the popup working', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel();
  // Opening it first, with no upgrade, leaves a database that has none of its stores.
  await page.evaluate(
    () => new Promise((resolve) => indexedDB.open('digspot-library').addEventListener('success', resolve)),
  );
  const message = 'The browser’s storage for decks is not working';
  await page.getByRole('tab', { name: 'Cards' }).click();
  await page.getByText(message).waitFor();
  const popup = await extension.openPopup(page);
  await popup.getByText(message).waitFor();
  expect(await button(popup, 'Open board').isEnabled()).toBe(true);

  // How Firefox refuses in a private window.
  await page.addInitScript(() => {
    IDBDatabase.prototype.transaction = () => {
      const refusal = 'A mutation operation was attempted on a database that did not allow mutations.';
      throw new DOMException(refusal, 'InvalidStateError');
    };
  });
  await page.reload();
  await page.getByRole('tab', { name: 'Cards' }).click();
  await page.getByText('A private window cannot store decks or pictures.').waitFor();
});

test('a picture is freed only once no deck has used it for a day', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  await importDeck(page, SAMPLE);
  await previewed(page, 7);
  const [used] = await inLibrary(page, 'pictures', 'getAllKeys');
  const [old, recent] = ['a'.repeat(64), 'b'.repeat(64)];
  for (const id of [old, used]) await inLibrary(page, 'pictures', 'put', { unusedSince: 0 }, id);
  await inLibrary(page, 'pictures', 'put', {}, recent);

  // A picture that only an undo would bring back is still in use.
  await page.locator('.symbols-view summary').click();
  await button(page, 'Remove all').click();
  await expect.poll(async () => JSON.stringify(await inLibrary(page, 'decks', 'getAll'))).not.toContain(used);

  await page.reload();
  await expect
    .poll(() => inLibrary(page, 'pictures', 'get', recent))
    .toEqual({ unusedSince: expect.any(Number) });
  expect(await inLibrary(page, 'pictures', 'get', used)).toEqual({});
  expect(await inLibrary(page, 'pictures', 'count', old)).toBe(0);
});
