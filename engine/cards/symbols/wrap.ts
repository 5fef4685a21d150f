// Breaks a phrase into lines so that it takes a compact shape, which packs well and keeps its letters large.
// Lines are filled greedily to each width that the first line can have, and the smallest block wins.
// A phrase has at most 40 pieces, so trying them all is cheap.

import { splitLines } from '../../shared/text.ts';
import { breakablePieces, type MeasureText } from '../line-breaks.ts';

/** In ems. */
export const LINE_HEIGHT = 1.15;
/** In ems. A shorter phrase reads best on one line. */
const SHORT_LINE = 5;

/** Line breaks in the text are kept, and are then the only ones. */
export function wrap(text: string, measure: MeasureText): string[] {
  const typed = splitLines(text);
  if (typed.length > 1 || measure(text) <= SHORT_LINE) return typed;
  const pieces = breakablePieces(text);
  const widths = pieces.map(measure);
  const diagonal = (lines: string[]): number =>
    Math.hypot(Math.max(...lines.map(measure)), lines.length * LINE_HEIGHT);
  let best = [text];
  let limit = 0;
  for (const width of widths) {
    limit += width;
    const lines = fill(pieces, widths, Math.max(limit, ...widths));
    if (diagonal(lines) < diagonal(best)) best = lines;
  }
  return best;
}

function fill(pieces: readonly string[], widths: readonly number[], limit: number): string[] {
  const lines = [''];
  let used = 0;
  pieces.forEach((piece, at) => {
    if (used + widths[at] > limit) {
      lines.push('');
      used = 0;
    }
    lines[lines.length - 1] += piece;
    used += widths[at];
  });
  return lines.map((line) => line.trim());
}
