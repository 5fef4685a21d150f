import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { cardCorners, grownCard } from '../../../../engine/cards/layout/outline.ts';
import { bleedBox } from '../../../../engine/cards/print/faces/print-design.ts';
import { appliedSettings, defaultPrintSettings } from '../../../../engine/cards/print/settings.ts';
import { planSheet } from '../../../../engine/cards/print/sheets/plan-sheet.ts';
import { cricutFiles, silhouetteFiles } from '../../../../engine/cards/print/zip/machine-files.ts';
import { inPixels } from '../../../../engine/cards/print/zip/painted-files.ts';
import { svgFiles } from '../../../../engine/cards/print/zip/svg-files.ts';
import { blockArtwork, CIRCLE, designOf, pileDeck, SQUARE, settings } from './decks.ts';

const on = (machine, changes?) => ({
  target: 'cutter',
  cutter: { ...settings().cutter, machine },
  ...changes,
});
const sampleNames = (name) =>
  Object.keys(unzipSync(readFileSync(new URL(`../../../fixtures/formats/${name}`, import.meta.url))));
const sizeOnly = () =>
  async function* (_, pixels) {
    yield Object.assign(new Uint8Array(), pixels);
  };

/** A text as it is, and a picture as its size. */
async function collected(files) {
  const all = {};
  for await (const [name, content] of files)
    all[name] = typeof content === 'string' ? content : (await content.next()).value;
  return all;
}

function entitiesOf(dxf) {
  const lines = dxf.split('\r\n');
  const entities = [];
  for (let at = 0; at + 1 < lines.length; at += 2) {
    if (lines[at] === '0') entities.push({ kind: lines[at + 1] });
    else entities.at(-1)[lines[at]] = Number(lines[at + 1]);
  }
  return entities.filter(({ kind }) => ['LINE', 'ARC', 'CIRCLE'].includes(kind));
}

