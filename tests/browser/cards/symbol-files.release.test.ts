import { once } from 'node:events';
import { readFileSync, truncateSync } from 'node:fs';
import { createServer } from 'node:http';
import { strToU8, zipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import {
  box,
  disc,
  drawing,
  fixture,
  heicWithColours,
  photo,
  pngDeclaring,
  RINGS,
  turnedHeic,
  withOrientation,
} from '../../support/pictures.ts';
import { axeViolations } from '../support/axe.ts';
import { choose } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';
import { symbolsOn, writeFolder } from '../support/symbols.ts';

const [WHITE, RED, BLUE] = [0xffffff, 0xff0000, 0x0000ff];
const svg = (attributes, body) => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;
const dot = (colour) =>
  drawing(64, 64, null, (context) => disc(context, colour, 32, 32, 30)).encodeSync('png');

let folders = 0;

async function setUp(options?) {
  const extension = await launchForTest(options);
  const page = await extension.openPanel({ tab: 'cards' });
  const symbols = symbolsOn(page);
  const write = (files) => writeFolder(extension, `files-${folders++}`, files);
  return {
    extension,
    page,
    symbols,
    write,
    add: (files) => symbols.pick(write(files).paths),
    addShown: (files, label?) => symbols.pickAndAdd(write(files).paths, label),
  };
}

it('reads every format, whatever its extension, upright and without its background', async () => {
  const { symbols, add } = await setUp();
  const halves = drawing(400, 200, 'red', (context) => box(context, 'blue', 180, 0, 220, 200));
  const bar = (width, height) =>
    drawing(width, height, 'white', (context) => box(context, 'navy', 5, 5, width - 10, height - 10));
  const report = await add({
    ...Object.fromEntries(
      Object.keys(RINGS).map((name) => [`ring ${name}.${RINGS[name][0]}`, fixture(name)]),
    ),
    'UPPER.PNG': dot('red'),
    'really a png.jpg': dot('blue'),
    'no extension': dot('green'),
    'turned.jpg': withOrientation(halves.encodeSync('jpeg', 95), 6),
    'wide.png': bar(1000, 200).encodeSync('png'),
    'tall.png': bar(200, 1000).encodeSync('png'),
    'upright.jpg': Buffer.concat([turnedHeic(), Buffer.alloc(40, 'film')]),
    'vivid.heic': heicWithColours('nclx', [12, 13, 6, 0]),
    'no ending.png': drawing(64, 64, 'teal').encodeSync('png').subarray(0, -12),
    'sizeless.svg': svg('', '<rect x="900" y="700" width="800" height="400" fill="red"/>'),
    'from a page.svg': '<svg viewBox="0 0 8 8" width="100%"><rect width="1" height="2" fill="blue"/></svg>',
  });
  expect(report).toEqual({ text: 'Added 23 symbols.', skipped: {} });

  for (const [name, [, colour]] of Object.entries(RINGS)) {
    const ring = await symbols.artwork(`ring ${name}`);
    const seen = {
      // CMYK passes through a press profile in some browsers, which dulls it.
      colour: ring.shows(12, 50, colour, name === 'cmyk.jpg' ? 60 : 24),
      whiteInside: ring.shows(50, 50, WHITE),
      clearOutside: ring.isClear(3, 3) && ring.isClear(96, 96),
      trimmed: Math.min(ring.width, ring.height) > 90,
    };
    expect(seen, name).toEqual({ colour: true, whiteInside: true, clearOutside: true, trimmed: true });
  }
  expect((await symbols.artwork('really a png')).shows(50, 50, BLUE)).toBe(true);
  // #c06040 in Display P3, by the matrices of CSS Color 4.
  expect((await symbols.artwork('vivid')).shows(50, 50, 0xce5936, 6)).toBe(true);

  for (const name of ['turned', 'upright']) {
    const turned = await symbols.artwork(name);
    expect([turned.shows(50, 25, RED), turned.shows(50, 75, BLUE)], name).toEqual([true, true]);
  }
  const sizes = {
    turned: [50, 100],
    wide: [100, 19],
    tall: [19, 100],
    sizeless: [100, 50],
    'from a page': [50, 100],
  };
  for (const [name, size] of Object.entries(sizes)) {
    const { width, height } = await symbols.artwork(name);
    expect(Math.hypot(width - size[0], height - size[1]), name).toBeLessThan(2);
  }
});

it('names each file that it cannot read with the cause, and loads the rest', async () => {
  const { page, symbols, add, write } = await setUp();
  const garbled = fixture('plain.png').fill(7, 60, 600);
  const embedded = `<image href="data:image/png;base64,${pngDeclaring(30_000).toString('base64')}"/>`;
  const copies = Array.from(
    { length: 9 },
    (_, level) => `<g id="g${level + 1}">${`<use href="#g${level}"/>`.repeat(10)}</g>`,
  );
  const { paths } = write({
    'large.png': fixture('plain.png'),
    'a.png': dot('red'),
    'a copy.gif': dot('red'),
    'z.png': dot('blue'),
    'scan.tif': fixture('picture.tiff'),
    'garbled.heic': fixture('picture.heic').fill(7, 60, 200),
    'empty.png': '',
    'half.jpg': fixture('baseline.jpg').subarray(0, 900),
    'half.png': fixture('plain.png').subarray(0, 900),
    'half.svg': svg('', '<rect/>').slice(0, -4),
    'half.zip': zipSync({ 'b.png': dot('teal') }).subarray(0, 200),
    'garbled.png': garbled,
    'letter.png': 'Dear reader',
    'sheet.pdf': '%PDF-1.7',
    'huge.png': pngDeclaring(60_000),
    'huge inside.svg': svg('', `<image href="data:image/svg+xml,${encodeURIComponent(svg('', embedded))}"/>`),
    'endless.svg': svg('', `<rect id="g0" width="9" height="9"/>${copies.join('')}`),
  });
  truncateSync(paths[0], 51 * 2 ** 20);
  const { skipped } = await symbols.pick(paths);
  const causes = {
    'large.png': /50 MB/,
    'a.png': /has it already, as “a copy”/,
    'scan.tif': /TIFF/,
    'garbled.heic': /damaged|cut short/,
    'empty.png': /empty/,
    'half.jpg': /damaged/,
    'half.png': /damaged/,
    'sheet.pdf': /paste them here/,
    'half.svg': /damaged/,
    'half.zip': /cut short/,
    'garbled.png': /damaged/,
    'letter.png': /not a PNG/,
    'huge.png': /120 megapixels/,
    'huge inside.svg': /120 megapixels/,
    'endless.svg': /100,000 elements/,
  };
  expect(Object.keys(skipped).sort()).toEqual(Object.keys(causes).sort());
  for (const [file, cause] of Object.entries(causes)) expect(skipped[file], file).toMatch(cause);
  expect(await symbols.names()).toEqual(['a copy', 'z']);
  expect(await axeViolations(page)).toEqual([]);

  const zeros = zipSync({ 'zeros.png': new Uint8Array(2 ** 26) });
  const declaring = (size) => {
    const zip = Buffer.from(zeros);
    zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  };
  const bombs = await add({ 'honest.zip': declaring(4e9), 'lying.zip': declaring(1000) });
  expect(bombs.skipped).toEqual({
    'honest.zip': 'The file unpacks to more than the limit of 1,000 MB.',
    'zeros.png': 'The zip is damaged or cut short.',
  });
});

it('runs no script of an SVG and loads nothing that it links to', async () => {
  const requests = [];
  const server = createServer((request, response) => response.end(`${requests.push(request.url)}`));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  const { symbols, add, page } = await setUp();
  const script = `document.getElementById('r').setAttribute('fill', 'red'); fetch('${url}/script')`;
  const body = `<rect id="r" width="10" height="10" fill="blue"/>
    <script>${script}</script><script href="${url}/code.js"/>
    <style>@import url(${url}/style.css); text { font-family: f } @font-face { font-family: f; src: url(${url}/font) }</style>
    <text>a</text><use href="${url}/other.svg#a"/><image href="${url}/image.png" width="1" height="1" onerror="${script}"/>
    <foreignObject width="1" height="1"><iframe xmlns="http://www.w3.org/1999/xhtml" src="${url}/frame"/></foreignObject>`;
  const prologue = `<?xml-stylesheet href="${url}/sheet.css"?><!DOCTYPE svg SYSTEM "${url}/svg.dtd">`;
  await add({ 'active.svg': prologue + svg(`viewBox="-2 -2 14 14" onload="${script}"`, body) });
  expect((await symbols.artwork('active')).shows(50, 50, BLUE)).toBe(true);
  await page.goto(`${url}/listening`);
  expect(requests.filter((path) => path !== '/favicon.ico')).toEqual(['/listening']);
});

it('takes a folder, a zip, a drop and a paste, skips their junk, and names pictures from a list', async () => {
  const { extension, page, symbols, write, addShown } = await setUp();
  const junk = { '.DS_Store': strToU8('x'), 'Thumbs.db': strToU8('x'), '__MACOSX/._a.png': strToU8('x') };
  await symbols.view.getByText('More', { exact: true }).click();
  const picked = write({ ...junk, '10.png': dot('red'), '9.png': dot('tan'), 'inner/deep.png': dot('blue') });
  expect((await symbols.pick(picked.folder, 'Add a folder')).text).toBe('Added 3 symbols.');

  const dropped = write({ ...junk, 'inner/dropped.png': dot('green') });
  const loose = write({ 'loose.png': dot('gold') });
  expect((await symbols.drop([dropped.folder, ...loose.paths])).text).toBe('Added 2 symbols.');

  const zip = zipSync({
    ...junk,
    'set/猫.png': dot('grey'),
    'set/vector.svg': strToU8(svg('viewBox="0 0 2 2"', '<circle cx="1" cy="1" r="1"/>')),
    'set/names.csv': strToU8('ファイル名,名前\r\n猫,三毛\\nねこ\r\nvector.svg,<i>=1</i>\r\n'),
  });
  expect((await addShown({ 'SET.ZIP': zip })).text).toMatch(/^Added 2 symbols.\s+Named 2 pictures.$/);

  await page.evaluate(
    (bytes) => {
      const item = new ClipboardItem({
        'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }),
      });
      return navigator.clipboard.write([item]);
    },
    [...dot('purple')],
  );
  expect((await symbols.reportOn(() => page.keyboard.press('ControlOrMeta+v'))).text).toBe('Added 1 symbol.');

  const list = Buffer.from('\ufeffFILE\tName\r\n9\tNine\r\nabsent.png\tNobody\r\n', 'utf16le');
  const { text } = await addShown({ 'Unicode text.txt': list }, 'Names from a list');
  expect(text).toMatch(/^Named 1 picture.\s+In the list, but not in the deck: absent.png$/);

  const names = ['Nine', '10', 'deep', 'dropped', 'loose', '<i>=1</i>', '三毛\nねこ', 'image'];
  expect(await symbols.names()).toEqual(names);
  await extension.restart();
  const reopened = symbolsOn(await extension.openPanel({ tab: 'cards' }));
  await expect.poll(reopened.names).toEqual(names);
  expect((await reopened.artwork('deep')).shows(50, 50, BLUE)).toBe(true);
});

it('reads files as people have them', async () => {
  const dark = ['--force-dark-mode', '--blink-settings=preferredColorScheme=0'];
  const { page, symbols, add, addShown, write } = await setUp({ args: dark, colorScheme: null });
  const reported = (...names) => Object.fromEntries(names.map((name) => [name, fixture(`reported/${name}`)]));
  const list = (name) => readFileSync(`tests/fixtures/lists/${name}`);

  const drawn = await add(
    reported(
      'dark-mode.svg',
      'inkscape-flowed-text.svg',
      'inkscape-small-on-a4.svg',
      'stretched.svg',
      'undeclared-prefix.svg',
      'white-star-red-dot.png',
    ),
  );
  expect(drawn.text).toMatch(/^Added 6 symbols/);
  expect(drawn.skipped).toEqual({
    'inkscape-flowed-text.svg': expect.stringContaining('flowed text'),
    'undeclared-prefix.svg': expect.stringContaining('prefix “inkscape”'),
  });
  expect((await symbols.artwork('dark-mode')).shows(50, 50, 0x111122)).toBe(true);
  expect(await symbols.artwork('stretched')).toMatchObject({
    width: 100,
    height: expect.closeTo(33.5, -0.5),
  });
  expect((await symbols.artwork('white-star-red-dot')).darkSpan).toBeGreaterThan(90);
  await symbols.view.getByText(/^The smallest symbol/).waitFor();
  expect(await symbols.symbol('inkscape-small-on-a4').getAttribute('title')).not.toMatch(/pixels/);

  expect((await add(reported('clipart-with-licence.zip'))).text).toMatch(/^Added 1 symbol.\s+Passed over/);
  expect((await addShown(reported('same-name-two-folders.zip'))).text).toMatch(
    /^Added 2 symbols.\s+Named 2 pictures.$/,
  );
  expect((await symbols.names()).slice(-3)).toEqual(['sun', 'cat', 'bread']);

  await choose(page, 'Pictures', write({ 'old.zip': list('windows-german-cp850.zip') }).paths);
  await symbols.dialog.getByText('Bär.jpg, Löwe.jpg, Kühe.jpg').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await symbols.dialog.getByLabel('Encoding').selectOption('ibm866');
  await symbols.reportOn(() => symbols.dialog.getByRole('button', { name: /^Add/ }).click());
  expect((await symbols.names()).slice(-3)).toEqual(['BДr', 'KБhe', 'LФwe']);

  const twice = photo(600, 400);
  const photos = await add({
    ...reported('no-end-marker.jpg'),
    'one.jpg': twice.encodeSync('jpeg', 70),
    'one too.png': twice.encodeSync('png'),
    'other.jpg': photo(600, 400, 2).encodeSync('jpeg'),
  });
  expect(photos.text).toMatch(/^Added 4 symbols/);
  expect(photos.skipped).toEqual({ 'one.jpg': expect.stringContaining('looks the same as “one too”') });

  const { paths } = write({ 'deck.zip': readFileSync('tests/fixtures/formats/deck-v1.digspot') });
  await choose(page, 'Pictures', paths);
  await expect.poll(symbols.names).not.toContain('sun');
});

it('keeps the pictures that were read when the panel closes, as one step to undo', async () => {
  const { extension, page, write } = await setUp();
  const dots = Array.from({ length: 60 }, (_, at) => [`${at}.png`, dot(`hsl(${6 * at} 90% 40%)`)]);
  await choose(page, 'Pictures', write(Object.fromEntries(dots)).paths);
  await page.getByText(/^Reading file [2-5]\d of 60$/).waitFor();
  await page.close();
  const reopened = await extension.openPanel({ tab: 'cards' });
  const { names } = symbolsOn(reopened);
  await expect.poll(async () => (await names()).length).toBeGreaterThanOrEqual(10);
  await reopened.getByRole('button', { name: /^Undo/ }).click();
  await expect.poll(names).toEqual([]);
});
