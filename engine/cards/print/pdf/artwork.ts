import {
  appendBezierCurve,
  clip,
  closePath,
  endPath,
  lineTo,
  moveTo,
  PDFOperator,
  PDFOperatorNames,
} from '@cantoo/pdf-lib';
import { type FilledPath, FRAME, type PathStep, type PrintArtwork } from '../../symbols/artwork.ts';
import { type Drawing, filled, outlinePath } from './drawing.ts';
import type { PdfWriter } from './writer.ts';

/** Stores a symbol's artwork, and returns what draws it in frame units about the origin. */
export async function addArtwork(writer: PdfWriter, artwork: PrintArtwork): Promise<Drawing> {
  if (artwork.kind === 'paths') return writer.addPaths(artwork.paths.flatMap(filledPath), FRAME);
  const picture = await writer.addImage(artwork.kind, artwork.bytes, { width: FRAME, height: FRAME });
  if (artwork.kind === 'png') return picture;
  return [...outlinePath({ width: FRAME, ...artwork.clip }), clip(), endPath(), ...picture];
}

function filledPath({ fill, evenOdd, steps }: FilledPath): Drawing {
  const paint = PDFOperator.of(evenOdd ? PDFOperatorNames.FillEvenOdd : PDFOperatorNames.FillNonZero);
  return filled(steps.map(pathOperator), fill, paint);
}

function pathOperator([command, ...numbers]: PathStep): PDFOperator {
  // A hundredth of a frame unit is far below a printer's dot.
  const [x1, y1, x2, y2, x3, y3] = numbers.map((number) => Math.round(number * 100) / 100);
  if (command === 'Z') return closePath();
  if (command === 'C') return appendBezierCurve(x1, y1, x2, y2, x3, y3);
  return command === 'M' ? moveTo(x1, y1) : lineTo(x1, y1);
}
