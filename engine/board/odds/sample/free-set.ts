import { countBits, hasBit, lowestBit, setBit, WORD_BITS, wordsFor } from '../bits.ts';
import { candidatesByKind, type Model } from '../model.ts';

/** The candidates that still fit beside those placed so far, as a bit set in which each kind has whole words. */
export class FreeSet {
  private readonly free: Int32Array;
  private readonly all: Int32Array;
  /** Per kind, its first word. One more entry ends the last kind. */
  private readonly firstWord: number[] = [0];
  private readonly bitOf: Int32Array;
  private readonly candidateAt: Int32Array;
  /** Per tile, what covering it rules out: pairs of a word and the bits to keep in it. */
  private readonly strikes: Int32Array[];
  /** Words read or written so far. */
  work = 0;

  constructor(model: Model) {
    const { cells, counts, candidates } = model;
    this.bitOf = new Int32Array(candidates.length);
    for (const [kind, members] of candidatesByKind(model).entries()) {
      // Neighbours in one word mean few words to strike for each tile.
      members.sort((one, other) => candidates[one].tiles[0] - candidates[other].tiles[0]);
      for (const [place, index] of members.entries())
        this.bitOf[index] = this.firstWord[kind] * WORD_BITS + place;
      this.firstWord.push(this.firstWord[kind] + wordsFor(members.length));
    }
    this.all = new Int32Array(this.firstWord[counts.length]);
    this.candidateAt = new Int32Array(this.all.length * WORD_BITS);
    const struck = cells.map(() => new Int32Array(this.all.length));
    for (const [index, { tiles, halo }] of candidates.entries()) {
      setBit(this.all, this.bitOf[index]);
      this.candidateAt[this.bitOf[index]] = index;
      for (const tile of tiles.concat(halo)) setBit(struck[tile], this.bitOf[index]);
    }
    this.strikes = struck.map(nonZeroWords);
    this.free = this.all.slice();
  }

  reset(): void {
    const { free, all } = this;
    for (let word = 0; word < all.length; word++) free[word] = all[word];
    this.work += all.length;
  }

  has(candidate: number): boolean {
    return hasBit(this.free, this.bitOf[candidate]);
  }

  /** Removes every candidate that covers the tile or must not touch it. */
  strike(tile: number): void {
    const { free } = this;
    const strikes = this.strikes[tile];
    for (let at = 0; at < strikes.length; at += 2) free[strikes[at]] &= strikes[at + 1];
    this.work += strikes.length / 2;
  }

  count(kind: number): number {
    const end = this.firstWord[kind + 1];
    let count = 0;
    for (let word = this.firstWord[kind]; word < end; word++) count += countBits(this.free[word]);
    this.work += 2 * (end - this.firstWord[kind]);
    return count;
  }

  /** The free candidate of this kind that has `rank` others before it. */
  select(kind: number, rank: number): number {
    let word = this.firstWord[kind];
    let skip = rank;
    while (countBits(this.free[word]) <= skip) skip -= countBits(this.free[word++]);
    let bits = this.free[word];
    for (; skip > 0; skip--) bits &= bits - 1;
    return this.candidateAt[word * WORD_BITS + lowestBit(bits)];
  }
}

function nonZeroWords(words: Int32Array): Int32Array {
  const pairs: number[] = [];
  for (let word = 0; word < words.length; word++) if (words[word] !== 0) pairs.push(word, ~words[word]);
  return new Int32Array(pairs);
}
