import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardArea, cardCorners, depthInCard, grownCard } from '../../../../engine/cards/layout/outline.ts';
import { countIndexCards, indexCells } from '../../../../engine/cards/print/faces/index-cards.ts';
import {
  appliedSettings,
  defaultPrintSettings,
  paperForLocale,
  withSetting,
} from '../../../../engine/cards/print/settings.ts';
import { countSheets } from '../../../../engine/cards/print/sheets/count.ts';
import { cutMarks } from '../../../../engine/cards/print/sheets/cut-marks.ts';
import { planSheet } from '../../../../engine/cards/print/sheets/plan-sheet.ts';

const settings = (paper, changes = {}) => ({ ...defaultPrintSettings(paper), ...changes });

test.each([
  ['95 mm circles, which fill A4’s 285 mm exactly', { shape: 'circle', width: 95 }, 'a4', 6],
  ['85 mm circles', { shape: 'circle', width: 85 }, 'a4', 6],
  ['95 mm circles staggered 2-1-2', { shape: 'circle', width: 95 }, 'letter', 5],
  ['70 mm circles in columns of 4-3-4', { shape: 'circle', width: 70 }, 'a4', 11],
  ['poker cards, 3 by 3', { shape: 'rectangle', width: 63, height: 88 }, 'a4', 9],
  ['poker cards on their side', { shape: 'rectangle', width: 88, height: 63 }, 'a4', 9],
  ['two upright cards beside four on their side', { shape: 'rectangle', width: 70, height: 120 }, 'a4', 6],
  ['a honeycomb of 4 columns of 5', { shape: 'hexagon', width: 52 }, 'a4', 20],
  ['a card wider than the paper', { shape: 'circle', width: 199 }, 'a4', 0],
])('fits %s', (_, card, paper, count) => {
  expect(planSheet(card, settings(paper)).slots).toHaveLength(count);
});

test('cut marks keep the rows straight', () => {
  expect(planSheet({ shape: 'circle', width: 70 }, settings('a4', { cutMarks: true })).slots).toHaveLength(8);
});

const cards = fc.record({
  shape: fc.constantFrom('circle', 'rectangle', 'hexagon'),
  width: fc.integer({ min: 40, max: 190 }),
  height: fc.integer({ min: 40, max: 190 }),
});

function cornersOnSheet(card, { x, y, turn }) {
  return cardCorners(card).map(([across, down]) =>
    turn === 90 ? [x - down, y + across] : [x + across, y + down],
  );
}

/** Two convex shapes are apart if some edge of one has all of the other outside it. */
function areApart(first, second) {
  const separates = (own, other) =>
    own.some(([x, y], index) => {
      const [nextX, nextY] = own[(index + 1) % own.length];
      return other.every(([px, py]) => (nextX - x) * (py - y) - (nextY - y) * (px - x) <= 1e-3);
    });
  return separates(first, second) || separates(second, first);
}

test('cards stay 6 mm inside the paper, clear of each other’s bleed and of the scale bar', () => {
  const options = fc.record({
    bleed: fc.constantFrom(0, 1, 3),
    scaleBar: fc.boolean(),
    cutMarks: fc.boolean(),
  });
  const property = fc.property(
    cards,
    fc.constantFrom('a4', 'a3', 'letter'),
    options,
    (card, name, changes) => {
      const { paper, slots, scaleBar } = planSheet(card, settings(name, changes));
      const right = scaleBar?.turn ? scaleBar.x - 3.5 : paper.width - 6;
      const bottom = scaleBar?.turn === 0 ? scaleBar.y - 3.5 : paper.height - 6;
      const margins = slots
        .flatMap((slot) => cornersOnSheet(card, slot))
        .map(([x, y]) => Math.min(x - 6, y - 6, right - x, bottom - y));
      expect(Math.min(...margins)).toBeGreaterThan(-1e-3);
      const bled = slots.map((slot) => cornersOnSheet(grownCard(card, changes.bleed), slot));
      return bled.every((one, index) => bled.slice(0, index).every((other) => areApart(one, other)));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('an index card has room for at least one symbol', () => {
  expect(countIndexCards({ shape: 'hexagon', width: 10 }, 7)).toBe(7);
});

test('index cells stay inside their card, apart, and cover more than half of it', () => {
  const usual = cards.filter(({ width, height }) => Math.max(width / height, height / width) < 1.6);
  const property = fc.property(usual, fc.integer({ min: 4, max: 40 }), (card, count) => {
    const cells = indexCells(card, count);
    expect(cells).toHaveLength(count);
    const depths = cells.map(({ x, y, width, height }) =>
      depthInCard(card, Math.abs(x) + width / 2, Math.abs(y) + height / 2),
    );
    expect(Math.min(...depths)).toBeGreaterThan(-1e-6);
    const boxes = cells.map((cell) => cornersOnSheet({ ...cell, shape: 'rectangle' }, cell));
    expect(boxes.every((one, index) => boxes.slice(0, index).every((other) => areApart(one, other)))).toBe(
      true,
    );
    expect(cells.reduce((sum, { width, height }) => sum + width * height, 0)).toBeGreaterThan(
      cardArea(card) / 2,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('trying another target loses none of the settings', () => {
  const home = settings('a4', { bleed: 1, cutMarks: true, backs: 'short-edge' });
  const service = withSetting(withSetting(home, 'target', 'service'), 'bleed', 4);
  expect(appliedSettings(service)).toMatchObject({
    bleed: 4,
    safeMargin: 3,
    cutMarks: false,
    outline: false,
  });
  expect(appliedSettings(withSetting(service, 'target', 'home'))).toMatchObject({
    bleed: 1,
    cutMarks: true,
    backs: 'short-edge',
  });
});

test.each([
  { shape: 'rectangle', width: 63, height: 88 },
  { shape: 'circle', width: 90 },
  { shape: 'hexagon', width: 88 },
])('no cut mark runs into the scale bar, where it would pass for a tick: $shape', (card) => {
  const { slots, scaleBar } = planSheet(card, settings('a4', { cutMarks: true, scaleBar: true, bleed: 2 }));
  const distances = cutMarks(card, slots, 2)
    .flat()
    .map(([x, y]) => (scaleBar.turn ? scaleBar.x - x : scaleBar.y - y));
  expect(Math.min(...distances)).toBeGreaterThan(3.4);
});

test('57 cards of 85 mm take 10 sheets of A4, and the extras take their own', () => {
  const size = { card: { shape: 'circle', width: 85 }, cards: 57, symbols: 57 };
  expect(countSheets(size, settings('a4', { backs: 'long-edge' }))).toEqual({ sheets: 10, cardsPerSheet: 6 });
  expect(countSheets(size, settings('a4', { indexCards: true, rules: 'sheet' })).sheets).toBe(12);
  expect(countSheets(size, settings('a4', { sets: 6 })).sheets).toBe(57);
  expect(countSheets({ ...size, card: { shape: 'circle', width: 250 } }, settings('a4'))).toBeNull();
});

test('the paper follows the region, not the language', () => {
  const tags = ['en-US', 'fr-CA', 'es_MX', 'zh-Hans-US', 'en-GB', 'ja', 'ca-ES', 'sv'];
  expect(tags.map(paperForLocale)).toEqual([...Array(4).fill('letter'), ...Array(4).fill('a4')]);
});
