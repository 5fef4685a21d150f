import { describe, expect, it } from 'vitest';
import { heicColorSpace, inspectPicture, isMarkup } from '../../../../engine/cards/pictures/inspect.ts';
import { outcomeOf } from '../../../../engine/shared/errors.ts';
import { createRandom, randomBelow } from '../../../../engine/shared/random.ts';
import {
  drawing,
  fixture,
  heicWithColours,
  pngDeclaring,
  RINGS,
  withOrientation,
} from '../../../support/pictures.ts';

const fault = (code, details = {}) =>
  expect.objectContaining({ code, details: expect.objectContaining(details) });

/** The fixture after `edit`, which is given the place of `marker` in it. */
function edited(name, marker, edit) {
  const bytes = fixture(name);
  edit(bytes, bytes.indexOf(marker, 0, 'latin1'));
  return bytes;
}

describe('inspectPicture', () => {
  it.each(Object.entries(RINGS))('reads the format and size of %s', (name, [format]) => {
    expect(inspectPicture(fixture(name))).toEqual({ format, width: 120, height: 80 });
  });

  it('reads a WebP with transparency, and a JPEG with EXIF before it and a video after it', () => {
    const webp = drawing(300, 70, '#f008').encodeSync('webp', 50);
    expect(inspectPicture(webp)).toEqual({ format: 'webp', width: 300, height: 70 });
    const jpeg = Buffer.concat([withOrientation(fixture('baseline.jpg'), 6), Buffer.from('....ftypmp42')]);
    expect(inspectPicture(jpeg)).toEqual({ format: 'jpeg', width: 120, height: 80 });
  });

  it("tells an iPhone's Display P3 from sRGB, by number and by profile", () => {
    // An ICC profile's header, then a table of one tag, rXYZ at 144, and its value.
    const profile = (redX) => [
      ...Array(65).fill(0),
      1,
      0x7258,
      0x595a,
      0,
      144,
      0,
      20,
      0,
      0,
      0,
      0,
      0,
      redX * 2 ** 16,
    ];
    const spaceOf = (type, words) => heicColorSpace(heicWithColours(type, words));
    expect([spaceOf('nclx', [12, 13, 6, 0]), spaceOf('prof', profile(0.5151))]).toEqual([
      'display-p3',
      'display-p3',
    ]);
    expect([spaceOf('nclx', [1, 13, 6, 0]), spaceOf('prof', profile(0.4361))]).toEqual([
      undefined,
      undefined,
    ]);
  });

  it('reads the size of a HEIC, also with the film of a motion photo after it', () => {
    const heic = Buffer.concat([fixture('halves.heic'), Buffer.alloc(40, 'film')]);
    expect(inspectPicture(heic)).toEqual({ format: 'heic', width: 128, height: 64 });
  });

  it.each([
    ['PNG', pngDeclaring(11_000)],
    ['JPEG', edited('baseline.jpg', '\xff\xc0', (bytes, at) => bytes.fill(0xf0, at + 5, at + 9))],
    ['GIF', edited('animated.gif', 'GIF', (bytes) => bytes.fill(0xf0, 6, 10))],
    ['GIF frame', edited('animated.gif', ',\0\0\0\0', (bytes, at) => bytes.fill(0xf0, at + 5, at + 9))],
    ['BMP', edited('palette.bmp', 'BM', (bytes) => bytes.fill(0x70, 18, 26))],
    ['WebP', edited('lossy.webp', 'VP8 ', (bytes) => bytes.fill(0x3f, 26, 30))],
    ['AVIF', edited('picture.avif', 'ispe', (bytes, at) => bytes.fill(0x01, at + 8, at + 16))],
  ])('refuses a tiny %s that declares a huge size', (_, bytes) => {
    expect(() => inspectPicture(bytes)).toThrow(fault('over-limit', { limit: 'pictureMegapixels' }));
  });

  it('takes 120 megapixels, and refuses a byte over 50 MB', () => {
    expect(inspectPicture(pngDeclaring(10_954)).format).toBe('png');
    const large = new Uint8Array(50 * 2 ** 20 + 1);
    expect(() => inspectPicture(large)).toThrow(fault('over-limit', { limit: 'pictureMegabytes' }));
  });

  it.each([
    [fixture('picture.tiff'), fault('picture-unsupported', { format: 'TIFF' })],
    [Buffer.alloc(0), fault('picture-empty')],
    [pngDeclaring(0), fault('picture-damaged')],
    [fixture('baseline.jpg').subarray(0, 40), fault('picture-damaged')],
    [Buffer.from('Dear reader'), fault('picture-unknown')],
  ])('names the cause when it cannot read a file (%#)', (bytes, expected) => {
    expect(() => inspectPicture(bytes)).toThrow(expected);
  });

  it('tells markup by its first letter, in any encoding', () => {
    const svg = '\ufeff\r\n<svg/>';
    const wide = Buffer.from(svg, 'utf16le');
    expect([Buffer.from(svg), wide, Buffer.from(wide).swap16()].map(isMarkup)).toEqual([true, true, true]);
    expect(Object.keys(RINGS).map(fixture).filter(isMarkup)).toEqual([]);
  });

  it('gives a size within the limit or a named error, however a file is damaged', async () => {
    const random = createRandom(3);
    const files = Object.keys(RINGS).map(fixture);
    for (let run = 0; run < 1500; run++) {
      const bytes = Buffer.from(files[run % files.length]);
      for (let flip = 0; flip < 3; flip++) bytes[randomBelow(random, 300)] = randomBelow(random, 256);
      const { value, fault } = await outcomeOf(() => inspectPicture(bytes));
      if (fault) expect(fault.code).toMatch(/^picture-|^over-limit$/);
      else expect(value.width * value.height).toBeLessThanOrEqual(120e6);
    }
  });
});
