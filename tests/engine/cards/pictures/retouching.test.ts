import { loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { brighten, isDark } from '../../../../engine/cards/pictures/brightness.ts';
import { clearCheckerboard } from '../../../../engine/cards/pictures/checkerboard.ts';
import { inkBox } from '../../../../engine/cards/pictures/pixels.ts';
import { assess } from '../../../../engine/cards/pictures/treatment.ts';
import { box, disc, drawing, fixture, photo, pixelsOf } from '../../../support/pictures.ts';

const colourAt = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];

const withoutCheckerboard = (pixels) => (clearCheckerboard(pixels) ? pixels : undefined);

function squares(size, [light, dark], paint = (_context) => {}) {
  return pixelsOf(
    drawing(300, 200, light, (context) => {
      for (let x = 0; x * size < 300; x++) {
        for (let y = x % 2; y * size < 200; y += 2) box(context, dark, x * size, y * size, size, size);
      }
      paint(context);
    }),
  );
}

describe('drawn squares of transparency', () => {
  it.each(['fake-checkerboard-grey.png', 'fake-checkerboard-light.png', 'fake-checkerboard.jpg'])(
    'go from %s, and the white of the eye stays',
    async (name) => {
      const image = await loadImage(fixture(`reported/${name}`));
      const cutout = withoutCheckerboard(pixelsOf(drawing(800, 800, null, (c) => c.drawImage(image, 0, 0))));
      const { width, height } = inkBox(cutout);
      expect([width < 680, height < 340, assess(cutout).treatment]).toEqual([true, true, 'cutout']);
      expect(colourAt(cutout, 202, 362)[3]).toBe(255);
    },
  );

  it.each([
    [8, ['#fff', '#ccc']],
    [12.4, ['#fefefe', '#f0f0f0']],
    [25, ['#666', '#444']],
  ])('of %f pixels in %j go from a hole too', (size, greys) => {
    const cutout = withoutCheckerboard(
      squares(size, greys, (context) => {
        Object.assign(context, { strokeStyle: 'red', lineWidth: 20 }).strokeRect(90, 40, 120, 120);
      }),
    );
    expect(inkBox(cutout)).toEqual({ x: 80, y: 30, width: 140, height: 140 });
    expect(colourAt(cutout, 150, 100)[3]).toBe(0);
  });

  it('are not seen in a chessboard, a tablecloth, a photo, or in nothing else', () => {
    const piece = (context) => disc(context, 'blue', 150, 100, 40);
    const others = [
      squares(25, ['#fff', '#000'], piece),
      squares(10, ['#fff', '#fbb'], piece),
      pixelsOf(photo(300, 200)),
    ];
    for (const pixels of [...others, squares(10, ['#fff', '#ccc'])])
      expect(withoutCheckerboard(pixels)).toBeUndefined();
  });
});

describe('a photo', () => {
  const lit = (highlight) =>
    pixelsOf(drawing(100, 100, 'rgb(40 20 10)', (context) => box(context, highlight, 0, 0, 100, 20)));

  it('is dark when even its highlights are, and brightens without a change of hue', () => {
    const pixels = lit('rgb(90 90 90)');
    expect(isDark(pixels, pixels)).toBe(true);
    brighten(pixels);
    const [red, green] = colourAt(pixels, 50, 50);
    expect([isDark(pixels, pixels), red > 100, Math.round(red / green)]).toEqual([false, true, 2]);
  });

  it('of something dark in good light stays as it is', () => {
    expect(isDark(lit('black'), pixelsOf(drawing(9, 9, 'snow')))).toBe(false);
    const pixels = lit('rgb(220 220 220)');
    brighten(pixels);
    expect([isDark(pixels, pixels), colourAt(pixels, 50, 50)]).toEqual([false, [40, 20, 10, 255]]);
  });
});
