// Head and shoulders. The subject model tells people from their background, but not from each other, so each face
// stands for a plain figure, an oval head on a trunk. A pixel is the person's whose figure is nearest, and heads
// are in front of trunks. What shows of a neighbour's clothes beside the head is told by its colour.
// Lengths are in faces: a face's frame reaches from brow to chin, and measures 1.
import { clamp } from '../../shared/numbers.ts';
import {
  boxBetween,
  boxCentre,
  type PicturePoint,
  type PixelBox,
  type PixelSize,
  type Pixels,
} from './pixels.ts';
import { grow, type Plane, planeOf, shrink, sumOf } from './plane.ts';
import { piecesOf, withRegions } from './regions.ts';
import { spreadByColour } from './spread-by-colour.ts';
import { smoothed } from './subject.ts';

interface Oval {
  /** From the face's centre down to the oval's. */
  readonly drop: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** What is certain to be the person, whatever the model says. */
const FACE: Oval = { drop: -0.06, halfWidth: 0.28, halfHeight: 0.42 };
const HEAD: Oval = { drop: -0.2, halfWidth: 0.58, halfHeight: 0.76 };
/** The face with the hair above it, which no neighbour's colour can claim. */
const CORE: Oval = { drop: -0.2, halfWidth: 0.38, halfHeight: 0.72 };
const NECK: Oval = { drop: 0.6, halfWidth: 0.3, halfHeight: 0.35 };
const TRUNK = { top: 0.6, halfWidth: 1, length: 10 };
/** From the face's centre to the portrait's edges. */
const REACH = { side: 1.2, up: 1.4, down: 1.25 };
/** The model is shown this much more, since it expects its subject to stand in some background. */
const CONTEXT = 0.4;
/** A person's arms, or a child on them, reach this far beyond the trunk. */
const ARMS = 1.5;
/** How far hair may stand off a head. */
const HAIR = 0.15;
/** A head that is this much higher than another is in the row behind. */
const ROW_STEP = 0.7;
/** By this much, a pixel in doubt is the neighbour's. */
const CAUTION = 0.05;
/** The colours of a patterned cloth are judged together over this distance. */
const PATTERN = 0.03;
const ROUNDING = { head: 0.2, figure: 0.05 };
/** In pixels. */
const SMOOTHING_RADIUS = 2;

function sizeOf({ width, height }: PixelBox): number {
  return Math.sqrt(width * height);
}

/** From the face's centre, in faces. */
function relativeTo(face: PixelBox, [x, y]: PicturePoint): PicturePoint {
  const size = sizeOf(face);
  return [(x - face.x - face.width / 2) / size, (y - face.y - face.height / 2) / size];
}

/** About the distance to the oval's edge, and negative inside it. */
function beyond({ drop, halfWidth, halfHeight }: Oval, [x, y]: PicturePoint): number {
  return (Math.sqrt((x / halfWidth) ** 2 + ((y - drop) / halfHeight) ** 2) - 1) * halfWidth;
}

/** The trunk is round at the shoulders. */
function beyondTrunk([x, y]: PicturePoint): number {
  const { top, halfWidth, length } = TRUNK;
  return Math.sqrt(x ** 2 + (y - clamp(y, top + halfWidth, length)) ** 2) - halfWidth;
}

/** The box around the head with its hair. */
export function headBox(face: PixelBox): PixelBox {
  const [[x, y], size] = [boxCentre(face), sizeOf(face)];
  const [width, height] = [2 * HEAD.halfWidth * size, 2 * HEAD.halfHeight * size];
  return { x: x - width / 2, y: y + HEAD.drop * size - height / 2, width, height };
}

/** Where the model is to look for the person. */
export function portraitArea(picture: PixelSize, face: PixelBox): PixelBox {
  const [[x, y], size] = [boxCentre(face), sizeOf(face)];
  const [side, up, down] = [REACH.side, REACH.up, REACH.down].map((reach) => (reach + CONTEXT) * size);
  return boxBetween(picture, [x - side, y - up], [x + side, y + down]);
}

/** The same for the whole figure. */
export function figureArea(picture: PixelSize, face: PixelBox): PixelBox {
  const [[x, y], size] = [boxCentre(face), sizeOf(face)];
  const [side, up, down] = [TRUNK.halfWidth + ARMS, REACH.up + CONTEXT, TRUNK.length].map(
    (reach) => reach * size,
  );
  return boxBetween(picture, [x - side, y - up], [x + side, y + down]);
}

/** Calls `valueAt` with each pixel's place in the picture, for a plane that covers `area`. */
function planeOver(
  size: PixelSize,
  area: PixelBox,
  valueAt: (point: PicturePoint, pixel: number) => number,
): Plane {
  const scale = area.width / size.width;
  return planeOf(size, (pixel) =>
    valueAt(
      [
        area.x + ((pixel % size.width) + 0.5) * scale,
        area.y + (Math.floor(pixel / size.width) + 0.5) * scale,
      ],
      pixel,
    ),
  );
}

export interface Person {
  readonly faces: readonly PixelBox[];
  readonly face: number;
  /** Whether only head and shoulders are wanted. */
  readonly head: boolean;
}

/** What is one person, of the `people` that the model sees in `area`. The photo is that area, at the same size. */
export function personShape(people: Plane, photo: Pixels, area: PixelBox, person: Person): Plane {
  const face = person.faces[person.face];
  const pixelsPerFace = (sizeOf(face) * people.width) / area.width;
  const [left] = relativeTo(face, [area.x, area.y]);
  const [right, bottom] = relativeTo(face, [area.x + area.width, area.y + area.height]);
  const neighbours = person.faces.filter(
    (other) => other !== face && Math.abs(relativeTo(face, boxCentre(other))[0]) < right - left,
  );
  // The lower edge curves sooner where the picture ends, which would otherwise cut it straight.
  const isInPortrait = ([x, y]: PicturePoint): boolean =>
    (x / Math.min(REACH.side, x < 0 ? -left : right)) ** 2 +
      (Math.max(0, y) / Math.min(REACH.down, bottom)) ** 2 <
    1;

  const where = (isIn: (own: PicturePoint, point: PicturePoint, pixel: number) => boolean): Plane =>
    planeOver(people, area, (point, pixel) => (isIn(relativeTo(face, point), point, pixel) ? 1 : 0));
  const nearest = where(
    (own, point, pixel) =>
      people.data[pixel] > 0.5 && neighbours.every((other) => isNearer(own, relativeTo(other, point))),
  );
  const core = where(
    (own, _, pixel) => nearest.data[pixel] > 0 && (beyond(CORE, own) < 0 || beyondTrunk(own) < 0),
  );
  const clothes = where(
    (_, point, pixel) =>
      people.data[pixel] > 0.5 &&
      nearest.data[pixel] === 0 &&
      neighbours.every((other) => beyond(HEAD, relativeTo(other, point)) > 0),
  );
  const rim = spreadByColour(photo, clothes, core, Math.ceil(PATTERN * pixelsPerFace));
  const rough = where(
    (own, _, pixel) =>
      beyond(FACE, own) < 0 || (nearest.data[pixel] > rim.data[pixel] && (!person.head || isInPortrait(own))),
  );
  // Shrinking and growing again rounds the corners, and drops what sticks out. It would also drop a thin neck.
  const radius = (person.head ? ROUNDING.head : ROUNDING.figure) * pixelsPerFace;
  const rounded = grow(shrink(rough, radius), radius);
  const joined = planeOver(rough, area, (point, pixel) =>
    beyond(NECK, relativeTo(face, point)) < 0 ? rough.data[pixel] : rounded.data[pixel],
  );
  return smoothed(withRegions(joined, piecesOf(joined).slice(1), 0), SMOOTHING_RADIUS);
}

/** Whether a point is one person's rather than another's, given its place from the face of each. */
function isNearer(own: PicturePoint, theirs: PicturePoint): boolean {
  const [ownHead, theirHead] = [beyond(HEAD, own), beyond(HEAD, theirs)];
  if (ownHead < 0 || theirHead < HAIR) return ownHead < theirHead;
  // A trunk in the row behind shows only around the figure in front.
  const trunkOf = (point: PicturePoint, other: PicturePoint): number =>
    Math.max(beyondTrunk(point), point[1] - other[1] > ROW_STEP ? HAIR : Number.NEGATIVE_INFINITY);
  return Math.min(ownHead, trunkOf(own, theirs)) + CAUTION < Math.min(theirHead, trunkOf(theirs, own));
}

/** How much of the head the shape has, from 0 to 1. */
export function headShare(shape: Plane, area: PixelBox, face: PixelBox): number {
  const head = planeOver(shape, area, (point) => (beyond(HEAD, relativeTo(face, point)) < 0 ? 1 : 0));
  return sumOf(planeOf(head, (pixel) => head.data[pixel] * shape.data[pixel])) / Math.max(1, sumOf(head));
}

/** How much of the shape lies where this person's body would, from 0 to 1. */
export function bodyShare(shape: Plane, area: PixelBox, face: PixelBox): number {
  const body = planeOver(shape, area, (point, pixel) =>
    beyondTrunk(relativeTo(face, point)) < ARMS ? shape.data[pixel] : 0,
  );
  return sumOf(body) / Math.max(1, sumOf(shape));
}
