import { expect, it } from 'vitest';
import { box, fixture, photo } from '../../support/pictures.ts';
import { axeViolations } from '../support/axe.ts';
import { launchForTest } from '../support/fixture.ts';
import { symbolsOn, writeFolder } from '../support/symbols.ts';

it('crops, cuts and names a picture, and warns of one too small to print sharply', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  const symbols = symbolsOn(page);
  const { dialog } = symbols;
  const scene = photo(1800, 1200);
  box(scene.getContext('2d'), 'red', 0, 0, 500, 500);
  const files = { 'party.jpg': scene.encodeSync('jpeg'), 'ring.png': fixture('plain.png') };
  await symbols.pick(writeFolder(extension, 'files', files).paths);
  await symbols.cutsEnded();
  const partyIsRed = async () => (await symbols.artwork('party')).shows(50, 50, 0xff0000);
  expect(await partyIsRed()).toBe(false);
  await symbols.view.getByText('The marked picture is too small to print sharply.').waitFor();
  await symbols.view.getByText(/^The smallest symbol prints \d+ mm across/).waitFor();

  await symbols.symbol('party').click();
  await dialog.getByRole('radio', { name: 'Round' }).check();
  expect(await axeViolations(page)).toEqual([]);
  await dialog.getByRole('slider', { name: 'Zoom' }).fill('2');
  const stage = dialog.getByRole('application');
  const { x, y } = await stage.boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 900, y + 900, { steps: 4 });
  await page.mouse.up();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect.poll(partyIsRed).toBe(true);

  await symbols.symbol('party').press('Enter');
  for (let press = 0; press < 15; press++) await stage.press('ArrowLeft');
  await dialog.getByRole('button', { name: 'Next symbol' }).click();
  // The ring is 60 pixels wide, and 150 make an inch.
  await dialog.getByText(/sharp up to 10 mm/).waitFor();
  await dialog.getByRole('radio', { name: 'Whole' }).check();
  await dialog.getByRole('textbox', { name: 'Name' }).fill('<b>"Ring"</b>');
  await page.keyboard.press('Enter');
  await expect.poll(partyIsRed).toBe(false);
  await expect.poll(async () => (await symbols.artwork('<b>"Ring"</b>')).shows(3, 3, 0xffffff)).toBe(true);

  await symbols.symbol('party').click();
  await dialog.getByRole('button', { name: 'Remove' }).click();
  expect(await symbols.names()).toEqual(['<b>"Ring"</b>']);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(symbols.names).toEqual(['party', '<b>"Ring"</b>']);
});

it('makes symbols of words in any script, and lets the user choose built-in ones and leave some out', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards', colorScheme: 'dark' });
  const symbols = symbolsOn(page);
  const { dialog } = symbols;
  const markup = '<img src=x onerror=alert(1)>';
  const words = ['6', '9', '8', 'кошка', '富士山', 'قطة', '🐙', markup, '=1+"1"'];
  await symbols.addWords(words.join('\n'));
  const { skipped } = await symbols.addWords('8');
  expect(Object.keys(skipped)).toEqual(['8']);
  expect(await symbols.names()).toEqual(words);
  expect(await page.locator('img[src=x]').count()).toBe(0);
  const artworks = await Promise.all(words.map(symbols.artwork));
  expect(artworks.slice(0, 3).map(({ bands }) => bands)).toEqual([2, 2, 1]);
  for (const { width, height } of artworks) expect(Math.max(width, height)).toBeGreaterThan(80);

  await symbols.symbol('кошка').click();
  const text = dialog.getByRole('textbox', { name: 'Text on the cards' });
  await text.fill('8');
  await dialog.getByText('The deck has it already, as “8”.').waitFor();
  await text.fill('кот');
  await text.press('Enter');
  expect(await symbols.names()).toEqual(words.with(3, 'кот'));
  await page.locator('.card-grid desc', { hasText: 'кот' }).first().waitFor({ state: 'attached' });

  const numbers = Array.from({ length: 48 }, (_, at) => 101 + at);
  await page.evaluate((text) => navigator.clipboard.writeText(text), numbers.join(' '));
  await page.keyboard.press('ControlOrMeta+v');
  await dialog.getByRole('button', { name: 'Add 48 symbols' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Add 48 symbols' }).click();

  await symbols.button('Built-in').click();
  await dialog.getByRole('button', { name: 'Anchor' }).click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  expect(await dialog.getByRole('button', { pressed: true }).allTextContents()).toEqual([
    'Anchor',
    'Palette',
  ]);
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');

  const leftOut = symbols.view.getByRole('toolbar', { name: 'Symbols left out' }).getByRole('button');
  expect(await leftOut.allTextContents()).toEqual(['Anchor', 'Palette']);
  await symbols.symbol('6').click();
  await dialog.getByRole('button', { name: 'Leave out' }).click();
  expect(await leftOut.allTextContents()).toEqual(['Palette', '6']);
  await leftOut.first().click();
  await dialog.getByRole('button', { name: 'Use', exact: true }).click();
  expect((await symbols.names()).slice(0, 3)).toEqual(['Palette', 'Anchor', '9']);
});
