import type { Dimensions } from './sheet-grid.ts';

/** Text to set within `width` by `height` mm. It wraps, and shrinks from `size` if it must. */
export interface TextBox extends Dimensions {
  readonly text: string;
  /** The type's size in mm. */
  readonly size: number;
  readonly bold?: boolean;
  readonly centred?: boolean;
}

/** A picture of the text, as wide as its box and as high as its lines, in mm. */
export interface Lettering extends Dimensions {
  readonly png: Uint8Array;
}

/** The width of a text in ems. */
export type MeasureText = (text: string) => number;

export const LINE_HEIGHT = 1.35;
const SHRINK = 0.92;
/** How much smaller type may get to keep a long word whole. */
const WHOLE_WORD_SHRINK = 0.65;
const SMALLEST_SIZE = 1.4;
/** Punctuation that no line starts with, and that no line ends with. */
const CLINGS_BACK = /^[\s\p{Pe}\p{Pf}\p{Po}\p{Pd}ー]/u;
const CLINGS_ON = /[\p{Ps}\p{Pi}]$/u;

/** The largest type at which the text fits its box. What does not fit at the smallest gives way to an ellipsis. */
export function fitText(box: TextBox, measure: MeasureText): { size: number; lines: string[] } {
  const paragraphs = box.text.split('\n').map(wordsOf);
  const longestWord = Math.max(0, ...paragraphs.flat().map((word) => measure(word.trimEnd())));
  let size = Math.min(box.size, Math.max(box.width / longestWord, box.size * WHOLE_WORD_SHRINK));
  for (; ; size *= SHRINK) {
    const lines = paragraphs.flatMap((words) => wrap(words, box.width / size, measure));
    const room = Math.max(1, Math.floor(box.height / (size * LINE_HEIGHT)));
    if (lines.length <= room) return { size, lines };
    if (size * SHRINK < SMALLEST_SIZE) {
      const last = split(lines[room - 1], 'grapheme').slice(0, -1);
      return { size, lines: [...lines.slice(0, room - 1), `${last.join('')}…`] };
    }
  }
}

function split(text: string, granularity: 'word' | 'grapheme'): string[] {
  return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);
}

/** The pieces between which a line may break, also in scripts that have no spaces. */
function wordsOf(paragraph: string): string[] {
  const words: string[] = [];
  for (const piece of split(paragraph, 'word')) {
    const last = words.length - 1;
    if (last >= 0 && (CLINGS_BACK.test(piece) || CLINGS_ON.test(words[last]))) words[last] += piece;
    else words.push(piece);
  }
  return words;
}

function wrap(words: string[], ems: number, measure: MeasureText): string[] {
  const fits = (text: string) => measure(text.trimEnd()) <= ems * 1.001;
  const lines = [''];
  for (const piece of words.flatMap((word) => (fits(word) ? [word] : split(word, 'grapheme')))) {
    const last = lines.length - 1;
    if (lines[last] === '' || fits(lines[last] + piece)) lines[last] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
