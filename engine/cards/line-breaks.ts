/** The width of a text in ems. */
export type MeasureText = (text: string) => number;

const WORDS = new Intl.Segmenter('und', { granularity: 'word' });
const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
/** Hiragana carries on the word before it, but for the polite prefixes. */
const ENDING = /^(?![おご])\p{sc=Hiragana}/u;
const OPENING = /^[\p{Ps}\p{Pi}]/u;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const ENDS_OPEN = /[\p{Ps}\p{Pi}]$/u;

/**
 * The stretches between which a line may break: after a space, or between words of a script without spaces.
 * Punctuation stays with its word.
 */
export function breakablePieces(paragraph: string): string[] {
  const pieces: string[] = [];
  for (const { segment, index } of WORDS.segment(paragraph)) {
    const before = paragraph.slice(0, index);
    const follows = before.endsWith(' ') || UNSPACED_SCRIPT.test(segment);
    const opens = OPENING.test(segment) && UNSPACED_SCRIPT.test(paragraph.slice(index + 1));
    if (index === 0 || ((follows || opens) && !ENDS_OPEN.test(before))) pieces.push(segment);
    else pieces[pieces.length - 1] += segment;
  }
  return pieces;
}

/** Its pieces, with a Japanese ending or particle kept on its word, and a counter on its number. */
export function phrasesOf(paragraph: string): string[] {
  return joined(
    finePieces(paragraph),
    (before, piece) => /\p{N}$/u.test(before) || (/\p{L}$/u.test(before) && ENDING.test(piece)),
  );
}

export function clausesOf(paragraph: string): string[] {
  return joined(finePieces(paragraph), (before) => !/\p{Terminal_Punctuation}\s*$/u.test(before));
}

/** Japanese and Chinese may also break before a number or a Latin word. */
function finePieces(paragraph: string): string[] {
  return paragraph.split(/(?<=[\p{sc=Hiragana}、。，！？])(?=[\p{N}\p{sc=Latin}])/u).flatMap(breakablePieces);
}

function joined(pieces: readonly string[], belong: (before: string, piece: string) => boolean): string[] {
  const runs: string[] = [];
  for (const piece of pieces) {
    if (runs.length > 0 && belong(runs[runs.length - 1], piece)) runs[runs.length - 1] += piece;
    else runs.push(piece);
  }
  return runs;
}

/** Fills each line with as many pieces as `fits` allows. A piece that is too wide gets a line of its own. */
export function fillLines(pieces: readonly string[], fits: (line: string) => boolean): string[] {
  const lines = joined(pieces, (line, piece) => fits(line + piece)).map((line) => line.trim());
  return lines.length > 0 ? lines : [''];
}

/** A line takes its direction from its first letter. One that would differ from its phrase starts with a mark. */
export function inOneDirection(lines: readonly string[]): string[] {
  const isBackward = RIGHT_TO_LEFT.test(lines.join(' '));
  return lines.map((line) =>
    RIGHT_TO_LEFT.test(line) === isBackward ? line : (isBackward ? '\u200f' : '\u200e') + line,
  );
}
