// Where a board lies in a picture. A game draws its board upright, perhaps squashed, so each axis has an
// offset and a scale of its own. Both are fractions of the picture, and so outlast any zoom or resolution.
import * as v from 'valibot';
import { type Box, boundsOf, cornersOf, type Point } from '../position/geometry.ts';
import { centresOf, type Tiling } from './tiling.ts';

const offset = v.pipe(v.number(), v.finite());
const scale = v.pipe(v.number(), v.finite(), v.gtValue(0));

export const alignmentSchema = v.object({ x: offset, y: offset, scaleX: scale, scaleY: scale });

/** The board's point (a, b) lies at (x + a · scaleX, y + b · scaleY) of the picture's width and height. */
export type Alignment = Readonly<v.InferOutput<typeof alignmentSchema>>;

/** A tile takes from 1/200 of the picture to all of it, so that the board cannot be scaled out of reach. */
const SCALES = { least: 0.005, most: 1 };

/** Where a point of the board lies, when the picture fills `picture`. */
export function toScreen(alignment: Alignment, picture: Box, point: Point): Point {
  return {
    x: picture.x + (alignment.x + point.x * alignment.scaleX) * picture.width,
    y: picture.y + (alignment.y + point.y * alignment.scaleY) * picture.height,
  };
}

/** Where a box in board units lies, when the picture fills `picture`. */
export function boxOnScreen(alignment: Alignment, picture: Box, box: Box): Box {
  return {
    ...toScreen(alignment, picture, box),
    width: box.width * alignment.scaleX * picture.width,
    height: box.height * alignment.scaleY * picture.height,
  };
}

/** The tile under a point of the screen, if any. */
export function tileAt(tiling: Tiling, alignment: Alignment, picture: Box, point: Point): number | undefined {
  const x = ((point.x - picture.x) / picture.width - alignment.x) / alignment.scaleX;
  const y = ((point.y - picture.y) / picture.height - alignment.y) / alignment.scaleY;
  const corners = cornersOf(tiling.look);
  const tile = centresOf(tiling).findIndex((centre) =>
    corners.every((from, corner) => {
      const to = corners[(corner + 1) % corners.length];
      return (to.x - from.x) * (y - centre.y - from.y) >= (to.y - from.y) * (x - centre.x - from.x);
    }),
  );
  return tile < 0 ? undefined : tile;
}

/** Drags or nudges the board by `step`, in the units of `picture`. */
export function moveAlignment(alignment: Alignment, picture: Box, step: Point): Alignment {
  return { ...alignment, x: alignment.x + step.x / picture.width, y: alignment.y + step.y / picture.height };
}

/** Grows the board about its middle, until it is `growth` wider and taller in the units of `picture`. */
export function growAlignment(tiling: Tiling, alignment: Alignment, picture: Box, growth: Point): Alignment {
  const bounds = boundsOf(tiling.look, tiling.cells);
  const bounded = (wanted: number) => Math.min(SCALES.most, Math.max(SCALES.least, wanted));
  const scaleX = bounded(alignment.scaleX + growth.x / picture.width / bounds.width);
  const scaleY = bounded(alignment.scaleY + growth.y / picture.height / bounds.height);
  return {
    x: alignment.x + (bounds.x + bounds.width / 2) * (alignment.scaleX - scaleX),
    y: alignment.y + (bounds.y + bounds.height / 2) * (alignment.scaleY - scaleY),
    scaleX,
    scaleY,
  };
}

/** Scales the board about its middle, keeping its proportions. */
export function scaleAlignment(tiling: Tiling, alignment: Alignment, factor: number): Alignment {
  const whole = { x: 0, y: 0, width: 1, height: 1 };
  const { width, height } = boxOnScreen(alignment, whole, boundsOf(tiling.look, tiling.cells));
  return growAlignment(tiling, alignment, whole, { x: width * (factor - 1), y: height * (factor - 1) });
}
