import { splitLines } from '../../shared/text.ts';
import {
  breakablePieces,
  clausesOf,
  fillLines,
  inOneDirection,
  type MeasureText,
  phrasesOf,
} from '../line-breaks.ts';
import { graphemesOf } from '../symbols/words.ts';
import { INK, WHITE } from './colours.ts';
import type { Dimensions } from './drawing.ts';
import { type Art, type Drawing, EM, filled, hasOwnColours, type Mark, placed } from './drawing.ts';
import { disc } from './paths.ts';

/** Text to set within `width` by `height` mm. It wraps, and shrinks from `size` if it must. */
export interface TextBox extends Dimensions {
  readonly text: string;
  /** The type's size in mm. */
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
  /** Lines are centred on each other unless this is set. */
  readonly isFlushLeft?: boolean;
}

/** A drawing about the origin, and the room that it takes. */
export interface Block extends Dimensions {
  readonly drawing: Drawing;
}

/** A block, and the space above it. */
export type Spaced = readonly [block: Block, above: number];

interface FittedText {
  readonly size: number;
  readonly lines: readonly string[];
}

/** The width of a text in ems. */
export type MeasureType = (text: string, bold: boolean) => number;

const LINE_HEIGHT = 1.25;
const SHRINK = 0.94;
/** How much smaller type may get to keep a long word whole. */
const WHOLE_WORD_SHRINK = 0.55;
const SMALLEST_SIZE = 1.4;
/** Lets a line that fits exactly do so despite rounding. */
const TOLERANCE = 1.001;

/** The largest type at which the text fits its box. What does not fit at the smallest gives way to an ellipsis. */
export function fitText(box: TextBox, measure: MeasureText): FittedText {
  const paragraphs = splitLines(box.text).map(phrasesOf);
  const longestWord = Math.max(0, ...paragraphs.flat().map((word) => measure(word.trimEnd())));
  let size = Math.min(box.size, Math.max(box.width / longestWord, box.size * WHOLE_WORD_SHRINK));
  for (; ; size *= SHRINK) {
    const ems = box.width / size;
    const fits = (line: string): boolean => fitsLine(line, ems, measure);
    const broken = (phrase: string): string[] =>
      fits(phrase)
        ? [phrase]
        : breakablePieces(phrase).flatMap((word) => (fits(word) ? word : graphemesOf(word)));
    const lines = paragraphs.flatMap((words) => fillLines(words.flatMap(broken), fits));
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

/** The same type and number of lines, broken at punctuation if that fits, or else so that no short line dangles. */
function fitEvenly(box: TextBox, measure: MeasureText): FittedText {
  const { size, lines } = fitText(box, measure);
  if (lines.length === 1) return { size, lines };
  const narrowest = (paragraphs: readonly string[][]): string[] | undefined => {
    let found: string[] | undefined;
    for (let ems = box.width / size; ems > 1; ems *= SHRINK) {
      const fits = (line: string): boolean => fitsLine(line, ems, measure);
      const tried = paragraphs.flatMap((pieces) => fillLines(pieces, fits));
      if (!tried.every(fits) || tried.length !== lines.length) break;
      found = tried;
    }
    return found;
  };
  const paragraphs = splitLines(box.text);
  return {
    size,
    lines: narrowest(paragraphs.map(clausesOf)) ?? narrowest(paragraphs.map(phrasesOf)) ?? lines,
  };
}

export function textBlock(box: TextBox, measureType: MeasureType): Block {
  const { bold = false, colour = INK } = box;
  const measure: MeasureText = (text) => measureType(text, bold);
  const { size, lines } = fitEvenly(box, measure);
  const width = Math.max(...lines.map(measure)) * size;
  const drawing = inOneDirection(lines).flatMap((text, line) => {
    if (text === '') return [];
    const x = box.isFlushLeft ? (measure(text) * size - width) / 2 : 0;
    const y = (line - (lines.length - 1) / 2) * size * LINE_HEIGHT;
    const art: Art = { kind: 'text', text, bold, ...(hasOwnColours(text) && { colour }) };
    return [placed({ x, y }, [{ kind: 'art', art, colour }], size / EM)];
  });
  return { drawing, width, height: lines.length * size * LINE_HEIGHT };
}

export function numberDisc(number: number, width: number, colour: string, measure: MeasureType): Drawing {
  const box = { text: `${number}`, width, height: width, size: 0.62 * width, bold: true, colour: WHITE };
  return [filled(disc(width), colour), ...textBlock(box, measure).drawing];
}

/** A block with its left edge at `x`. */
export function leftAt(x: number, y: number, block: Block): Mark {
  return placed({ x: x + block.width / 2, y }, block.drawing);
}

/** Blocks one below the other. */
export function stacked(parts: readonly Spaced[]): Block {
  const height = parts.reduce((sum, [block, above]) => sum + above + block.height, 0);
  let y = -height / 2;
  const drawing = parts.map(([block, above]) => {
    y += above + block.height;
    return placed({ y: y - block.height / 2 }, block.drawing);
  });
  return { drawing, width: Math.max(...parts.map(([block]) => block.width)), height };
}
