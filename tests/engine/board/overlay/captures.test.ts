import { expect, test } from 'vitest';
import { isSameView, showsOnlyOverlay } from '../../../../engine/board/overlay/captures.ts';
import { centrePixels, cutRegion } from '../../../../engine/board/reading/cut-board.ts';
import { ARCHIVE_TILING, anyScene } from '../../../game/scenes.ts';
import { shot } from '../../../game/snapshot.ts';

test('a board at another resolution is the same view, and one with something over it is not', () => {
  const scene = anyScene('meadow', 1);
  const { cutBoard } = shot(scene);
  expect(isSameView(cutBoard, shot({ ...scene, width: 1280 }).cutBoard)).toBe(true);
  const menu = { x: 0.3, y: 0.3, width: 0.3, height: 0.3 };
  expect(isSameView(cutBoard, shot({ ...scene, menu }).cutBoard)).toBe(false);
});

/** A black picture with a line around each of these tiles. */
function outlined(tiles, level = 255) {
  const { width, height } = cutRegion(ARCHIVE_TILING);
  const rgb = new Uint8Array(3 * width * height);
  for (const { x, y } of tiles.map((tile) => centrePixels(ARCHIVE_TILING)[tile])) {
    for (let along = -16; along <= 16; along++) {
      for (const side of [-16, 16]) {
        for (const pixel of [(y + side) * width + x + along, (y + along) * width + x + side])
          rgb.fill(level, 3 * pixel, 3 * pixel + 3);
      }
    }
  }
  return { width, height, rgb };
}

test('a few rings on nothing are the overlay’s, but a grid of plain tiles is a game, however faint', () => {
  expect(showsOnlyOverlay(outlined([0, 1, 22]), ARCHIVE_TILING, [])).toBe(true);
  expect(showsOnlyOverlay(outlined([...ARCHIVE_TILING.cells.keys()], 5), ARCHIVE_TILING, [])).toBe(false);
  expect(showsOnlyOverlay(shot(anyScene('archive', 1)).cutBoard, ARCHIVE_TILING, [])).toBe(false);
});
