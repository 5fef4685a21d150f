import { splitLines } from '../../shared/text.ts';
import { breakablePieces, type MeasureText } from '../line-breaks.ts';
import { graphemesOf } from '../symbols/words.ts';
import { INK } from './colours.ts';
import type { Dimensions } from './drawing.ts';
import { type Art, type Drawing, EM, hasOwnColours, placed } from './drawing.ts';

/** Text to set within `width` by `height` mm. It wraps, and shrinks from `size` if it must. */
export interface TextBox extends Dimensions {
  readonly text: string;
  /** The type's size in mm. */
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
  /** Centred unless this is set. */
  readonly isFlushLeft?: boolean;
}

/** A drawing about the origin, and the room that it takes. */
export interface Block extends Dimensions {
  readonly drawing: Drawing;
}

interface FittedText {
  readonly size: number;
  readonly lines: readonly string[];
}

/** The width of a text in ems. */
export type MeasureType = (text: string, bold: boolean) => number;

const LINE_HEIGHT = 1.3;
const SHRINK = 0.94;
/** How much smaller type may get to keep a long word whole. */
const WHOLE_WORD_SHRINK = 0.55;
const SMALLEST_SIZE = 1.4;
/** Lets a line that fits exactly do so despite rounding. */
const TOLERANCE = 1.001;

/** The largest type at which the text fits its box. What does not fit at the smallest gives way to an ellipsis. */
export function fitText(box: TextBox, measure: MeasureText): FittedText {
  const paragraphs = splitLines(box.text).map(breakablePieces);
  const longestWord = Math.max(0, ...paragraphs.flat().map((word) => measure(word.trimEnd())));
  let size = Math.min(box.size, Math.max(box.width / longestWord, box.size * WHOLE_WORD_SHRINK));
  for (; ; size *= SHRINK) {
    const ems = box.width / size;
    const broken = (word: string): string[] => (fitsLine(word, ems, measure) ? [word] : graphemesOf(word));
    const lines = paragraphs.flatMap((words) => fillLines(words.flatMap(broken), ems, measure));
    const room = Math.max(1, Math.floor(box.height / (size * LINE_HEIGHT)));
    if (lines.length <= room) return { size, lines };
    if (size * SHRINK < SMALLEST_SIZE) {
      const last = graphemesOf(lines[room - 1]).slice(0, -1);
      return { size, lines: [...lines.slice(0, room - 1), `${last.join('')}…`] };
    }
  }
}

function fitsLine(text: string, ems: number, measure: MeasureText): boolean {
  return measure(text.trimEnd()) <= ems * TOLERANCE;
}

/** Fills lines greedily to a width of `ems`. A wider piece gets a line of its own. */
function fillLines(pieces: readonly string[], ems: number, measure: MeasureText): string[] {
  const lines = [''];
  for (const piece of pieces) {
    const last = lines.length - 1;
    if (lines[last] === '' || fitsLine(lines[last] + piece, ems, measure)) lines[last] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** The same type and number of lines in the narrowest box, so that no short line dangles below centred text. */
function fitEvenly(box: TextBox, measure: MeasureText): FittedText {
  let fitted = fitText(box, measure);
  for (let width = box.width * SHRINK; fitted.lines.length > 1 && width > box.width / 2; width *= SHRINK) {
    const paragraphs = splitLines(box.text).map(breakablePieces);
    const lines = paragraphs.flatMap((words) => fillLines(words, width / fitted.size, measure));
    const isEven = lines.every((line) => fitsLine(line, width / fitted.size, measure));
    if (!isEven || lines.length !== fitted.lines.length) break;
    fitted = { ...fitted, lines };
  }
  return fitted;
}

export function textBlock(box: TextBox, measureType: MeasureType): Block {
  const { bold = false, colour = INK } = box;
  const measure: MeasureText = (text) => measureType(text, bold);
  const { size, lines } = box.isFlushLeft ? fitText(box, measure) : fitEvenly(box, measure);
  const drawing = lines.flatMap((text, line) => {
    if (text === '') return [];
    const x = box.isFlushLeft ? (measure(text) * size - box.width) / 2 : 0;
    const y = (line - (lines.length - 1) / 2) * size * LINE_HEIGHT;
    const art: Art = { kind: 'text', text, bold, ...(hasOwnColours(text) && { colour }) };
    return [placed({ x, y }, [{ kind: 'art', art, colour }], size / EM)];
  });
  const width = box.isFlushLeft ? box.width : Math.max(...lines.map(measure)) * size;
  return { drawing, width, height: lines.length * size * LINE_HEIGHT };
}

/** Blocks one below the other, each a distance below the last. */
export function stacked(parts: readonly (readonly [block: Block, above: number])[]): Block {
  const height = parts.reduce((sum, [block, above]) => sum + above + block.height, 0);
  let y = -height / 2;
  const drawing = parts.map(([block, above]) => {
    y += above + block.height;
    return placed({ y: y - block.height / 2 }, block.drawing);
  });
  return { drawing, width: Math.max(...parts.map(([block]) => block.width)), height };
}
