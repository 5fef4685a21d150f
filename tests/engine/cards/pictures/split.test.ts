import { loadImage } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { findDrawing } from '../../../../engine/cards/pictures/paper.ts';
import { alphaOf } from '../../../../engine/cards/pictures/plane.ts';
import { anotherCut, partsOf, withSplit } from '../../../../engine/cards/pictures/split.ts';
import { identityOf } from '../../../../engine/cards/symbols/symbol.ts';
import { disc, drawing, fixture, pixelsOf } from '../../../support/pictures.ts';
import { picture, word } from '../symbols/support.ts';

const partAt = (parts, x, y) => parts.findIndex(({ data, width }) => data[y * width + x] === 1);
const discs = (...all) =>
  alphaOf(pixelsOf(drawing(300, 200, null, (context) => all.map((one) => disc(context, 'red', ...one)))));

it('finds the six drawings of a scanned sheet, in reading order', async () => {
  const scan = await loadImage(fixture('reported/scan-six-drawings.jpg'));
  const sheet = pixelsOf(drawing(400, 566, null, (context) => context.drawImage(scan, 0, 0, 400, 566)));
  const parts = partsOf(findDrawing(sheet).mask);
  expect(parts).toHaveLength(6);
  expect([110, 280, 450].flatMap((y) => [100, 300].map((x) => partAt(parts, x, y)))).toEqual([
    0, 1, 2, 3, 4, 5,
  ]);
});

it('gives a small piece to its nearest part, and finds no parts in one subject', () => {
  const parts = partsOf(discs([60, 100, 40], [220, 100, 50], [20, 20, 4]));
  expect([parts.length, partAt(parts, 20, 20), partAt(parts, 220, 100)]).toEqual([2, 0, 1]);
  expect(partsOf(discs([60, 100, 40], [20, 20, 4]))).toEqual([]);
});

it('puts the parts in the place of their picture, under its latest name', () => {
  const group = picture('a', { name: 'IMG' });
  const after = withSplit([word('x'), { ...group, name: 'Party' }, word('y')], group, [group, group]);
  expect(after.map(({ text, name }) => text ?? name)).toEqual(['x', 'Party 1', 'Party 2', 'y']);
  expect(new Set([group, ...after].map(identityOf)).size).toBe(5);
});

it('gives each further cut an identity, a name and a crop of its own', () => {
  const cuts = [picture('a', { name: 'Class' })];
  for (const from of [0, 1, 0]) cuts.push(anotherCut(cuts[from], cuts));
  expect(cuts.map(({ name }) => name)).toEqual(['Class', 'Class 2', 'Class 3', 'Class 4']);
  expect([new Set(cuts.map(identityOf)).size, new Set(cuts.map(({ crop }) => crop.x)).size]).toEqual([4, 4]);
});
