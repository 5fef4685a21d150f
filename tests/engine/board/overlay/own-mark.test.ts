import { Canvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { toScreen } from '../../../../engine/board/reading/alignment.ts';
import { findGameBoards } from '../../../../engine/board/watching/game-boards.ts';
import { OWN_MARK, ownMarkAt } from '../../../../engine/board/watching/own-mark.ts';
import { trueAlignment } from '../../../game/paint.ts';
import { ARCHIVE_TILING, archiveScene } from '../../../game/scenes.ts';
import { pictureOf, snapshot } from '../../../game/snapshot.ts';

/** The boards found in a compressed picture of one, whose dot is drawn at `scale` pixels to a CSS pixel. */
async function boardsWithDot(scale) {
  const canvas = snapshot(archiveScene(1, 0));
  const { width, height } = canvas;
  const { x, y } = toScreen(
    trueAlignment(ARCHIVE_TILING),
    { x: 0, y: 0, width, height },
    ownMarkAt(ARCHIVE_TILING),
  );
  const context = canvas.getContext('2d');
  context.resetTransform();
  for (const [side, colour] of OWN_MARK.halves.entries()) {
    context.beginPath();
    context.arc(x, y, scale * OWN_MARK.radius, Math.PI / 2, -Math.PI / 2, side === 1);
    context.fillStyle = `rgb(${colour})`;
    context.fill();
  }
  const seen = new Canvas(width, height);
  seen.getContext('2d').drawImage(await loadImage(await canvas.encode('jpeg', 92)), 0, 0);
  return findGameBoards({ tiling: ARCHIVE_TILING, width, height, rgba: pictureOf(seen).data });
}

test('a board without the dot is a game’s', async () => {
  expect(await boardsWithDot(0)).toHaveLength(1);
});

test.each([0.6, 1, 2])('a board with the dot at %f times its size is Digspot’s own', async (scale) => {
  expect(await boardsWithDot(scale)).toEqual([]);
});
