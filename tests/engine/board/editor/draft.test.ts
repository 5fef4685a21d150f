import { expect, test } from 'vitest';
import { PRESETS, STELLA_SORA } from '../../../../assets/games/presets.ts';
import { playable } from '../../../../engine/board/editor/check-design.ts';
import { designOf, gameOf, untouchedRound } from '../../../../engine/board/editor/design.ts';
import { applyEdit, blankDesign, draftOf } from '../../../../engine/board/editor/draft.ts';
import { findCopy, freeName } from '../../../../engine/board/editor/saved-boards.ts';
import { solve } from '../../../../engine/board/odds/solve.ts';
import { rectangle } from '../odds/positions.ts';
import { refusalOf, SAMPLE } from './support.ts';

const blank = draftOf(blankDesign('Mine'));
const after = (draft, ...edits) => edits.reduce(applyEdit, draft);
const resize = (columns, rows) => ({ type: 'resize', size: { columns, rows } });

test('a board typed in as 9×5 with three 2×2, two 2×3 and one 2×4 has odds that sum to 32', () => {
  const kinds = [2, 3, 4].flatMap((height, kind) => [
    { type: 'draw', kind, cells: rectangle(3, 1), on: false },
    { type: 'draw', kind, cells: rectangle(2, height), on: true },
    { type: 'count', kind, count: 3 - kind },
  ]);
  const { design } = after(blank, resize(9, 5), { type: 'addKind' }, ...kinds);
  const { probability } = solve(untouchedRound(playable(design), 0));
  expect(probability.reduce((sum, chance) => sum + chance)).toBeCloseTo(32, 9);
});

test('resizing keeps a full board full, and a painted one as it was painted', () => {
  expect(after(blank, resize(8, 2)).design.cells).toEqual(rectangle(8, 2));
  const holed = after(blank, { type: 'paint', cells: [[0, 0]], on: false }, resize(8, 2));
  expect(holed.design.cells).toEqual(rectangle(6, 2).slice(1));
});

test('Stella Sora opens in 7 columns of 4, and saves with its tiles in the same order', () => {
  const { area, design } = draftOf(designOf(STELLA_SORA));
  expect(area).toMatchObject({ columns: 7, rows: 4 });
  expect(playable(design).cells).toEqual(STELLA_SORA.cells.map(([q, r]) => [q + 3, r + 2]));
});

test('changing the tile shape and back changes nothing', () => {
  const start = after(blank, { type: 'paint', cells: rectangle(3, 2), on: false });
  expect(after(start, ...['flat', 'pointy', 'square'].map((look) => ({ type: 'look', look })))).toEqual(
    start,
  );
});

test('editing one round leaves the others alone', () => {
  const blueArchive = PRESETS.find(({ rounds }) => rounds);
  const { design } = after(draftOf(designOf(blueArchive), 98), {
    type: 'count',
    kind: 2,
    count: 1,
  });
  const counts = ({ rounds }) => rounds.map((kinds) => kinds.map(({ count }) => count));
  expect(counts(gameOf(design, 'copy'))).toEqual(counts(blueArchive).with(-1, [2, 2, 1]));
});

test.each([
  ['kinds', Array(11).fill({ type: 'addKind' })],
  ['shapeTiles', [{ type: 'draw', kind: 0, cells: rectangle(13, 2), on: true }]],
  ['hits', [{ type: 'hits', grade: 'hard', hits: 10 }]],
])('an edit past the limit on %s is refused', (limit, edits) => {
  const atLimit = after(blank, ...edits.slice(0, -1));
  expect(refusalOf(() => applyEdit(atLimit, edits.at(-1))).details.limit).toBe(limit);
});

test.each([
  ['tiles', resize(21, 20), resize(20, 20)],
  ['treasures', { type: 'count', kind: 0, count: 40 }, { type: 'count', kind: 1, count: 0 }],
])(
  'a number typed past the limit on %s is kept, and cannot be saved until it fits',
  (limit, edit, remedy) => {
    const past = after(blank, resize(20, 20), edit, { type: 'rules', rules: { name: 'Large' } });
    expect(refusalOf(() => playable(past.design)).details.limit).toBe(limit);
    expect(playable(after(past, remedy).design).name).toBe('Large');
  },
);

test('two corners give a rectangle, in place of the shape', () => {
  const { design } = after(blank, {
    type: 'span',
    kind: 1,
    corners: [
      [3, 2],
      [1, 1],
    ],
  });
  expect(playable(design).rounds[0][1].shape).toEqual(rectangle(3, 2));
});

test('a round takes a copy of another, and then changes alone', () => {
  const count = (amount) => ({ type: 'count', kind: 0, count: amount });
  const add = { type: 'addRound' };
  const { design } = after(
    blank,
    add,
    count(2),
    add,
    { type: 'copyRound', from: 0 },
    { type: 'removeKind', kind: 1 },
  );
  expect(design.rounds.map((kinds) => kinds.map((kind) => kind.count))).toEqual([[1, 1], [2, 1], [1]]);
});

test('a name that is taken gets the first free number', () => {
  const taken = ['Cave', 'Cave (2)'];
  expect(['Beach', 'Cave', 'Cave (2)'].map((name) => freeName(name, taken))).toEqual([
    'Beach',
    'Cave (3)',
    'Cave (3)',
  ]);
});

test('an earlier import is known again under its numbered name, but not once its rules differ', () => {
  const renamed = gameOf({ ...SAMPLE, name: `${SAMPLE.name} (2)` }, 'renamed');
  const edited = gameOf({ ...SAMPLE, mayTouch: false }, 'edited');
  expect(findCopy(SAMPLE, [edited, renamed])).toBe(renamed);
  expect(findCopy(SAMPLE, [edited])).toBeUndefined();
});
