import { expect, test } from 'vitest';
import { roomBeside, tilesUnder } from '../../../../engine/board/overlay/card-room.ts';
import { ARCHIVE_TILING } from '../../../game/scenes.ts';

const box = (x, y, width, height) => ({ x, y, width, height });
const VIEWPORT = { width: 1000, height: 800 };
const CARD = { width: 250, height: 170 };

test.each([
  ['to its right', box(300, 100, 400, 400), box(700, 0, 300, 800)],
  ['to its left', box(400, 100, 400, 400), box(0, 0, 400, 800)],
  ['below it', box(100, 180, 800, 300), box(0, 480, 1000, 320)],
  ['above it', box(100, 400, 800, 300), box(0, 0, 1000, 400)],
  ['anywhere, once it is scrolled away', box(100, -900, 800, 700), box(0, 0, 1000, 800)],
  ['nowhere', box(100, 50, 800, 700), undefined],
])('a board leaves the card room %s', (_, board, room) => {
  expect(roomBeside(board, VIEWPORT, CARD)).toEqual(room);
});

test('a card hides the tiles that it reaches into, but not one whose seam it only touches', () => {
  // Tiles of 100 px, nine to a row, from the picture's corner.
  const alignment = { x: 0.05, y: 0.05, scaleX: 0.1, scaleY: 0.1 };
  const under = (card) => tilesUnder([card], ARCHIVE_TILING, alignment, box(0, 0, 1000, 1000));
  expect(under(box(695, 0, 300, 130))).toEqual([7, 8, 16, 17]);
  expect(under(box(895, 0, 300, 500))).toEqual([]);
});
