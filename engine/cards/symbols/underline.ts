/** Characters that are themselves upside down, in a plain bold typeface. */
const SYMMETRIC = '018losxzHINOSXZ ×+-−=/÷:.,';
/** Pairs that are each other upside down. */
const OPPOSITES = ['69', 'bq', 'dp', 'nu', 'mw', 'MW', '<>', '()'];
/** Alone, these pass for another at a quarter turn: I for 一, N for Z, 3 for m, H for 工, C for U, + for ×. */
const SIDEWAYS = /^([Il|NZ3EHCU+×]|11|II|III|111)$/;

const UPSIDE_DOWN = new Map([
  ...[...SYMMETRIC].map((character): [string, string] => [character, character]),
  ...OPPOSITES.flatMap(([one, other]): [string, string][] => [
    [one, other],
    [other, one],
  ]),
]);

/** Symbols lie at any angle, so a text that reads as another when turned, like 6x6 or mom, is underlined. */
export function needsUnderline(text: string): boolean {
  const plain = text.normalize('NFKC').replaceAll('\n', ' ');
  if (SIDEWAYS.test(plain)) return true;
  const turned = [...plain].map((character) => UPSIDE_DOWN.get(character)).reverse();
  if (turned.includes(undefined)) return false;
  // No number starts with 0, so 10 is safe. A 6 or a 9 makes a reader hesitate even where the whole is symmetric.
  return /[69]/.test(plain) || (turned.join('') !== plain && !/^0\d/.test(turned.join('')));
}
