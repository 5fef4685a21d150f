import { expect, test } from 'vitest';
import { PRESETS, STELLA_SORA } from '../../../assets/games/presets.ts';
import { tileByArrow } from '../../../components/board/play/heatmap/arrows.ts';
import { HEAT_INK, heatOf, rangeOf } from '../../../components/board/play/heatmap/heat.ts';
import { borderPath } from '../../../components/board/play/heatmap/paths.ts';
import { percentText } from '../../../components/board/play/heatmap/percent.ts';

function linearOf(colour) {
  return colour.match(/\d+/g).map((value) => {
    const share = value / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
}

/** WCAG 2's relative luminance. */
function luminance(colour) {
  const [red, green, blue] = linearOf(colour);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('0% and 100% are shown only when certain, and a sample says that it is one', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map((chance) => percentText(chance))).toEqual([
    '0%',
    '<1%',
    '50%',
    '>99%',
    '100%',
  ]);
  expect([0, 0.214].map((chance) => percentText(chance, false))).toEqual(['0%', '~21%']);
});

/** OKLab, from Björn Ottosson's definition. */
function oklab(colour) {
  const linear = linearOf(colour);
  const times = (matrix, vector) =>
    matrix.map((row) => row.reduce((sum, each, at) => sum + each * vector[at], 0));
  // biome-ignore format: one matrix a line
  const [toCones, toLab] = [
    [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]],
    [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]],
  ];
  return times(toLab, times(toCones, linear).map(Math.cbrt));
}

test.each([
  ['light', 0, -1],
  ['dark', 1, 1],
])('in %s, the scale rises in even steps of lightness, and its figures read well', (_, theme, direction) => {
  const ink = Number(HEAT_INK.match(/#\w+/g)[theme] === '#fff');
  const fills = Array.from({ length: 21 }, (_, step) => heatOf(step / 20).match(/rgb\(.*?\)/g)[theme]);
  for (const fill of fills.map(luminance)) {
    expect((Math.max(fill, ink) + 0.05) / (Math.min(fill, ink) + 0.05)).toBeGreaterThanOrEqual(4.5);
  }
  const colours = fills.map(oklab);
  const steps = colours.slice(1).map((colour, at) => colour.map((value, axis) => value - colours[at][axis]));
  expect(new Set(steps.map(([lightness]) => Math.sign(lightness)))).toEqual(new Set([direction]));
  const lengths = steps.map((step) => Math.hypot(...step));
  expect(Math.max(...lengths) / Math.min(...lengths)).toBeLessThan(1.5);
});

test('the scale spans the open chances, and is never empty', () => {
  expect(rangeOf([0, 0.27, 0.53, 1])).toEqual({ low: 0.25, high: 0.55 });
  expect([rangeOf([0.5, 0.5]), rangeOf([0, 1])]).toEqual(Array(2).fill({ low: 0, high: 1 }));
});

const BOARDS = [...PRESETS, { ...STELLA_SORA, name: 'pointy hexes', pointy: true }].map((game) => [
  game.name,
  game,
]);

test.each(BOARDS)('the arrow keys reach every tile of %s', (_, game) => {
  const reached = new Set([0]);
  for (const tile of reached) {
    for (const way of ['Left', 'Right', 'Up', 'Down']) reached.add(tileByArrow(game, tile, `Arrow${way}`));
  }
  expect(reached.size).toBe(game.cells.length);
});

test.each(['flat', 'pointy'])(
  'the border of a triangle of %s hexes has 12 sides wherever it lies',
  (look) => {
    for (const [q, r] of STELLA_SORA.cells) {
      expect(
        borderPath(look, [
          [q, r],
          [q + 1, r],
          [q, r + 1],
        ]).match(/M/g),
      ).toHaveLength(12);
    }
  },
);
