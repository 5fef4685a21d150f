import { loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { assess, cutOut, keepWhole } from '../../../../engine/cards/pictures/treatment.ts';
import { box, disc, drawing, photo, pixelsOf, withGrain } from '../../../support/pictures.ts';

/** A black ring of radius 40 about (80, 60), with the background's colour inside. */
const ring = (background) =>
  drawing(200, 120, background, (context) => {
    disc(context, 'black', 80, 60, 40);
    disc(context, background, 80, 60, 25);
  });

const colourAt = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
const RING_BOX = { x: 40, y: 20, width: 80, height: 80 };

describe('cutOut', () => {
  it.each([
    ['white', [255, 255, 255, 255]],
    ['lime', [0, 255, 0, 255]],
  ])('removes %s from the edge inward, keeps it inside, and trims', (background, inside) => {
    const { pixels, box } = cutOut(pixelsOf(ring(background)));
    expect(box).toEqual(RING_BOX);
    expect(colourAt(pixels, 42, 22)[3]).toBe(0);
    expect(colourAt(pixels, 80, 60)).toEqual(inside);
  });

  it('leaves a soft edge with no halo of the background', () => {
    const { pixels } = cutOut(
      pixelsOf(drawing(99, 99, 'lime', (context) => disc(context, 'red', 50, 50, 30))),
    );
    const all = Array.from({ length: 99 * 99 }, (_, at) => colourAt(pixels, at % 99, Math.floor(at / 99)));
    const soft = all.filter(([, , , alpha]) => alpha > 0 && alpha < 255);
    expect(soft.length).toBeGreaterThan(100);
    expect(Math.max(...soft.map(([, green]) => green))).toBeLessThan(255 / 4);
  });

  it('leaves none of the specks of a poor JPEG', async () => {
    const jpeg = await loadImage(ring('white').encodeSync('jpeg', 30));
    const { box } = cutOut(pixelsOf(drawing(200, 120, null, (context) => context.drawImage(jpeg, 0, 0))));
    for (const [key, value] of Object.entries(RING_BOX)) expect(Math.abs(box[key] - value)).toBeLessThan(5);
  });

  it('keeps a picture of one colour whole', () => {
    expect(cutOut(pixelsOf(drawing(9, 5, 'red'))).box).toEqual({ x: 0, y: 0, width: 9, height: 5 });
  });

  it('keeps a small dark dot apart from the rest, and white on a transparent background', () => {
    const dotted = ring('white');
    box(dotted.getContext('2d'), 'black', 190, 60, 2, 2);
    expect(cutOut(pixelsOf(dotted)).box.width).toBe(152);
    const cloud = drawing(100, 100, null, (context) => box(context, 'white', 10, 20, 30, 40));
    expect(cutOut(pixelsOf(cloud)).box).toEqual({ x: 10, y: 20, width: 30, height: 40 });
  });
});

describe('keepWhole', () => {
  it('trims a white border but not a coloured one', () => {
    expect(keepWhole(pixelsOf(ring('white'))).box).toEqual(RING_BOX);
    expect(keepWhole(pixelsOf(ring('red'))).box).toEqual({ x: 0, y: 0, width: 200, height: 120 });
  });
});

describe('assess', () => {
  const framed = drawing(400, 300, 'white', (context) => context.drawImage(photo(200, 100), 150, 50));
  const tricolour = drawing(300, 200, 'white', (context) => {
    box(context, 'blue', 0, 0, 100, 200);
    box(context, 'red', 200, 0, 100, 200);
  });
  const sky = drawing(300, 200, null, (context) => {
    const shade = context.createLinearGradient(0, 0, 0, 200);
    shade.addColorStop(0, '#5590d8');
    shade.addColorStop(1, '#6aa2e0');
    box(context, shade, 0, 0, 300, 200);
    disc(context, '#322', 150, 100, 20);
  });

  it.each([
    ['clip art on white', ring('white'), 'cutout'],
    ['clip art on a colour', ring('#fd8'), 'cutout'],
    [
      'clip art that touches every edge',
      drawing(99, 99, 'white', (c) => disc(c, 'red', 49, 49, 51)),
      'cutout',
    ],
    ['a photo', photo(300, 200), 'round'],
    ['a bird in a clear sky', withGrain(sky, 3), 'round'],
    ['a photo in a white frame', framed, 'round'],
    ['a panorama', photo(1000, 200), 'whole'],
    ['a flag', tricolour, 'whole'],
    ['a white logo on black', drawing(99, 99, 'black', (c) => disc(c, 'white', 50, 50, 30)), 'whole'],
  ])('treats %s', (_, canvas, treatment) => {
    expect(assess(pixelsOf(canvas)).treatment).toBe(treatment);
  });

  it.each([
    ['a photo', photo(300, 200)],
    ['a scanned drawing', withGrain(ring('#f4f2ee'), 8)],
  ])('lets %s wait for its cut', (_, canvas) => {
    expect(assess(pixelsOf(canvas))).toMatchObject({ status: 'waiting', border: true });
  });

  it('gives a border to clip art only where its outline would not show', () => {
    const cloud = drawing(100, 100, null, (context) => disc(context, 'white', 50, 50, 40));
    expect(assess(pixelsOf(cloud))).toMatchObject({ treatment: 'cutout', border: true });
    expect(assess(pixelsOf(ring('white'))).border).toBeUndefined();
  });

  it('centres the crop on the photo inside a frame', () => {
    expect(assess(pixelsOf(framed)).crop).toEqual({ x: 250 / 400, y: 100 / 300, zoom: 3 });
  });

  it.each([null, 'white'])('refuses a picture that is all %s', (background) => {
    const blank = pixelsOf(drawing(20, 20, background));
    expect(() => assess(blank)).toThrow(expect.objectContaining({ code: 'picture-blank' }));
  });
});
