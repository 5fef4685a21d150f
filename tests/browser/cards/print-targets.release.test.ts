import { decodePDFRawStream, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { Resvg } from '@resvg/resvg-js';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { jpegsIn, readSheets } from '../../support/pdf-cards.ts';
import { box, drawing } from '../../support/pictures.ts';
import { pixelsOf, renderPdf } from '../../support/render-pdf.ts';
import { axeViolations } from '../support/axe.ts';
import { addWords, button, choose, enter, field } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';

const pick = (page, name) => page.getByRole('radio', { name, exact: true }).check();

async function save(extension, page, label) {
  await button(page, label).click();
  return (await extension.download()).bytes;
}

/** How many closed outlines each piece of art has, by its name: one for an F, two for an A or R, three for a B. */
async function outlineCounts(bytes) {
  const objects = (await PDFDocument.load(bytes)).getPage(0).node.Resources().lookup(PDFName.of('XObject'));
  const count = (name) => strFromU8(decodePDFRawStream(objects.lookup(name)).decode()).match(/^h$/gm).length;
  return Object.fromEntries(objects.keys().map((name) => [`${name}`, count(name)]));
}

function hasColour({ data }, colour) {
  const wanted = Buffer.from(`${colour.slice(1)}ff`, 'hex').readUInt32LE();
  return new Uint32Array(data.buffer).includes(wanted);
}

test('in a two-pile PDF every pair across the piles shares one meaning, in colours that PNG and SVG have too', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  const meanings = Array.from({ length: 13 }, (_, at) => at + 1);
  await addWords(
    page,
    meanings.map((count) => `${'F'.repeat(count)}\t${'R'.repeat(count)}`),
  );
  await pick(page, 'Two piles');
  await page.getByText('More print options').click();
  await page.getByRole('checkbox', { name: 'Card backs' }).check();
  await enter(page, 'PNG resolution', 150);

  const bytes = await save(extension, page, 'Save PDF');
  const outlines = await outlineCounts(bytes);
  const sheets = await readSheets(bytes);
  const cards = sheets
    .flatMap(({ cards }) => cards)
    .map(({ symbols }) => {
      const counts = symbols.map(({ name }) => outlines[name]);
      const pile = { 2: 'A', 3: 'B' }[counts.pop()];
      return {
        pile,
        meanings: counts.map((count) => (pile === 'A' ? count : count / 2)),
        words: symbols.slice(0, -1),
      };
    });
  const [pileA, pileB] = ['A', 'B'].map((letter) => cards.filter(({ pile }) => pile === letter));
  expect([pileA.length, pileB.length]).toEqual([7, 6]);
  for (const one of pileA) {
    for (const other of pileB) {
      expect(one.meanings.filter((meaning) => other.meanings.includes(meaning))).toHaveLength(1);
      expect(one.words.filter(({ name }) => other.words.some((word) => word.name === name))).toEqual([]);
    }
  }
  const [backs] = await renderPdf(bytes, 50, [2]);
  // The rim of each back shows its ground.
  const isWarm = sheets[0].cards.map(({ x, y }) => {
    const [red, , blue] = backs.colourAt(210 - x, y + 41);
    return red > blue;
  });
  expect(isWarm).toEqual(cards.slice(0, 6).map(({ pile }) => pile === 'B'));

  const words = cards.flatMap((card) => card.words);
  expect(new Set(words.map(({ name, colour }) => name + colour)).size).toBeGreaterThan(0.9 * words.length);
  const pictures = unzipSync(await save(extension, page, 'Save PNG zip'));
  for (const [at, card] of cards.slice(0, 4).entries()) {
    const picture = await pixelsOf(pictures[`card-0${at + 1}.png`]);
    expect(card.words.filter(({ colour }) => !hasColour(picture, colour))).toEqual([]);
  }
  expect((await PDFDocument.load(await save(extension, page, 'Save word list'))).getPageCount()).toBe(1);

  await pick(page, 'Cutting machine');
  await pick(page, 'Other (SVG)');
  const svgs = Object.entries(unzipSync(await save(extension, page, 'Save SVG')));
  const fronts = svgs.filter(([name]) => !name.includes('backs')).map(([, svg]) => strFromU8(svg));
  const fills = fronts.flatMap((svg) =>
    [...svg.matchAll(/<use [^>]*fill="(#\w+)"/g)].map(([, fill]) => fill),
  );
  expect(fills.filter((_, at) => at % 5 < 4)).toEqual(words.map(({ colour }) => colour));
  const sheet = await pixelsOf(
    new Resvg(fronts[0], { fitTo: { mode: 'width', value: 1200 } }).render().asPng(),
  );
  expect(cards[0].words.filter(({ colour }) => !hasColour(sheet, colour))).toEqual([]);
});

