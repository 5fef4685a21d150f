import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createCanvas, loadImage } from '@napi-rs/canvas';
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
import { symbolsOn } from '../support/symbols.ts';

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

async function exportDeck(extension, page, withOriginals = false) {
  await manageDeck(page);
  if (withOriginals) await field(page, 'Include the originals').check();
  await button(page, 'Export deck').click();
  return extension.download(/digspot$/);
}

/** A block on a clear ground, which needs no cutting out. */
function block(name, hue) {
  const canvas = createCanvas(420, 420);
  const context = canvas.getContext('2d');
  context.fillStyle = `hsl(${hue} 80% 40%)`;
  context.fillRect(10, 10, 400, 200 + hue / 2);
  return { name: `${name}.png`, mimeType: 'image/png', buffer: canvas.toBuffer('image/png') };
}

/** A round crop leaves the red out. */
function redInTheCorners(name) {
  const canvas = createCanvas(600, 600);
  const context = canvas.getContext('2d');
  context.fillStyle = 'red';
  context.fillRect(0, 0, 600, 600);
  context.fillStyle = 'blue';
  context.arc(300, 300, 330, 0, 2 * Math.PI);
  context.fill();
  return { name: `${name}.png`, mimeType: 'image/png', buffer: canvas.toBuffer('image/png') };
}

async function redPixelsIn(deckFile) {
  const { 'deck.json': _, ...pictures } = unzipSync(deckFile);
  expect(Object.keys(pictures)).not.toEqual([]);
  let count = 0;
  for (const bytes of Object.values(pictures)) {
    const image = await loadImage(bytes);
    const context = createCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    for (let at = 0; at < data.length; at += 4) if (data[at] > 200 && data[at + 2] < 60) count++;
  }
  return count;
}

test('several decks are kept, with their pictures, through files, windows and a restart', async () => {
  const extension = await launchForTest({});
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
  const exported = await exportDeck(extension, page, true);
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
  await manageDeck(other);
  await button(other, 'Delete deck').click();
  await other.getByText('“Sample deck (copy)” was deleted.').waitFor();
  await manageDeck(page);
  await button(page, 'Restore').click();
  await expect.poll(() => deckNames(other)).toHaveLength(3);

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
    [zipSync({ ...files, 'deck.json': strToU8('{"version":4}') }), 'This deck comes from a newer Digspot.'],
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
  const extension = await launchForTest({});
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

test('an exported deck holds only what its cards show, and looks the same when it is imported', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  await enter(page, 'Symbols per card', 3);
  await choose(page, 'Pictures', [redInTheCorners('family holiday')]);
  await symbolsOn(page).symbol('family holiday').click();
  await page.getByRole('radio', { name: 'Round' }).check();
  await field(page, 'Name').fill('Anna');
  await page.keyboard.press('Escape');
  await symbolsOn(page).cutsEnded();
  const cards = await previewed(page, 7);

  const shared = (await exportDeck(extension, page)).bytes;
  expect(JSON.stringify(recordIn(shared))).not.toContain('holiday');
  expect(await redPixelsIn(shared)).toBe(0);
  expect(await redPixelsIn((await exportDeck(extension, page, true)).bytes)).toBeGreaterThan(1000);
  await importDeck(page, shared);
  await expect.poll(() => deckNames(page)).toHaveLength(2);
  expect(await previewed(page, 7)).toEqual(cards);
});

test('an import goes into its own deck whichever is opened meanwhile, and a save waits for it', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  await enter(page, 'Symbols per card', 3);
  await button(page, 'New deck').click();
  await expect.poll(() => deckNames(page)).toHaveLength(2);
  await renameDeck(page, 'Blocks');
  // One script does all three, so that the import cannot have ended before the other two.
  const files = Array.from({ length: 7 }, (_, at) => block(`block ${at}`, at * 50)).map(
    ({ name, buffer }) => [name, [...buffer]],
  );
  await page.evaluate((files) => {
    const picked = new DataTransfer();
    for (const [name, bytes] of files) picked.items.add(new File([new Uint8Array(bytes)], name));
    const input = document.querySelector('.symbols-view input[type=file]');
    input.files = picked.files;
    input.dispatchEvent(new Event('change'));
    document.querySelector('.save-bar .button-primary').click();
    const decks = document.querySelector('.deck-bar select');
    decks.selectedIndex = 0;
    decks.dispatchEvent(new Event('change'));
  }, files);
  const { bytes } = await extension.download(/^Blocks\.pdf$/);
  expect((await readSheets(bytes)).flatMap(({ cards }) => cards)).toHaveLength(7);
  expect(await field(page, 'Open deck').locator(':checked').textContent()).toBe('My deck');
  await field(page, 'Open deck').selectOption({ label: 'Blocks' });
  await expect.poll(symbolsOn(page).names).toHaveLength(7);
});
