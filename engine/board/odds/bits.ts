/** Sets of small numbers are kept 32 to a word. */
export const WORD_BITS = 32;

export function wordsFor(bits: number): number {
  return Math.ceil(bits / WORD_BITS);
}

/** Adds `bit` to the set that starts at word `start`. */
export function setBit(words: Int32Array, bit: number, start = 0): void {
  words[start + (bit >>> 5)] |= 1 << bit;
}

export function hasBit(words: Int32Array, bit: number): boolean {
  return (words[bit >>> 5] & (1 << bit)) !== 0;
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the lowest 1 in a word that has one. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
