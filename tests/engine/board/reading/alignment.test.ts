import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESETS } from '../../../../assets/games/presets.ts';
import {
  moveAlignment,
  scaleAlignment,
  tileAt,
  toScreen,
} from '../../../../engine/board/reading/alignment.ts';
import { anchorsOf, fitAlignment } from '../../../../engine/board/reading/fit-alignment.ts';
import { tilingOf } from '../../../../engine/board/reading/marks.ts';
import { centresOf } from '../../../../engine/board/reading/tiling.ts';
import { STELLA_TILING } from '../../../game/scenes.ts';

const PICTURE = { x: 40, y: 25, width: 1600, height: 900 };
const row = (tiles) => ({ look: 'square', cells: Array.from({ length: tiles }, (_, x) => [x, 0]) });
const TILINGS = [...PRESETS.map(tilingOf), { ...STELLA_TILING, look: 'pointy' }];
const drawn = (tiling, { x = 800, y = 400, size = 60, squash = 1 } = {}) =>
  centresOf(tiling).map((centre) => ({ x: x + size * centre.x, y: y + size * squash * centre.y }));
const clicksOn = (tiling, centres) => anchorsOf(tiling).map(({ tile }) => centres[tile]);
const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test('asks for tiles that words can point at', () => {
  expect(anchorsOf(STELLA_TILING)).toEqual([
    { tile: 0, name: 'topRow' },
    { tile: 15, name: 'rightColumn' },
    { tile: 12, name: 'leftColumn' },
  ]);
  expect(anchorsOf(row(4)).map(({ tile }) => tile)).toEqual([0, 3]);
  expect(anchorsOf(row(1))).toHaveLength(1);
});

test('three clicks find every tile of any board, wherever it lies and however it is squashed', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const placing = fc.record({
    x: between(0, 900),
    y: between(0, 500),
    size: between(15, 120),
    squash: between(0.6, 1.6),
  });
  fc.assert(
    fc.property(fc.constantFrom(...TILINGS), placing, (tiling, where) => {
      const centres = drawn(tiling, where);
      const alignment = fitAlignment(tiling, PICTURE, clicksOn(tiling, centres));
      expect(centresOf(tiling).map((centre) => toScreen(alignment, PICTURE, centre))).toEqual(
        centres.map(near),
      );
      expect(centres.map((centre) => tileAt(tiling, alignment, PICTURE, centre))).toEqual([
        ...centres.keys(),
      ]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a board of one row has square tiles', () => {
  const alignment = fitAlignment(row(4), PICTURE, clicksOn(row(4), drawn(row(4))));
  expect(toScreen(alignment, PICTURE, { x: 1, y: 1 })).toEqual(near({ x: 860, y: 460 }));
});

test.each([
  ['a neighbour of the last tile', [0, 15, 5]],
  ['the wrong end of the top row', [1, 15, 12]],
  ['left and right swapped', [0, 12, 15]],
  ['one tile three times', [0, 0, 0]],
])('refuses clicks on %s', (_, tiles) => {
  const centres = drawn(STELLA_TILING);
  expect(
    fitAlignment(
      STELLA_TILING,
      PICTURE,
      tiles.map((tile) => centres[tile]),
    ),
  ).toBeUndefined();
});

test('moves by pixels, scales about the middle tile, and has no tile outside the board', () => {
  const alignment = fitAlignment(STELLA_TILING, PICTURE, clicksOn(STELLA_TILING, drawn(STELLA_TILING)));
  const changed = scaleAlignment(STELLA_TILING, moveAlignment(alignment, PICTURE, { x: 5, y: -3 }), 1.5);
  expect(toScreen(changed, PICTURE, { x: 0, y: 0 })).toEqual(near({ x: 805, y: 397 }));
  expect(toScreen(changed, PICTURE, { x: 0, y: 1 })).toEqual(near({ x: 805, y: 487 }));
  expect(tileAt(STELLA_TILING, alignment, PICTURE, { x: 800, y: 400 - 95 })).toBeUndefined();
});
