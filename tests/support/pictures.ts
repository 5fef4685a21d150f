// Picture files for tests: the rings of tests/fixtures/pictures, and others that are drawn on demand.
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { createRandom } from '../../engine/shared/random.ts';

/** The format of each readable ring, and its colour as draw.sh gives it. */
export const RINGS = {
  'plain.png': ['png', 0xc02020],
  'deep.png': ['png', 0x20a020],
  'palette.png': ['png', 0x2020c0],
  'grey-interlaced.png': ['png', 0x505050],
  'baseline.jpg': ['jpeg', 0xc07010],
  'progressive.jpg': ['jpeg', 0x7020a0],
  'cmyk.jpg': ['jpeg', 0x0080c0],
  'lossy.webp': ['webp', 0xa01070],
  'lossless.webp': ['webp', 0x107070],
  'animated.gif': ['gif', 0x708010],
  'picture.avif': ['avif', 0x804020],
  'palette.bmp': ['bmp', 0x102060],
};

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/pictures/${name}`, import.meta.url));
}

/** A canvas after `paint`, transparent unless a `background` is given. */
export function drawing(width, height, background, paint?) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  if (background) box(context, background, 0, 0, width, height);
  paint?.(context);
  return canvas;
}

export function box(context, colour, ...place) {
  context.fillStyle = colour;
  context.fillRect(...place);
}

export function disc(context, colour, x, y, radius) {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

export function pixelsOf(canvas) {
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
}

/** Adds a camera's grain, of up to `strength` levels either way. */
export function withGrain(canvas, strength, seed = 1) {
  const random = createRandom(seed);
  const pixels = pixelsOf(canvas);
  for (let at = 0; at < pixels.data.length; at += 4) {
    const grain = (2 * random() - 1) * strength;
    for (let channel = 0; channel < 3; channel++) pixels.data[at + channel] += grain;
  }
  canvas.getContext('2d').putImageData(pixels, 0, 0);
  return canvas;
}

/** Stands for a photo: shaded, overlapping shapes out to every edge, under grain. */
export function photo(width, height, seed = 1) {
  const random = createRandom(seed);
  const colour = () => `hsl(${random() * 360} 55% ${25 + random() * 45}%)`;
  const scene = drawing(width, height, colour(), (context) => {
    for (let shape = 0; shape < 40; shape++) {
      const [x, y, radius] = [random() * width, random() * height, (0.1 + random() * 0.3) * height];
      const shade = context.createLinearGradient(x - radius, y, x + radius, y);
      shade.addColorStop(0, colour());
      shade.addColorStop(1, colour());
      disc(context, shade, x, y, radius);
    }
  });
  return withGrain(scene, 10, seed);
}

/** The JPEG with an EXIF segment that holds only its orientation. */
export function withOrientation(jpeg, orientation) {
  const segment = `ffe1 0022 457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from(segment.replaceAll(' ', ''), 'hex'),
    jpeg.subarray(2),
  ]);
}

/** A PNG of about a kilobyte whose header declares a square of `side` pixels. */
export function pngDeclaring(side) {
  const png = fixture('plain.png');
  png.writeUInt32BE(side, 16);
  png.writeUInt32BE(side, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

/** halves.heic, saying as an upright iPhone's does that it is to be turned a quarter clockwise. */
export function turnedHeic() {
  const heic = fixture('halves.heic');
  // The turn takes the place of a property that no decoder needs.
  heic.write('irot\x03', heic.indexOf('pixi'), 'latin1');
  return heic;
}

/** brick.heic with a colour box, whose content is `type` and then the 16-bit `words`. */
export function heicWithColours(type, words) {
  const heic = fixture('brick.heic');
  const box = Buffer.concat([
    Buffer.from(`....colr${type}`),
    Buffer.from(Uint16Array.from(words).buffer).swap16(),
  ]);
  box.writeUInt32BE(box.length);
  // The three boxes around it grow, and the pixels' offset in iloc moves.
  const lengths = ['meta', 'iprp', 'ipco'].map((tag) => heic.indexOf(tag) - 4);
  for (const at of [...lengths, heic.indexOf('iloc') + 16])
    heic.writeUInt32BE(heic.readUInt32BE(at) + box.length, at);
  const end = heic.indexOf('ipma') - 4;
  return Buffer.concat([heic.subarray(0, end), box, heic.subarray(end)]);
}

/** Stands for a photo with subjects: a shaded figure with a head and two ears at each place, before a soft meadow. */
export function portrait(width, height, { seed = 1, places = [0.5], colour = 'hsl(18 85% 52%)' } = {}) {
  const random = createRandom(seed);
  const meadow = drawing(8, 6, null, (context) => {
    for (let cell = 0; cell < 48; cell++) {
      box(context, `hsl(${90 + random() * 50} 40% ${28 + random() * 14}%)`, cell % 8, cell >> 3, 1, 1);
    }
  });
  const scene = drawing(width, height, null, (context) => {
    context.drawImage(meadow, 0, 0, width, height);
    for (const place of places) {
      for (const [right, down, radius] of [
        [0, 0.63, 0.2],
        [-0.1, 0.22, 0.055],
        [0.1, 0.22, 0.055],
        [0, 0.34, 0.13],
      ]) {
        const [x, y, r] = [place * width + right * height, down * height, radius * height];
        const shade = context.createRadialGradient(x - r / 3, y - r / 3, 0, x, y, 2.5 * r);
        shade.addColorStop(0, colour);
        shade.addColorStop(1, '#432');
        disc(context, shade, x, y, r);
      }
    }
  });
  return withGrain(scene, 6, seed);
}
