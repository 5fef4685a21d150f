import { type DeckSymbol, MAX_NAME_LENGTH, MAX_WORD_LENGTH, type WordSymbol } from './symbol.ts';

/** Dark enough to read on white paper: each has a contrast of at least 4.5. */
const COLOURS = ['#c62828', '#1565c0', '#2e7d32', '#6a1b9a', '#b45309', '#00747c', '#c2185b', '#37474f'];
const BLACK = '#000000';

const GRAPHEMES = new Intl.Segmenter('und', { granularity: 'grapheme' });
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cc}]/u;
const NUMBER_WITH_COMMA = /^\d{1,3}(,\d{3})+$|^\d+,\d+$/;

export function graphemesOf(text: string): string[] {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

/** One word a line or cell. A single line is split at commas, or else between its numbers or emoji. */
export function splitWords(list: string): string[] {
  const lines = tidy(list.normalize().split(/[\r\n\t\u2028\u2029]/));
  const words = lines.length === 1 ? tidy(splitLine(lines[0])) : lines;
  return words.map(withLineBreaks).filter((word) => VISIBLE.test(word));
}

function withLineBreaks(typed: string): string {
  return typed.replace(/ ?\\n ?/g, '\n').trim();
}

/** A word's text on one line, as it is typed. */
export function typedForm(text: string): string {
  return text.replaceAll('\n', '\\n');
}

export type Retyped =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'blank' | 'too-long' }
  | { readonly kind: 'duplicate'; readonly of: DeckSymbol };

/** The new text of `word`, which is one of `symbols`, or why it cannot have it. */
export function retype(word: WordSymbol, typed: string, symbols: readonly DeckSymbol[]): Retyped {
  const text = withLineBreaks(tidy([typed.normalize()]).join(''));
  if (!VISIBLE.test(text)) return { kind: 'blank' };
  if (!fitsSymbol(text)) return { kind: 'too-long' };
  const of = symbols.find((other) => other.kind === 'word' && other.text === text);
  return of && text !== word.text ? { kind: 'duplicate', of } : { kind: 'text', text };
}

function tidy(words: readonly string[]): string[] {
  return words.map((word) => word.replace(/\s+/g, ' ').trim()).filter((word) => word !== '');
}

function splitLine(line: string): string[] {
  if (NUMBER_WITH_COMMA.test(line)) return [line];
  const parts = line.split(/[,;、，；،]/);
  if (parts.length > 1) return parts;
  if (/^[\p{Nd} ]+$/u.test(line)) return line.split(' ');
  const graphemes = graphemesOf(line.replaceAll(' ', ''));
  return graphemes.every((grapheme) => EMOJI.test(grapheme)) ? graphemes : [line];
}

/** Whether the text is short enough to be read as one symbol. */
export function fitsSymbol(text: string): boolean {
  return text.length <= MAX_NAME_LENGTH && graphemesOf(text).length <= MAX_WORD_LENGTH;
}

/** The colours go on in turn from those of the words among `symbols`. */
export function wordSymbols(
  texts: readonly string[],
  symbols: readonly DeckSymbol[],
  coloured: boolean,
): WordSymbol[] {
  const first = symbols.filter(({ kind }) => kind === 'word').length;
  return texts.map((text, at) => {
    const colour = coloured ? COLOURS[(first + at) % COLOURS.length] : BLACK;
    return { kind: 'word', text, name: '', colour };
  });
}

/** Symbols lie at any angle, so a text that reads as another when turned, like 6 and 9, is underlined. */
export function needsUnderline(text: string): boolean {
  const plain = text.normalize('NFKC');
  return (/^[01689]+$/.test(plain) && /[69]/.test(plain)) || /^[bdnpquMNWZ]$/.test(plain);
}
