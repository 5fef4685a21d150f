/** The width of a text in ems. */
export type MeasureText = (text: string) => number;

const WORDS = new Intl.Segmenter('und', { granularity: 'word' });
const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
const OPENING = /^[\p{Ps}\p{Pi}]/u;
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
