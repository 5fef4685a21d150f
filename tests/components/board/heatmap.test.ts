import { expect, test } from 'vitest';
import { PRESETS, STELLA_SORA } from '../../../assets/games/presets.ts';
import { tileByArrow } from '../../../components/board/play/heatmap/arrows.ts';
import { heatOf, rangeOf } from '../../../components/board/play/heatmap/heat.ts';
import { borderPath } from '../../../components/board/play/heatmap/paths.ts';
import { percentText } from '../../../components/board/play/heatmap/percent.ts';

/** WCAG 2's relative luminance. */
function luminance(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map((value) => {
    const share = value / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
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

test.each([
  ['light', 0, -1],
  ['dark', 1, 1],
])('in %s, lightness alone orders the scale, and text on it reads well', (_, theme, direction) => {
  const shades = Array.from({ length: 101 }, (_, step) => {
    const { fill, ink } = heatOf(step / 100);
    return {
      fill: luminance(fill.match(/rgb\(.*?\)/g)[theme]),
      ink: Number(ink.match(/#\w+/g)[theme] === '#fff'),
    };
  });
  for (const [step, { fill, ink }] of shades.entries()) {
    expect((Math.max(fill, ink) + 0.05) / (Math.min(fill, ink) + 0.05)).toBeGreaterThanOrEqual(ink ? 5 : 9);
    if (step > 0) expect(Math.sign(fill - shades[step - 1].fill)).toBe(direction);
  }
});

test('the scale spans the open chances, and is never empty', () => {
  expect(rangeOf([0, 0.27, 0.53, 1])).toEqual({ low: 0.2, high: 0.6 });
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