test('a print service gets a card typed in inches, with bleed, a picture on the back and the extra cards', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards', width: 320 });
  await addWords(page, ['שלום!', 'A', 'B', 'C', 'D', 'E', 'F']);
  await pick(page, 'Rectangle');
  await page.getByText('More: card size').click();
  await field(page, 'Unit').selectOption('inch');
  await enter(page, 'Width', 2.5);
  await enter(page, 'Height', 3.5);
  await pick(page, 'Print service');
  await page.getByText('More print options').click();
  await page.getByText('Each PNG is 825 × 1125 pixels').waitFor();
  await pick(page, 'Picture');
  await choose(page, 'Choose a picture', {
    name: 'notes.png',
    mimeType: 'image/png',
    buffer: Buffer.from('no picture'),
  });
  await page.locator('.print-present').getByRole('alert').waitFor();
  const halves = drawing(900, 300, 'blue', (context) => box(context, 'lime', 0, 0, 450, 300));
  await choose(page, 'Choose a picture', {
    name: 'back.png',
    mimeType: 'image/png',
    buffer: halves.encodeSync('png'),
  });
  await field(page, 'Part of the picture').fill('0');
  expect(await axeViolations(page)).toEqual([]);

  const pdf = await PDFDocument.load(await save(extension, page, 'Save PDF'));
  const [photo] = jpegsIn(pdf);
  const { at, width } = await pixelsOf(photo.contents);
  const rough = (share) => at(share * width, 10).map((channel) => Math.round(channel / 255));
  expect([0.1, 0.4, 0.9].map(rough), 'only what the backs show is in the file').toEqual([
    [0, 1, 0, 1],
    [1, 1, 1, 1],
    [1, 1, 1, 1],
  ]);
  // Seven cards, a title, six of rules and an index, each with its back.
  expect(pdf.getPages().map((one) => one.getSize())).toEqual(Array(30).fill({ width: 198, height: 270 }));
  await page.getByText('15 cards to order').first().waitFor();

  await field(page, 'Make it a present').uncheck();
  await enter(page, 'PNG resolution', 700);
  await enter(page, 'Number of cards', 3);
  const files = unzipSync(await save(extension, page, 'Save PNG zip'));
  const [front, back] = await Promise.all(
    ['card-1', 'backs/back'].map((name) => pixelsOf(files[`${name}.png`])),
  );
  expect([front.width, front.height]).toEqual([1925, 2625]);
  const edge = Array.from({ length: 200 }, (_, x) => `${front.at(x, 1300)}`.replace('255,255,255,255', ''));
  expect(edge.slice(0, 165).join('')).toBe('');
  // The last row lies in a second band.
  for (const [x, y] of [
    [0, 0],
    [1924, 2624],
  ]) {
    expect(back.at(x, y).map((channel) => Math.round(channel / 255))).toEqual([0, 1, 0, 1]);
  }
  const leftOnDisk = () =>
    page.evaluate(async () =>
      Array.fromAsync((await (await navigator.storage.getDirectory()).getDirectoryHandle('exports')).keys()),
    );
  await expect.poll(leftOnDisk).toEqual([]);
});

test('Silhouette gets whole pages, and cut lines that lie on the cards in them', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  await enter(page, 'Symbols per card', 3);
  await pick(page, 'Cutting machine');
  await pick(page, 'Silhouette');
  await enter(page, 'PNG resolution', 127);
  const files = unzipSync(await save(extension, page, 'Save for Silhouette'));
  const [dxf, ...pictures] = Object.keys(files);
  expect(pictures).toEqual(['sheet-1.png', 'sheet-2.png']);
  const circles = [
    ...strFromU8(files[dxf]).matchAll(/CIRCLE\s+8\s+Cut\s+10\s+(\S+)\s+20\s+(\S+)\s+40\s+42.5\s/g),
  ];
  expect(circles).toHaveLength(5);
  // Five pixels a millimetre. A card and its bleed reach 43.5 mm from its centre.
  const sheet = await pixelsOf(files['sheet-1.png']);
  for (const [, x, y] of circles) {
    const alphaAt = (right) => sheet.at(5 * (Number(x) + right), 5 * (297 - y))[3];
    expect([-43.9, -43, 43, 43.9].map(alphaAt)).toEqual([0, 255, 255, 0]);
  }
});
