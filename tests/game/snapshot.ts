// Paints the test game in Node, for tests that need no stream.
import { Canvas } from '@napi-rs/canvas';
import { cutFrame } from '../../services/board/reading/cut-frame.ts';
import { LOOKS } from './art.ts';
import { paint, trueAlignment } from './paint.ts';
import { STELLA_TILING } from './scenes.ts';

globalThis.OffscreenCanvas ??= Canvas;

export function snapshot({ look = 'meadow', tiling = STELLA_TILING, width = 640, ...scene }) {
  const canvas = new Canvas(width, (width * 9) / 16);
  paint(canvas.getContext('2d'), { ...scene, tiling, art: LOOKS[look] });
  return canvas;
}

/** The scene with its `frame`. */
export function shot(scene) {
  const { tiling = STELLA_TILING } = scene;
  const image = snapshot(scene);
  const picture = { image, width: image.width, height: image.height };
  return { ...scene, frame: cutFrame(picture, tiling, trueAlignment(tiling)) };
}
