import { graphemesOf } from '../../engine/cards/symbols/words.ts';

const MOST_LETTERS = 48;

/** On one line, and cut off if it is long. */
export function shortened(name: string): string {
  const letters = graphemesOf(name.slice(0, 20 * MOST_LETTERS).replaceAll('\n', ' '));
  return letters.slice(0, MOST_LETTERS).join('') + (letters.length > MOST_LETTERS ? '…' : '');
}

/** The first `most` names, and an ellipsis for any others. */
export function shortList(names: readonly string[], most: number): string {
  return [...names.slice(0, most).map(shortened), ...(names.length > most ? ['…'] : [])].join(', ');
}
