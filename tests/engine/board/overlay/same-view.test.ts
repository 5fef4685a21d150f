import { expect, test } from 'vitest';
import { isSameView } from '../../../../engine/board/overlay/same-view.ts';
import { anyScene } from '../../../game/scenes.ts';
import { shot } from '../../../game/snapshot.ts';

test('a board at another resolution is the same view, and one with something over it is not', () => {
  const scene = anyScene('meadow', 1);
  const { frame } = shot(scene);
  expect(isSameView(frame, shot({ ...scene, width: 1280 }).frame)).toBe(true);
  const menu = { x: 0.3, y: 0.3, width: 0.3, height: 0.3 };
  expect(isSameView(frame, shot({ ...scene, menu }).frame)).toBe(false);
});
