import { expect, it } from 'vitest';
import { countPixels, imagesInPdf, imagesInZip } from '../../support/embedded-images.ts';
import { peoplePhoto } from '../../support/people.ts';
import { disc, drawing, withOrientation } from '../../support/pictures.ts';
import { axeViolations } from '../support/axe.ts';
import { button, choose, manageDeck } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';
import { symbolsOn, writeFolder } from '../support/symbols.ts';

const isMeadow = (red, green, blue) => green > red + 15 && green > blue + 30;
const isMagenta = (red, green, blue) => red > green + 120 && blue > green + 120;
const isBlue = (red, green, blue) => blue > red + 100 && blue > green + 100;

/** A blue disc under grain, with magenta corners. */
function cornered() {
  const canvas = drawing(600, 600, 'magenta', (context) => {
    for (let radius = 302; radius > 0; radius -= 2)
      disc(context, `rgb(${radius / 4} 60 ${255 - radius / 5})`, 300, 300, radius);
  });
  return withOrientation(canvas.encodeSync('jpeg'), 1);
}

it('makes a head of each person in one press, and saves and shares nothing that the cards do not show', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  const symbols = symbolsOn(page);
  const { dialog } = symbols;
  const pair = peoplePhoto(
    { x: 400, y: 200, size: 130, shirt: '#d02020' },
    { x: 640, y: 220, size: 130, shirt: '#e0a020' },
  );
  const files = { 'pair.jpg': pair.encodeSync('jpeg'), 'plate.jpg': cornered() };
  await symbols.pick(writeFolder(extension, 'files', files).paths);
  const offer = page.getByRole('group', { name: '“pair” shows 2 people.' });
  await expect.poll(() => offer.locator('img').count(), { timeout: 60_000 }).toBe(2);
  expect(await axeViolations(page)).toEqual([]);
  await button(offer, 'One symbol each').click();
  expect(await symbols.names()).toEqual(['pair 1', 'pair 2', 'plate']);

  await symbols.cutsEnded();
  await symbols.symbol('plate').click();
  await dialog.getByRole('radio', { name: 'Round' }).check();
  await dialog.getByRole('slider', { name: 'Zoom' }).fill('1');
  await button(dialog, 'Done').click();
  const looks = async () => {
    const [left, right, plate] = await Promise.all((await symbols.names()).map(symbols.artwork));
    const shirts = [left.shows(50, 92, 0xd02020, 40), right.shows(50, 92, 0xe0a020, 40)];
    return [...shirts, left.isClear(12, 96), plate.shows(50, 50, 0x003cff), plate.isClear(8, 8)];
  };
  await expect.poll(looks).toEqual(Array(5).fill(true));

  await button(page, 'Save PDF').click();
  const pdf = await imagesInPdf((await extension.download(/\.pdf$/)).bytes);
  await manageDeck(page);
  await button(page, 'Export deck').click();
  const deckFile = await extension.download(/\.digspot$/);
  for (const images of [pdf, await imagesInZip(deckFile.bytes)]) {
    const all = countPixels(images, () => true);
    expect(countPixels(images, isBlue)).toBeGreaterThan(0.1 * all);
    expect(countPixels(images, isMagenta)).toBe(0);
    // A cut's edge may keep a trace of what lay behind it.
    expect(countPixels(images, isMeadow)).toBeLessThan(0.005 * all);
    expect(images.filter(({ bytes }) => Buffer.from(bytes).includes('Exif'))).toEqual([]);
  }

  await page.keyboard.press('Escape');
  await choose(page, 'Pictures', deckFile.path);
  await expect.poll(symbols.names).toEqual(Array(3).fill(expect.stringMatching(/^\d+$/)));
  await expect.poll(looks).toEqual(Array(5).fill(true));
});
