// The finite field GF(q), q = p^k. An element is a polynomial over GF(p), written as k digits in base p.
// A monic modulus of degree k makes a field exactly when no product of non-zero elements is zero,
// so the moduli are tried in turn. Each try fills a q×q table, and q is at most 29.
import { range } from '../../shared/numbers.ts';

export interface FiniteField {
  readonly elements: readonly number[];
  add(a: number, b: number): number;
  multiply(a: number, b: number): number;
}

function leastPrimeFactor(number: number): number {
  let factor = 2;
  while (number % factor !== 0) factor++;
  return factor;
}

export function isPrimePower(number: number): boolean {
  if (number < 2) return false;
  const prime = leastPrimeFactor(number);
  let rest = number;
  while (rest % prime === 0) rest /= prime;
  return rest === 1;
}

export function createField(order: number): FiniteField {
  const prime = leastPrimeFactor(order);
  const elements = range(order);
  const add = (a: number, b: number): number =>
    a + b === 0 ? 0 : ((a + b) % prime) + prime * add(Math.floor(a / prime), Math.floor(b / prime));
  const repeat = (a: number, times: number): number => range(times).reduce((sum) => add(sum, a), 0);

  // `overflow` is what x^k stands for, which fixes the modulus.
  for (const overflow of elements) {
    const timesX = (a: number): number =>
      add((a * prime) % order, repeat(overflow, Math.floor((a * prime) / order)));
    const product = (a: number, b: number): number =>
      b === 0 ? 0 : add(repeat(a, b % prime), timesX(product(a, Math.floor(b / prime))));
    const table = elements.map((a) => elements.map((b) => product(a, b)));
    if (table.slice(1).every((row) => row.lastIndexOf(0) === 0)) {
      return { elements, add, multiply: (a, b) => table[a][b] };
    }
  }
  throw new RangeError(`No field has ${order} elements`);
}
