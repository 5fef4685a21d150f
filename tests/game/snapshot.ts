// Paints the test game in Node, for tests that need no stream.
import { Canvas } from '@napi-rs/canvas';
import { centresOf } from '../../engine/board/reading/tiling.ts';
import { cutOutBoard } from '../../services/board/reading/cut-out-board.ts';
import { LOOKS } from './art.ts';
import { paint, trueAlignment } from './paint.ts';
import { STELLA_TILING } from './scenes.ts';

globalThis.OffscreenCanvas ??= Canvas;

export function snapshot({ look = 'meadow', tiling = STELLA_TILING, width = 640, ...scene }) {
  const canvas = new Canvas(width, (width * 9) / 16);
  paint(canvas.getContext('2d'), { ...scene, tiling, art: LOOKS[look] });
  return canvas;
}

/** The scene with its `cutBoard`. */
export function shot(scene) {
  const { tiling = STELLA_TILING } = scene;
  const image = snapshot(scene);
  const picture = { image, width: image.width, height: image.height };
  return { ...scene, cutBoard: cutOutBoard(picture, tiling, trueAlignment(tiling)) };
}

export function pictureOf(canvas) {
  const { width, height, data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return { width, height, data };
}

/** The scene as `readBoard` takes an example, with the pixels between its centres as `pitch`. */
export function labelledShot(scene, canvas = snapshot(scene)) {
  const { tiling = STELLA_TILING } = scene;
  const { x, y, scaleX, scaleY } = trueAlignment(tiling);
  return {
    picture: pictureOf(canvas),
    board: {
      grid: tiling.look === 'square' ? 'square' : 'hex',
      cells: tiling.cells,
      pointy: tiling.look === 'pointy',
    },
    centres: centresOf(tiling).map((centre) => [
      (x + centre.x * scaleX) * canvas.width,
      (y + centre.y * scaleY) * canvas.height,
    ]),
    pitch: scaleY * canvas.height,
    tiles: scene.faces.map(String),
  };
}
