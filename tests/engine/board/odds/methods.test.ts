// Every way of counting, listing and drawing layouts, against plain backtracking on seeded random positions.
import { expect, test } from 'vitest';
import { Backtracking } from '../../../../engine/board/odds/backtrack.ts';
import { detailedOdds } from '../../../../engine/board/odds/detailed-odds.ts';
import { drawLayouts, listLayouts } from '../../../../engine/board/odds/layouts.ts';
import { buildModel } from '../../../../engine/board/odds/model.ts';
import { Estimate } from '../../../../engine/board/odds/sample/estimate.ts';
import { PartialLayout } from '../../../../engine/board/odds/sample/partial-layout.ts';
import { scattering, tileByTile } from '../../../../engine/board/odds/sample/proposals.ts';
import { resampleLayouts } from '../../../../engine/board/odds/sample/sample.ts';
import { solve } from '../../../../engine/board/odds/solve.ts';
import { oddsOf } from '../../../../engine/board/odds/tally.ts';
import { parsePosition } from '../../../../engine/board/position/parse-position.ts';
import { createRandom } from '../../../../engine/shared/random.ts';
import { backtrack, emptyTiles, layoutKey, shares } from './backtracking.ts';
import { randomPosition, squares, worstError } from './positions.ts';

const cases = Array.from({ length: 500 }, (_, seed) => {
  const position = randomPosition(seed);
  return { seed, position, model: buildModel(parsePosition(position)), layouts: backtrack(position) };
});
const possible = cases.filter(({ layouts }) => layouts.length > 0);
const contradictory = cases.filter(({ layouts }) => layouts.length === 0);

test('the random positions include open ones, contradictions and every sort of find', () => {
  expect(possible.filter(({ layouts }) => layouts.length > 20).length).toBeGreaterThan(50);
  expect(contradictory.length).toBeGreaterThan(50);
  const finds = possible.flatMap(({ position }) => position.finds);
  expect(finds.filter((find) => find.complete).length).toBeGreaterThan(30);
  expect(finds.filter((find) => find.cells.length > 1).length).toBeGreaterThan(30);
});

test('the sweep gives the same counts, for each kind too', () => {
  for (const { seed, position, layouts } of cases) {
    expect(solve(position), `seed ${seed}`).toEqual({
      layouts: layouts.length,
      probability: shares(position, layouts),
      byTreasure: position.treasures.map((_, kind) => shares(position, layouts, kind)),
      exact: true,
      margin: 0,
    });
  }
});

test('the search that can be watched meets each layout once, and ends with the same counts', () => {
  for (const { seed, position, model, layouts } of cases) {
    const search = new Backtracking(model);
    const met = search.layouts > 0 ? [''] : [];
    for (let step = search.step(); step; step = search.step()) {
      if (step.event === 'counted') met.push(layoutKey(search.placed));
    }
    expect(met.sort(), `seed ${seed}`).toEqual(layouts.map(layoutKey).sort());
    expect(search.counts.map((count) => count / (search.layouts || 1))).toEqual(shares(position, layouts));
  }
});

test('listing gives each layout once, and declines when there are too many', () => {
  for (const { seed, model, layouts } of cases) {
    const listed = listLayouts(model, layouts.length);
    expect(listed.map(layoutKey).sort(), `seed ${seed}`).toEqual(layouts.map(layoutKey).sort());
    expect(listLayouts(model, layouts.length - 1)).toBeUndefined();
  }
});

test('the placements through a tile are those of some layout, likeliest first', () => {
  for (const { position, layouts } of possible) {
    const through = layouts.flat().filter(({ tiles }) => tiles.includes(0));
    const keys = through.map((placed) => layoutKey([placed]));
    const offered = detailedOdds(position).placements.filter(({ tiles }) => tiles.includes(0));
    expect(offered.map((placed) => layoutKey([placed])).sort()).toEqual([...new Set(keys)].sort());
    for (const [at, placed] of offered.entries()) {
      const uses = keys.filter((key) => key === layoutKey([placed])).length;
      expect(placed.probability).toBeCloseTo(uses / layouts.length, 12);
      expect(placed.probability).toBeLessThanOrEqual(offered[at - 1]?.probability ?? 1);
    }
  }
});

test('a conflict contradicts, and stops doing so without any one of its marks', () => {
  for (const { seed, position } of contradictory) {
    const { empty, finds: indices } = detailedOdds(position).conflict;
    const finds = indices.map((index) => position.finds[index]);
    expect(emptyTiles(position)).toEqual(expect.arrayContaining(empty));
    expect(backtrack(position, { empty, finds }), `seed ${seed}`).toEqual([]);
    const relaxed = [
      ...empty.map((_, at) => ({ empty: empty.toSpliced(at, 1), finds })),
      ...finds.map((_, at) => ({ empty, finds: finds.toSpliced(at, 1) })),
    ];
    for (const marks of relaxed) expect(backtrack(position, marks).length, `seed ${seed}`).toBeGreaterThan(0);
  }
});

test.each([
  ['scattering', scattering],
  ['tile by tile', tileByTile],
])('%s weighs its layouts without bias', (_, proposal) => {
  const ratios = possible.map(({ seed, position, model, layouts }) => {
    const [draft, estimate] = [new PartialLayout(model), new Estimate(model)];
    const propose = proposal(model, draft, createRandom(seed));
    for (let attempt = 0; attempt < 4000; attempt++) {
      draft.restart();
      estimate.add(draft, propose());
    }
    const odds = oddsOf({ forced: [], rest: model }, estimate.tally());
    expect(worstError(odds.probability, shares(position, layouts)), `seed ${seed}`).toBeLessThan(
      2 * odds.margin,
    );
    return odds.layouts / layouts.length;
  });
  expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeCloseTo(1, 2);
});

test.each([
  ['from a sweep', drawLayouts],
  ['from a sample', (...given) => resampleLayouts(...given, { usual: 1e8, most: 1e8 })],
])('layouts drawn %s are uniform', (_, draw) => {
  const position = squares(
    4,
    3,
    [
      [3, 1, 1],
      [2, 1, 2],
    ],
    { finds: [{ cells: [5] }] },
  );
  const tallies = new Map(backtrack(position).map((layout) => [layoutKey(layout), 0]));
  const [size, each] = [tallies.size, 100];
  for (const layout of draw(buildModel(parsePosition(position)), size * each, createRandom(1))) {
    tallies.set(layoutKey(layout), tallies.get(layoutKey(layout)) + 1);
  }
  const chiSquare = [...tallies.values()].reduce((sum, seen) => sum + (seen - each) ** 2 / each, 0);
  expect(tallies.size).toBe(size);
  expect(chiSquare / size).toBeLessThan(1.5);
});

test('a contradiction has no layouts to draw', () => {
  expect(drawLayouts(contradictory[0].model, 5, createRandom(1))).toEqual([]);
});
