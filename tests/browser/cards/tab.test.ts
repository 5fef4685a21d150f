import { expect, test } from 'vitest';
import { readSheets } from '../../support/pdf-cards.ts';
import { axeViolations } from '../support/axe.ts';
import { button, enter, field, previewed } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';

const LIST = [
  'die Kartoffel\tpotato',
  'die Nase\tnose',
  'das Messer\tknife',
  'der Lehrer\tteacher',
  'der Apfel\tapple',
  'der Tisch\ttable',
  'die Katze\tcat',
];

test('a pasted list is a saved deck of pictures and words in four inputs, and one click swaps a picture', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards', width: 320 });
  await button(page, 'Words').waitFor();
  await page.evaluate((list) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', list);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, LIST.join('\n'));
  await button(page.getByRole('dialog'), /^Add/).click();
  await button(page, 'Find pictures').click();
  await button(page, 'Save PDF').click();
  const sheets = await readSheets((await extension.download(/pdf$/)).bytes);
  expect(sheets.flatMap(({ cards }) => cards)).toHaveLength(7);

  await page.getByText('Pictures for 6 of 7 words').waitFor();
  expect(await field(page, 'Words are in').inputValue()).toBe('de');
  const shown = async () =>
    (await page.locator('.card-grid desc').allTextContents()).flatMap((list) => list.split(', '));
  await previewed(page, 7);
  expect(await shown()).toEqual(
    expect.arrayContaining(['Potato', 'die Nase', 'Kitchen knife', 'Teacher', 'Apple']),
  );
  expect(await axeViolations(page)).toEqual([]);

  await page.getByRole('group', { name: 'der Apfel' }).getByRole('radio', { name: 'Green apple' }).click();
  await field(page, 'What is matched').selectOption({ label: 'Match picture and translation' });
  await expect.poll(shown).toEqual(expect.arrayContaining(['Green apple', 'apple']));
  for (const _ of ['pairing', 'swap', 'finding']) await button(page, 'Undo').click();
  await page.getByText('Pictures for 0 of 7 words').waitFor();
});

test('a locked card outlasts a shuffle, fewer cards, another size in the popup, and a reload', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards', width: 1000 });
  await enter(page, 'Symbols per card', 3);
  const first = await previewed(page, 7);
  const changed = async (before) =>
    (await previewed(page, 7)).map((card, at) => String(card) !== String(before[at]));

  await button(page, 'Card 5').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await button(page, 'Lay out again').press('Enter');
  expect(await changed(first)).toEqual([false, false, false, false, false, true, false]);
  await button(page, 'Next card').press('Enter');
  await button(page, 'Lock').press('Enter');
  await page.keyboard.press('Escape');
  const second = await previewed(page, 7);
  await button(page, 'Shuffle').click();
  expect(await changed(second)).toEqual([true, true, true, true, true, true, false]);

  await enter(page, 'Number of cards', 4);
  await button(page, 'Card 4, locked').waitFor();
  expect((await previewed(page, 4))[3]).toEqual(first[6]);

  const popup = await extension.openPopup(page);
  await field(popup, 'Deck size').selectOption({ label: '13 cards of 4' });
  await popup.getByText('A card that you arranged is not in this deck.').waitFor();
  await expect.poll(() => page.locator('.card-grid li').count()).toBe(13);
  await popup.close();
  await page.reload();
  await button(page, 'Undo').waitFor();
  await page.keyboard.press('Control+z');
  expect((await previewed(page, 4))[3]).toEqual(first[6]);
});
