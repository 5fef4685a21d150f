// What is asked of the worker that cuts pictures out, and how its answers change a symbol.
import { clamp } from '../../shared/numbers.ts';
import { MAX_NAME_LENGTH, type PictureSymbol } from '../symbols/symbol.ts';
import { cropAround } from './crop.ts';
import { longerSide, type PixelBox, type PixelSize, padBox } from './pixels.ts';

/** Boxes, points and lengths here are in the pixels of the working copy. */
export interface StoredMask {
  readonly mask: string;
  /** Around all that it keeps. */
  readonly box: PixelBox;
}

export interface FoundCut extends StoredMask {
  readonly found: 'subject' | 'drawing' | 'clip-art';
  readonly isDoubtful: boolean;
}

export interface CutRequest {
  readonly symbol: PictureSymbol;
  /** Where to look. By default, everywhere. */
  readonly area?: PixelBox;
  /** What to look for. By default, whichever the picture seems to show. */
  readonly seek?: 'subject' | 'drawing';
}

export type PicturePoint = readonly [x: number, y: number];

export interface BrushStroke {
  readonly keeps: boolean;
  readonly width: number;
  readonly points: readonly PicturePoint[];
}

/** The part of the picture between two opposite corners. */
export function boxBetween(picture: PixelSize, from: PicturePoint, to: PicturePoint): PixelBox {
  const [[left, right], [top, bottom]] = [picture.width, picture.height].map((side, axis) =>
    [from[axis], to[axis]].map((place) => clamp(place, 0, side)).sort((a, b) => a - b),
  );
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A subject that spans less of the photo than this has too few of the model's pixels for a good outline. */
const SMALL_SUBJECT = 0.3;

/** The surroundings of a small subject, in which to look for it again. */
export function closerLook(picture: PixelSize, subject: PixelBox): PixelBox | undefined {
  if (longerSide(subject) >= longerSide(picture) * SMALL_SUBJECT) return undefined;
  const { x, y, width, height } = padBox(subject, longerSide(subject) / 3);
  return boxBetween(picture, [x, y], [x + width, y + height]);
}

export function withMask(symbol: PictureSymbol, { mask, box }: StoredMask): PictureSymbol {
  const cutoutSide = Math.max(1, Math.round(longerSide(box)));
  return { ...symbol, treatment: 'cutout', mask, cutoutSide, status: undefined };
}

/** A drawing has outlines of its own, and clip art keeps the border that it had. */
export function withCut(symbol: PictureSymbol, cut: FoundCut): PictureSymbol {
  const border = { subject: true, drawing: undefined, 'clip-art': symbol.border }[cut.found];
  const whiten = cut.found === 'drawing' || undefined;
  return { ...withMask(symbol, cut), crop: cropAround(symbol, cut.box), border, whiten };
}

/** A waiting photo after the search for its subject. A doubtful mask is kept for the user to try. */
export function afterWaiting(symbol: PictureSymbol, cut?: FoundCut): PictureSymbol {
  if (!cut) return { ...symbol, status: undefined };
  return cut.isDoubtful
    ? { ...withCut(symbol, cut), treatment: 'round', status: 'doubtful' }
    : withCut(symbol, cut);
}

/** A further symbol from the same picture. Until its subject is chosen it is a close crop, unlike the others. */
export function anotherCut(symbol: PictureSymbol, others: readonly PictureSymbol[]): PictureSymbol {
  const { kind, picture, file, width, height } = symbol;
  const cut = 1 + Math.max(1, ...others.map((other) => (other.picture === picture && other.cut) || 1));
  const crop = { x: (cut * 0.382) % 1, y: 0.5, zoom: 2 };
  const cutoutSide = longerSide(symbol);
  const first = others.find((other) => other.picture === picture && !other.cut) ?? symbol;
  const name = `${first.name} ${cut}`.trim().slice(-MAX_NAME_LENGTH);
  return {
    kind,
    picture,
    file,
    width,
    height,
    cutoutSide,
    cut,
    name,
    treatment: 'round',
    crop,
    border: true,
  };
}
