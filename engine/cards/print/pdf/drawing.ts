// PDF operators in the units of the rest of the engine: millimetres, y down, turns clockwise.

import {
  appendBezierCurve,
  closePath,
  concatTransformationMatrix,
  drawObject,
  fill,
  lineTo,
  moveTo,
  type PDFName,
  type PDFOperator,
  popGraphicsState,
  pushGraphicsState,
  setFillingRgbColor,
  setLineWidth,
  setStrokingRgbColor,
  stroke,
} from '@cantoo/pdf-lib';
import { type CardPoint, type CardShape, cardCorners } from '../../layout/outline.ts';
import type { Dimensions, Slot } from '../sheet-grid.ts';

export type Drawing = readonly PDFOperator[];

/** A quarter circle's control points lie this share of the radius from its ends. */
const KAPPA = (4 / 3) * (Math.SQRT2 - 1);

/** Runs `drawing` without letting its colours, clip or transform leak out. */
export function isolated(drawing: Drawing): Drawing {
  return [pushGraphicsState(), ...drawing, popGraphicsState()];
}

export function placed({ x, y, turn }: Slot, drawing: Drawing, scale = 1): Drawing {
  const angle = (turn * Math.PI) / 180;
  // Rounding keeps quarter turns exact.
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((share) => Number((share * scale).toFixed(7)));
  return isolated([concatTransformationMatrix(cos, sin, -sin, cos, x, y), ...drawing]);
}

/** An image of this size, centred on the origin. */
export function image(name: PDFName, { width, height }: Dimensions): Drawing {
  return isolated([
    concatTransformationMatrix(width, 0, 0, -height, -width / 2, height / 2),
    drawObject(name),
  ]);
}

export function polyline([first, ...rest]: readonly CardPoint[]): Drawing {
  return [moveTo(...first), ...rest.map((point) => lineTo(...point))];
}

export function outlinePath(card: CardShape): Drawing {
  if (card.shape !== 'circle') return [...polyline(cardCorners(card)), closePath()];
  const radius = card.width / 2;
  const pull = radius * KAPPA;
  return [
    moveTo(radius, 0),
    appendBezierCurve(radius, pull, pull, radius, 0, radius),
    appendBezierCurve(-pull, radius, -radius, pull, -radius, 0),
    appendBezierCurve(-radius, -pull, -pull, -radius, 0, -radius),
    appendBezierCurve(pull, -radius, radius, -pull, radius, 0),
    closePath(),
  ];
}

/** From `#rrggbb`. */
function channels(colour: string): [number, number, number] {
  const channel = (at: number) => Number((Number.parseInt(colour.slice(at, at + 2), 16) / 255).toFixed(4));
  return [channel(1), channel(3), channel(5)];
}

export function stroked(path: Drawing, pen: { width: number; colour: string }): Drawing {
  if (path.length === 0) return [];
  return [setLineWidth(pen.width), setStrokingRgbColor(...channels(pen.colour)), ...path, stroke()];
}

export function filled(path: Drawing, colour: string, paint = fill()): Drawing {
  return [setFillingRgbColor(...channels(colour)), ...path, paint];
}
