import { clamp } from '../../shared/numbers.ts';

export interface PixelSize {
  readonly width: number;
  readonly height: number;
}

/** Rows of red, green, blue and alpha bytes, not premultiplied: the shape of an `ImageData`. */
export interface Pixels extends PixelSize {
  readonly data: Uint8ClampedArray;
}

export interface PixelBox extends PixelSize {
  readonly x: number;
  readonly y: number;
}

export type PicturePoint = readonly [x: number, y: number];

/** A decoded picture, of which any part can be had at any size. */
export interface Photo extends PixelSize {
  pixels(area: PixelBox, size: PixelSize): Pixels;
}

export type Colour = readonly [red: number, green: number, blue: number];

export const WHITE_PIXEL: Colour = [255, 255, 255];

/** Fainter pixels do not show in print. */
export const LEAST_ALPHA = 16;

/** The largest difference in any one channel between a pixel and a colour. */
export function colourDistance(data: Uint8ClampedArray, pixel: number, colour: Colour): number {
  const at = pixel * 4;
  return Math.max(
    Math.abs(data[at] - colour[0]),
    Math.abs(data[at + 1] - colour[1]),
    Math.abs(data[at + 2] - colour[2]),
  );
}

export function fullBox({ width, height }: PixelSize): PixelBox {
  return { x: 0, y: 0, width, height };
}

export function scaleBox({ x, y, width, height }: PixelBox, scale: number): PixelBox {
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

export function padBox({ x, y, width, height }: PixelBox, by: number): PixelBox {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function boxCentre({ x, y, width, height }: PixelBox): PicturePoint {
  return [x + width / 2, y + height / 2];
}

export function contains({ x, y, width, height }: PixelBox, point: PicturePoint): boolean {
  return point[0] >= x && point[0] <= x + width && point[1] >= y && point[1] <= y + height;
}

/** The part of the picture between two opposite corners. */
export function boxBetween(picture: PixelSize, from: PicturePoint, to: PicturePoint): PixelBox {
  const [[left, right], [top, bottom]] = [picture.width, picture.height].map((side, axis) =>
    [from[axis], to[axis]].map((place) => clamp(place, 0, side)).sort((a, b) => a - b),
  );
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The box and so much around it, as far as the picture reaches. */
export function surroundings(picture: PixelSize, box: PixelBox, by: number): PixelBox {
  const { x, y, width, height } = padBox(box, by);
  return boxBetween(picture, [x, y], [x + width, y + height]);
}

export function longerSide({ width, height }: PixelSize): number {
  return Math.max(width, height);
}

/** The size in whole pixels that has the same proportions and this longer side. */
export function sizeWithSide(size: PixelSize, side: number): PixelSize {
  const scaled = (length: number): number => Math.max(1, Math.round((length * side) / longerSide(size)));
  return { width: scaled(size.width), height: scaled(size.height) };
}

/** The smallest box around every pixel that shows, or undefined when none does. */
export function inkBox({ width, height, data }: Pixels): PixelBox | undefined {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0; y < height; y++) {
    const alphas = y * width * 4 + 3;
    let first = 0;
    while (first < width && data[alphas + first * 4] < LEAST_ALPHA) first++;
    if (first === width) continue;
    let last = width - 1;
    while (data[alphas + last * 4] < LEAST_ALPHA) last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    top = Math.min(top, y);
    bottom = y;
  }
  return bottom < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function isOpaque({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] < 255) return false;
  return true;
}

/** The pixels along the four edges. */
export function borderOf({ width, height }: Pixels): number[] {
  const border: number[] = [];
  for (let x = 0; x < width; x++) border.push(x, (height - 1) * width + x);
  for (let y = 1; y < height - 1; y++) border.push(y * width, y * width + width - 1);
  return border;
}
