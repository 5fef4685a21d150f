import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { cropBox, moveCrop, zoomCrop } from '../../../../engine/cards/pictures/crop.ts';
import { printedSizes, sharpUpTo } from '../../../../engine/cards/symbols/sharpness.ts';
import { symbolSchema } from '../../../../engine/cards/symbols/symbol.ts';
import { picture } from '../symbols/support.ts';

const size = { width: 400, height: 200 };
const centred = { x: 0.5, y: 0.5, zoom: 1 };

describe('a round crop', () => {
  it('spans the shorter side, and half of it at zoom 2', () => {
    expect(cropBox(size, centred)).toEqual({ x: 100, y: 0, width: 200, height: 200 });
    expect(cropBox(size, zoomCrop(size, centred, 2))).toEqual({ x: 150, y: 50, width: 100, height: 100 });
  });

  it('moves by shares of its diameter, and stops at the edge', () => {
    expect(cropBox(size, moveCrop(size, centred, 0.25, 0.25))).toMatchObject({ x: 150, y: 0 });
    expect(cropBox(size, moveCrop(size, centred, -9, 0))).toMatchObject({ x: 0, y: 0 });
  });

  it('stays inside the picture and can be stored, after any drags and zooms', () => {
    const side = fc.integer({ min: 1, max: 2048 });
    const amount = (most) => fc.double({ min: -most, max: most, noNaN: true });
    const gestures = fc.array(fc.tuple(amount(3), amount(3), amount(20)));
    const property = fc.property(side, side, gestures, (width, height, steps) => {
      const size = { width, height };
      const crop = steps.reduce(
        (at, [x, y, zoom]) => zoomCrop(size, moveCrop(size, at, x, y), zoom),
        centred,
      );
      const box = cropBox(size, crop);
      expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThan(
        -1e-9,
      );
      v.parse(symbolSchema, picture('a.png', { ...size, crop }));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('sharpness', () => {
  it('allows an inch for each 150 pixels that the symbol shows', () => {
    const photo = picture('a.jpg', { width: 900, height: 600, cutoutSide: 900, treatment: 'round' });
    expect(sharpUpTo(photo)).toBeCloseTo(4 * 25.4);
    expect(sharpUpTo({ ...photo, crop: { ...centred, zoom: 4 } })).toBeCloseTo(25.4);
    expect(sharpUpTo({ ...photo, treatment: 'cutout' })).toBeCloseTo(6 * 25.4);
  });

  it('finds the least and the greatest size at which each symbol prints', () => {
    const placements = [32, 8, 16].map((mm) => ({ symbol: 3, scale: mm / 256 }));
    expect([...printedSizes(placements)]).toEqual([[3, { least: 8, most: 32 }]]);
  });
});
