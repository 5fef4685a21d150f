// Each way in which work on a deck could be lost.
import { createCanvas } from '@napi-rs/canvas';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readSheets } from '../../support/pdf-cards.ts';
import {
  addWords,
  button,
  choose,
  enter,
  field,
  manageDeck,
  previewed,
  renameDeck,
} from '../support/cards.ts';
import { launch } from '../support/extension.ts';
import { symbolsOn } from '../support/symbols.ts';

let extension = null;
let page = null;
beforeAll(async () => {
  extension = await launch({ locale: 'en-GB' });
  page = await extension.openPanel({ tab: 'cards', width: 1000, height: 900 });
});
afterAll(() => extension.close());

/** A block on a clear ground, which needs no cutting out. */
function block(name, hue) {
  const canvas = createCanvas(420, 420);
  const context = canvas.getContext('2d');
  context.fillStyle = `hsl(${hue} 80% 40%)`;
  context.fillRect(10, 10, 400, 200 + hue / 2);
  return { name: `${name}.png`, mimeType: 'image/png', buffer: canvas.toBuffer('image/png') };
}

const blocks = (count) => Array.from({ length: count }, (_, at) => block(`block ${at}`, at * 50));
const openDeck = (view = page) => field(view, 'Open deck').locator(':checked').textContent();
const numbersIn = (card) => card.map((transform) => transform.match(/-?[\d.]+(e-?\d+)?/g).map(Number));

async function newDeck(name) {
  const before = await openDeck();
  await button(page, 'New deck').click();
  await expect.poll(openDeck).not.toBe(before);
  await renameDeck(page, name);
}

test('a card arranged by hand outlasts every change that it still fits', async () => {
  await enter(page, 'Symbols per card', 4);
  await choose(page, 'Pictures', blocks(2));
  await page.getByText('2 of 13').waitFor();
  await previewed(page, 13);
  const names = (await page.locator('.card-grid desc').allTextContents()).map((list) => list.split(', '));
  const card = names.findIndex((list) => list.includes('block 0') && !list.includes('block 1'));
  await button(page, `Card ${card + 1}`).click();
  for (const name of names[card]) {
    await page.getByRole('application').getByRole('button', { name, exact: true }).focus();
    await page.keyboard.press('Shift+ArrowDown');
  }
  await page.keyboard.press('Escape');
  const arranged = (await previewed(page, 13))[card];
  async function shown(count = 13) {
    const cards = await previewed(page, count);
    await button(page, `Card ${card + 1}, locked`).waitFor();
    return cards[card];
  }

  const popup = await extension.openPopup(page);
  await field(popup, 'Deck size').selectOption({ label: '7 cards of 3' });
  await previewed(page, 7);
  await field(popup, 'Deck size').selectOption({ label: '13 cards of 4' });
  expect(await shown(), 'another size in the popup, and back').toEqual(arranged);
  await button(popup, 'Undo').click();
  await previewed(page, 7);
  await popup.close();
  await button(page, 'Redo').click();
  expect(await shown(), 'undone in the popup, and redone in the tab').toEqual(arranged);

  const symbols = symbolsOn(page);
  await symbols.symbol('block 1').click();
  await button(page, 'Remove').click();
  expect(await shown(), 'another symbol removed').toEqual(arranged);
  await enter(page, 'Gap', 1);
  expect(await shown(), 'a lower gap').toEqual(arranged);
  await button(page, 'Undo').click();
  await expect.poll(() => field(page, 'Gap').inputValue()).toBe('2');
  expect(await symbols.names(), 'an undo takes back the last edit alone').toEqual(['block 0']);
  await page.keyboard.press('Control+z');
  await expect.poll(symbols.names).toEqual(['block 0', 'block 1']);
  expect(await shown()).toEqual(arranged);

  await enter(page, 'Diameter', 170);
  const doubled = numbersIn(arranged).map(([x, y, turn, scale]) => [2 * x, 2 * y, turn, 2 * scale]);
  expect(numbersIn(await shown()), 'a card twice the size').toEqual(doubled);
  await enter(page, 'Diameter', 85);
  const fewer = Math.max(3, card + 1);
  await enter(page, 'Number of cards', fewer);
  expect(await shown(fewer), 'fewer cards').toEqual(arranged);
  await enter(page, 'Number of cards', 13);

  const standIn = names.flat().find((name) => !name.startsWith('block') && !names[card].includes(name));
  await symbols.symbol('block 0').click();
  await field(page, 'Name').fill(standIn);
  expect(await shown(), 'a photo named as a stand-in is').toEqual(arranged);
  await page.getByRole('radio', { name: 'Round' }).check();
  await page.keyboard.press('Escape');
  const placesOf = (transforms) => numbersIn(transforms).map((numbers) => numbers.slice(0, 3));
  expect(placesOf(await shown()), 'another crop').toEqual(placesOf(arranged));

  await page.reload();
  await button(page, 'Undo').click();
  await expect.poll(shown, { message: 'the history outlasts the panel' }).toEqual(arranged);
});

test('a refused size leaves the one in force in its field', async () => {
  await enter(page, 'Diameter', 500);
  await page.getByText('Enter a number from 20 to 400.').waitFor();
  expect(await field(page, 'Diameter').inputValue()).toBe('85');
});

test('an import goes into its own deck whichever is opened meanwhile, and a save waits for it', async () => {
  await newDeck('Blocks');
  // One script does all three, so that the import cannot have ended before the other two.
  const files = blocks(7).map(({ name, buffer }) => [name, [...buffer]]);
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
  expect(await openDeck()).toBe('My deck');
  await field(page, 'Open deck').selectOption({ label: 'Blocks' });
  await expect.poll(symbolsOn(page).names).toHaveLength(7);
});

test('two panels add to one deck at the same moment, and both keep their words', async () => {
  await newDeck('Shared');
  await enter(page, 'Symbols per card', 3);
  const other = await extension.openPanel({ tab: 'cards' });
  await previewed(other, 7);
  // The second panel never hears of the first one's edit, as when both come in the same instant.
  await page.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await addWords(page, ['one', 'two']);
  await expect.poll(symbolsOn(page).names).toEqual(['one', 'two']);
  await addWords(other, ['three']);
  await expect.poll(symbolsOn(other).names).toEqual(['one', 'two', 'three']);
  await other.close();
  await page.reload();
});

test('a deleted deck comes back after other edits, by undo or from the list', async () => {
  async function deleteAndEdit() {
    await manageDeck(page);
    await button(page, 'Delete deck').click();
    await page.getByText('“Shared” was deleted.').waitFor();
    await button(page, 'Shuffle').click();
  }
  await deleteAndEdit();
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect.poll(openDeck).toBe('Shared');

  await deleteAndEdit();
  await page.reload();
  await manageDeck(page);
  await button(page, 'Restore').click();
  await expect.poll(symbolsOn(page).names).toEqual(['one', 'two', 'three']);
});
