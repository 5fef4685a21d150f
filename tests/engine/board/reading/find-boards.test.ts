import { Canvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { edgePyramid } from '../../../../engine/board/reading/finding/edges.ts';
import { placeBoard } from '../../../../engine/board/reading/finding/place-board.ts';
import { DigspotError, findBoards } from '../../../../engine/index.ts';
import { range } from '../../../../engine/shared/numbers.ts';
import { createRandom } from '../../../../engine/shared/random.ts';
import { LOOKS } from '../../../game/art.ts';
import { anyScene, STELLA_TILING, teachingScenes } from '../../../game/scenes.ts';
import { labelledShot, pictureOf, snapshot } from '../../../game/snapshot.ts';

/** The furthest that a centre is off, in tiles. */
const errorOf = (found, { centres, pitch }) =>
  Math.max(...centres.map(([x, y], tile) => Math.hypot(found[tile][0] - x, found[tile][1] - y))) / pitch;

function expectFound(shot) {
  const boards = findBoards(shot.picture, shot.board);
  expect(boards).toHaveLength(1);
  expect(errorOf(boards[0], shot)).toBeLessThan(0.1);
}

test.each(Object.keys(LOOKS))('finds a board of %s, fresh and in play, small and large', (look) => {
  expectFound(labelledShot({ ...teachingScenes(look)[0], width: 352 }));
  expectFound(labelledShot({ ...anyScene(look, 102), width: 1280 }));
});

test('finds pointy hexes, and cells with any numbers', () => {
  const cells = STELLA_TILING.cells.map(([q, r]) => [q + 70_000, r - 50_000]);
  const shot = labelledShot({ ...anyScene('meadow', 21), tiling: { ...STELLA_TILING, look: 'pointy' } });
  expectFound({ ...shot, board: { ...shot.board, cells } });
});

test('finds both of two boards', () => {
  const [left, right] = [3, 4].map((seed) => anyScene('archive', seed));
  const canvas = new Canvas(1280, 360);
  canvas.getContext('2d').drawImage(snapshot(left), 0, 0);
  canvas.getContext('2d').drawImage(snapshot(right), 640, 0);
  const shot = labelledShot(left);
  const found = findBoards(pictureOf(canvas), shot.board).sort((one, other) => one[0][0] - other[0][0]);
  expect(found).toHaveLength(2);
  expect(errorOf(found[0], shot)).toBeLessThan(0.1);
  expect(
    errorOf(
      found[1].map(([x, y]) => [x - 640, y]),
      shot,
    ),
  ).toBeLessThan(0.1);
});

test.each([
  [8, 8, 1],
  [3, 8, 0],
  [10, 10, 0],
])('a grid of %d by %d holds %d boards of 8 by 8', (columns, rows, boards) => {
  const canvas = new Canvas(640, 480);
  const context = canvas.getContext('2d');
  context.fillStyle = '#cde';
  context.fillRect(0, 0, 640, 480);
  for (const at of range(columns * rows))
    context.strokeRect(60 + 34 * (at % columns), 60 + 34 * Math.floor(at / columns), 30, 30);
  const cells = range(64).map((at) => [at % 8, Math.floor(at / 8)]);
  expect(findBoards(pictureOf(canvas), { grid: 'square', cells })).toHaveLength(boards);
});

test('finds a dark board whose seams are hardly lighter', () => {
  const canvas = new Canvas(1280, 800);
  const context = canvas.getContext('2d');
  context.fillStyle = '#101018';
  context.fillRect(0, 0, 1280, 800);
  context.fillStyle = '#22203e';
  context.fillRect(398, 98, 353, 353);
  context.fillStyle = '#1e1c3a';
  for (const at of range(100)) context.fillRect(400 + 35 * (at % 10), 100 + 35 * Math.floor(at / 10), 34, 34);
  const cells = range(100).map((at) => [at % 10, Math.floor(at / 10)]);
  const centres = cells.map(([column, row]) => [417 + 35 * column, 117 + 35 * row]);
  expectFound({ picture: pictureOf(canvas), board: { grid: 'square', cells }, centres, pitch: 35 });
});

test('places a board from a guess that lies three tiles off', () => {
  const canvas = new Canvas(640, 480);
  const context = canvas.getContext('2d');
  context.fillStyle = '#cde';
  context.fillRect(0, 0, 640, 480);
  const cells = range(64).map((at) => [at % 8, Math.floor(at / 8)]);
  for (const [column, row] of cells) context.strokeRect(60 + 30 * column, 60 + 30 * row, 30, 30);
  const guess = { origin: { x: 165, y: 75 }, pitch: { x: 30, y: 30 } };
  const [map] = edgePyramid(pictureOf(canvas));
  expect(placeBoard(map, { look: 'square', cells }, guess).origin).toEqual({ x: 75, y: 75 });
});

test('leaves out the rows of labels of two boards that stand close together', () => {
  const canvas = new Canvas(1100, 560);
  const context = canvas.getContext('2d');
  context.fillStyle = '#8fc1e3';
  context.fillRect(0, 0, 1100, 560);
  context.fillStyle = '#000';
  for (const at of range(2 * 121)) {
    const [column, row] = [at % 11, Math.floor(at / 11) % 11];
    const [x, y] = [50 + 41 * (column + (at < 121 ? 0 : 12)), 50 + 41 * row];
    context.strokeRect(x, y, 41, 41);
    if (column * row === 0 && column + row > 0) context.fillRect(x + 14 + (at % 5), y + 12, 7, 17);
  }
  const cells = range(100).map((at) => [at % 10, Math.floor(at / 10)]);
  const corners = findBoards(pictureOf(canvas), { grid: 'square', cells }).map(([first]) =>
    String(first.map((pixel) => Math.floor((pixel - 50) / 41))),
  );
  expect(corners.sort()).toEqual(['1,1', '13,1']);
});

const random = createRandom(1);
test.each([
  ['one colour', () => {}],
  ['stripes', (context) => range(20).map((at) => context.fillRect(0, 20 * at, 640, 6))],
  [
    'scattered boxes',
    (context) =>
      range(200).map(() => context.strokeRect(640 * random(), 360 * random(), 60 * random(), 60 * random())),
  ],
  [
    'squared paper',
    (context) =>
      range(24 * 14).map((at) => context.strokeRect(28 * (at % 24), 28 * Math.floor(at / 24), 28, 28)),
  ],
])('finds nothing in a picture of %s', (_, draw) => {
  const canvas = new Canvas(640, 360);
  const context = canvas.getContext('2d');
  context.fillStyle = '#eee';
  context.fillRect(0, 0, 640, 360);
  context.fillStyle = '#333';
  draw(context);
  for (const look of ['stella', 'archive']) {
    expect(findBoards(pictureOf(canvas), labelledShot(anyScene(look, 1)).board)).toEqual([]);
  }
});

test('takes neither hexes for squares nor squares for hexes', () => {
  const [hexes, squares] = ['meadow', 'archive'].map((look) => labelledShot(teachingScenes(look)[0]));
  expect(findBoards(hexes.picture, squares.board)).toEqual([]);
  expect(findBoards(squares.picture, hexes.board)).toEqual([]);
});

test('finds nothing in a picture of one pixel, and refuses bad input', () => {
  const picture = { width: 1, height: 1, data: new Uint8ClampedArray(4) };
  const board = {
    grid: 'square',
    cells: [
      [0, 0],
      [1, 0],
    ],
  };
  expect(findBoards(picture, board)).toEqual([]);
  expect(() => findBoards({ ...picture, width: 2 }, board)).toThrow(DigspotError);
  expect(() => findBoards(picture, { ...board, cells: [] })).toThrow('at least one tile');
  expect(() => findBoards(picture, { ...board, cells: range(401).map((x) => [x, 0]) })).toThrow(
    'over the limit',
  );
});
