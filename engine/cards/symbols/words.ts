import { splitLines, withTypedLineBreaks } from '../../shared/text.ts';
import { type DeckSymbol, MAX_NAME_LENGTH, MAX_WORD_LENGTH, type WordSymbol } from './symbol.ts';
import { WORD_COLOURS } from './word-colours.ts';

const GRAPHEMES = new Intl.Segmenter('und', { granularity: 'grapheme' });
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cc}]/u;
/** Joiners and variation selectors stay, since emoji and some scripts need them. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

export function graphemesOf(text: string): string[] {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

export function isEmoji(grapheme: string): boolean {
  return EMOJI.test(grapheme);
}

/** Without what copying leaves in a text and nobody sees. */
export function visibleText(text: string): string {
  return text.normalize().replace(INVISIBLE, '');
}

/** Whether it is written in LaTeX, where `\n` may begin a command such as `\neq`. */
export function isFormula(text: string): boolean {
  return /\\[([]|\[(latex|\$+)\]|\$.*\\.*\$|\\(?!n)[a-z]{2}|\\n(eq?|u|abla|otin)\b/.test(text);
}

/** A typed word as it goes on the cards; empty if it would show nothing. */
export function tidyWord(typed: string): string {
  const text = visibleText(typed);
  return splitLines(isFormula(text) ? text : withTypedLineBreaks(text))
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter((line) => VISIBLE.test(line))
    .join('\n');
}

export type Retyped =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'blank' | 'too-long' }
  | { readonly kind: 'duplicate'; readonly of: DeckSymbol };

/** The new text of `word`, which is one of `symbols`, or why it cannot have it. */
export function retype(word: WordSymbol, typed: string, symbols: readonly DeckSymbol[]): Retyped {
  const text = tidyWord(typed);
  if (text === '') return { kind: 'blank' };
  if (!fitsSymbol(text)) return { kind: 'too-long' };
  const of = symbols.find((other) => other.kind === 'word' && other.text === text);
  return of && text !== word.text ? { kind: 'duplicate', of } : { kind: 'text', text };
}

/** Whether the text is short enough to be read as one symbol. */
export function fitsSymbol(text: string): boolean {
  return text.length <= MAX_NAME_LENGTH && graphemesOf(text).length <= MAX_WORD_LENGTH;
}

export interface WordEntry {
  readonly text: string;
  /** Its translation. */
  readonly second?: string;
}

/** A word's colour where nothing gives it another. */
export const BLACK = '#000000';

export function wordSide(text: string, colour = BLACK): WordSymbol {
  return { kind: 'word', text, name: '', colour };
}

/** The colours go on in turn from those of the words among `symbols`. */
export function wordSymbols(entries: readonly WordEntry[], symbols: readonly DeckSymbol[]): DeckSymbol[] {
  const first = symbols.filter(({ kind }) => kind === 'word').length;
  return entries.map(({ text, second }, at) => {
    const word = wordSide(text, WORD_COLOURS[(first + at) % WORD_COLOURS.length]);
    return second === undefined ? word : { ...word, second: wordSide(second) };
  });
}
