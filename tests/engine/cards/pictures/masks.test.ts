import { describe, expect, it } from 'vitest';
import { nextCutStep } from '../../../../engine/cards/pictures/cut.ts';
import { areAlike, LIKENESS_SIDE, likenessOf } from '../../../../engine/cards/pictures/likeness.ts';
import { findDrawing, whitenPaper } from '../../../../engine/cards/pictures/paper.ts';
import { alphaOf, distanceTo, planeOf } from '../../../../engine/cards/pictures/plane.ts';
import { subjectOf } from '../../../../engine/cards/pictures/subject.ts';
import { artworkKeyOf, pictureIdsOf } from '../../../../engine/cards/symbols/symbol.ts';
import { range } from '../../../../engine/shared/numbers.ts';
import { createRandom } from '../../../../engine/shared/random.ts';
import { box, disc, drawing, photo, pixelsOf, portrait, withGrain } from '../../../support/pictures.ts';
import { picture } from '../symbols/support.ts';

const at = ({ data, width }, x, y) => data[y * width + x];
const colourAt = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];

it('measures the same distances as trying every pixel does', () => {
  const random = createRandom(1);
  const shape = planeOf({ width: 31, height: 17 }, () => (random() < 0.02 ? 1 : 0));
  const inked = range(31 * 17).filter((pixel) => shape.data[pixel]);
  const between = (a, b) => Math.hypot((a % 31) - (b % 31), Math.floor(a / 31) - Math.floor(b / 31));
  distanceTo(shape).data.forEach((distance, pixel) => {
    expect(distance).toBeCloseTo(Math.min(...inked.map((other) => between(pixel, other))), 4);
  });
});

describe('a subject', () => {
  const scene = pixelsOf(drawing(320, 320, 'green', (context) => disc(context, 'orange', 160, 160, 100)));
  const answer = (paint) => alphaOf(pixelsOf(drawing(320, 320, null, paint)));

  it('loses specks and pinholes, and keeps a true gap and a second subject', () => {
    const { mask, isDoubtful } = subjectOf(
      scene,
      answer((context) => {
        disc(context, 'white', 160, 160, 100);
        disc(context, 'white', 20, 20, 8);
        disc(context, 'white', 280, 280, 30);
        context.clearRect(120, 120, 8, 8);
        context.clearRect(170, 150, 40, 40);
      }),
    );
    const kept = [at(mask, 20, 20), at(mask, 124, 124), at(mask, 190, 170), at(mask, 280, 280)];
    expect({ kept, isDoubtful }).toEqual({ kept: [0, 1, 0, 1], isDoubtful: false });
  });

  it.each([
    ['nothing', () => {}],
    ['everything', (context) => box(context, 'white', 0, 0, 320, 320)],
    ['a haze', (context) => disc(context, '#fff9', 160, 160, 100)],
  ])('is doubtful when the model sees %s', (_, paint) => {
    expect(subjectOf(scene, answer(paint)).isDoubtful).toBe(true);
  });
});

describe('a drawing', () => {
  const sketch = (paper, after = (_context) => {}) =>
    pixelsOf(
      withGrain(
        drawing(400, 300, paper, (context) => {
          context.strokeStyle = '#555';
          context.lineWidth = 2;
          context.strokeRect(100, 90, 120, 120);
          disc(context, '#f0b0b8', 300, 90, 25);
          after(context);
        }),
        6,
      ),
    );
  const shadow = (context) => {
    context.filter = 'blur(8px)';
    box(context, '#0005', -50, 150, 220, 250);
  };
  const table = (context) => {
    context.strokeStyle = '#642';
    context.lineWidth = 50;
    context.strokeRect(0, 0, 400, 300);
  };

  it.each([
    ['cream paper', sketch('#f3ebd0')],
    ['grey paper', sketch('#c8c8c8')],
    ['paper under a shadow', sketch('#e4dfd2', shadow)],
    ['a sheet on a table', sketch('#e4dfd2', table)],
  ])('is cut from %s with all its parts, and its paper turns white', (_, pixels) => {
    const { mask, isLikely } = findDrawing(pixels);
    const kept = [
      at(mask, 130, 180),
      at(mask, 300, 90),
      at(mask, 60, 240),
      at(mask, 8, 8),
      at(mask, 250, 150),
    ];
    expect({ kept: kept.map(Math.round), isLikely }).toEqual({ kept: [1, 1, 0, 0, 0], isLikely: true });
    whitenPaper(pixels);
    expect(Math.min(...colourAt(pixels, 130, 180))).toBeGreaterThan(245);
    expect(Math.max(...colourAt(pixels, 100, 120).slice(0, 3))).toBeLessThan(140);
  });

  it('is not seen in a photo, on blank paper, or in a thing before a wall', () => {
    const thing = drawing(400, 300, '#ddd', (context) => context.drawImage(photo(150, 200), 120, 50));
    for (const canvas of [photo(400, 300), portrait(400, 300), drawing(400, 300, '#eed'), thing]) {
      expect(findDrawing(pixelsOf(withGrain(canvas, 6)))?.isLikely).toBeFalsy();
    }
  });
});

it('tells two line drawings apart, though both shrink to nearly white', () => {
  const line = (y) =>
    likenessOf(
      pixelsOf(drawing(LIKENESS_SIDE, LIKENESS_SIDE, 'white', (c) => box(c, '#f6f6f6', 0, y, 20, 1))),
    );
  expect([areAlike(line(3), line(3)), areAlike(line(3), line(9))]).toEqual([true, false]);
});

describe('a picture symbol', () => {
  it('keeps the artwork keys that saved cards hold a checksum of', () => {
    expect(artworkKeyOf(picture('a'))).toBe('picture:id of a:cutout');
    expect(artworkKeyOf(picture('a', { treatment: 'round' }))).toBe('picture:id of a:0.5,0.5,1');
  });

  it('stays round about a doubtful subject, and keeps the mask', async () => {
    const waiting = picture('a', { width: 400, treatment: 'round', status: 'waiting', faces: [] });
    const cut = {
      mask: 'm',
      box: { x: 280, y: 30, width: 40, height: 40 },
      found: 'subject',
      isDoubtful: true,
    };
    const after = (await nextCutStep({ findCut: async () => cut }, waiting, {})).edit(waiting);
    expect(after).toMatchObject({
      treatment: 'round',
      status: 'doubtful',
      border: true,
      crop: { x: 0.75, y: 0.5 },
    });
    expect(pictureIdsOf(after)).toEqual(['id of a', 'm']);
  });
});