test('no card or bleed comes within 36 mm of a corner, where Silhouette’s marks are', () => {
  const cards = fc.record({
    shape: fc.constantFrom('circle', 'rectangle', 'hexagon'),
    width: fc.integer({ min: 40, max: 130 }),
    height: fc.integer({ min: 40, max: 130 }),
  });
  const property = fc.property(
    cards,
    fc.constantFrom('a4', 'letter'),
    fc.constantFrom('silhouette', 'svg'),
    (card, name, machine) => {
      const { paper, slots } = planSheet(card, appliedSettings(settings(on(machine, { paper: name }))));
      const edge = cardCorners(grownCard(card, 1)).flatMap(([x, y], at, all) => {
        const [toX, toY] = all[(at + 1) % all.length];
        return [0, 0.2, 0.4, 0.6, 0.8].map((share) => [x + (toX - x) * share, y + (toY - y) * share]);
      });
      const points = slots.flatMap(({ x, y, turn }) =>
        edge.map(([across, down]) => (turn ? [x - down, y + across] : [x + across, y + down])),
      );
      const fromCorner = ([x, y]) => Math.max(Math.min(x, paper.width - x), Math.min(y, paper.height - y));
      expect(slots.length).toBeGreaterThan(0);
      expect(Math.min(...points.map(fromCorner))).toBeGreaterThan(35.99);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('round cards reach between the corners: five of 85 mm fit on A4', () => {
  expect(planSheet(CIRCLE, appliedSettings(settings(on('silhouette')))).slots).toHaveLength(5);
});

test('Cricut gets sheets within 6.75 × 9.25 inches, whose cards lie apart and whose names tell their width', async () => {
  const design = designOf(
    pileDeck(SQUARE, 3),
    on('cricut', { paper: 'letter', backs: 'long-edge', dpi: 100 }),
  );
  const files = await collected(cricutFiles(design, sizeOnly));
  // Two by three squares of 60 mm, 3 mm apart, and then the seventh.
  expect(Object.entries(files).map(([name, { width, height }]) => [name, width, height])).toEqual([
    ['sheet-1_width-12.3cm-4.84in.png', 484, 732],
    ['sheet-1-backs_width-12.3cm-4.84in.png', 484, 732],
    ['sheet-2_width-6cm-2.36in.png', 236, 236],
    ['sheet-2-backs_width-6cm-2.36in.png', 236, 236],
  ]);
});

test.each([SQUARE, { shape: 'rectangle', width: 88, height: 50 }, { shape: 'hexagon', width: 70 }])(
  'Silhouette’s cut lines of a rounded %o join up, in the middle of the paper',
  async (card) => {
    const design = designOf(pileDeck(card, 3), on('silhouette', { cornerRadius: 5, dpi: 100 }));
    const [dxf, sheet] = Object.values(await collected(silhouetteFiles(design, sizeOnly)));
    expect([sheet.width, sheet.height]).toEqual([827, 1169]);
    const entities = entitiesOf(dxf);
    const lines = entities
      .filter(({ kind }) => kind === 'LINE')
      .flatMap((line) => [
        [line[10], line[20]],
        [line[11], line[21]],
      ]);
    const arcs = entities.filter(({ kind }) => kind === 'ARC');
    for (const arc of arcs) {
      expect((arc[51] - arc[50] + 360) % 360).toBeCloseTo(card.shape === 'hexagon' ? 60 : 90);
      for (const angle of [arc[50], arc[51]].map((degrees) => (degrees * Math.PI) / 180)) {
        const [x, y] = [arc[10] + 5 * Math.cos(angle), arc[20] + 5 * Math.sin(angle)];
        expect(Math.min(...lines.map((end) => Math.hypot(end[0] - x, end[1] - y)))).toBeLessThan(0.01);
      }
    }
    expect(arcs).toHaveLength(planSheet(card, design.settings).slots.length * cardCorners(card).length);
    const middle = (axis) =>
      (Math.min(...lines.map((end) => end[axis])) + Math.max(...lines.map((end) => end[axis]))) / 2;
    expect([middle(0), middle(1)]).toEqual([expect.closeTo(105), expect.closeTo(148.5)]);
  },
);

test.each([
  ['cricut', cricutFiles],
  ['silhouette', silhouetteFiles],
])('seven round cards with backs give the files of the %s sample', async (machine, filesOf) => {
  const design = designOf(pileDeck(CIRCLE, 3), on(machine, { backs: 'long-edge' }));
  expect(Object.keys(await collected(filesOf(design, sizeOnly)))).toEqual(sampleNames(`${machine}-1.zip`));
});

test('an SVG sheet has its true size, and the cut lines alone in their layer, inside the margin', async () => {
  const design = designOf(
    pileDeck({ ...SQUARE, width: 55 }, 3),
    on('svg', { backs: 'long-edge', cornerRadius: 4 }),
  );
  const files = await collected(svgFiles(design, blockArtwork));
  expect(Object.keys(files)).toEqual(sampleNames('sheets-1.zip'));
  const svg = files['sheet-1.svg'];
  expect(svg).toContain('width="210mm" height="297mm" viewBox="0 0 210 297"');
  const [art, cut] = svg.split('<g id="Cut" inkscape:groupmode="layer"');
  expect(cut.match(/<(?!g )\w+/g)).toEqual(Array(7).fill('<path'));
  expect(art).not.toMatch(/stroke="#(ff0000|8c8c8c)"/);
  const { x, y, width, height } = new Resvg(
    svg.replace(/ id="Print"/, ' display="none"').replace(/mm"/g, '"'),
  ).getBBox();
  expect(Math.min(x, y, 210 - x - width, 297 - y - height)).toBeGreaterThan(15.9);
  expect(files['sheet-1-backs.svg']).not.toContain('"Cut"');
});

test.each([
  ['a4', 'mm', 821, 1121],
  ['a4', 'inch', 825, 1125],
  ['letter', 'mm', 825, 1125],
])(
  'with %s paper and lengths in %s, a print service’s poker card has %d × %d pixels',
  (paper, unit, width, height) => {
    const applied = appliedSettings({ ...defaultPrintSettings(paper), target: 'service', unit });
    expect(inPixels(bleedBox({ shape: 'rectangle', width: 63.5, height: 88.9 }, applied), 300)).toEqual({
      width,
      height,
    });
  },
);
