// Breaks a phrase into lines so that it takes a compact shape, which packs well and keeps its letters large.
// Lines are filled greedily to each width that the first line can have, and the smallest block wins.
// A phrase has at most 40 pieces, so trying them all is cheap.

import { splitLines } from '../../shared/text.ts';
import { breakablePieces, fillLines, type MeasureText } from '../line-breaks.ts';

/** In ems. */
export const LINE_HEIGHT = 1.15;
/** In ems. A shorter phrase reads best on one line. */
const SHORT_LINE = 5;

/** Line breaks in the text are kept, and are then the only ones. */
export function wrap(text: string, measure: MeasureText): string[] {
  const typed = splitLines(text);
  if (typed.length > 1 || measure(text) <= SHORT_LINE) return typed;
  const pieces = breakablePieces(text);
  const widest = Math.max(...pieces.map(measure));
  const diagonal = (lines: string[]): number =>
    Math.hypot(Math.max(...lines.map(measure)), lines.length * LINE_HEIGHT);
  let best = [text];
  for (const last of pieces.keys()) {
    const limit = Math.max(widest, measure(pieces.slice(0, last + 1).join('')));
    const lines = fillLines(pieces, (line) => measure(line) <= limit);
    if (diagonal(lines) < diagonal(best)) best = lines;
  }
  return best;
}
