import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import * as v from 'valibot';

/** Any finite number is a seed, and 0 is the default. */
export const seedSchema = v.optional(v.pipe(v.number(), v.finite()), 0);

/** A seeded source of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** Several seeds name a stream of their own, such as the deck's seed and a card's number. */
export function createRandom(...seeds: number[]): Random {
  const generator = xoroshiro128plus(seeds.reduce(mix, 0x9e3779b9));
  // The first outputs follow the seed closely.
  for (let warmUp = 0; warmUp < 8; warmUp++) generator.next();
  return () => (generator.next() >>> 0) / 2 ** 32;
}

function mix(state: number, seed: number): number {
  // `^` sees only the low 32 bits of the whole part.
  const rest = Math.floor(seed / 2 ** 32) + Math.floor((seed % 1) * 2 ** 32);
  const spread = Math.imul(state ^ seed, 0x85ebca6b) + rest;
  const stirred = Math.imul(spread ^ (spread >>> 13), 0xc2b2ae35);
  return stirred ^ (stirred >>> 16);
}

/** A whole number from 0 up to, but not including, `bound`. */
export function randomBelow(random: Random, bound: number): number {
  return Math.floor(random() * bound);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = randomBelow(random, last + 1);
    [result[last], result[pick]] = [result[pick], result[last]];
  }
  return result;
}
