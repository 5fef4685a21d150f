// Writes whole numbers as letters and digits that survive a chat app, and reads them back.
//
// Idea: Crockford's base 32 has no case, no look-alike letters and nothing that Markdown would eat. A number
// takes four bits a digit, and the fifth says that more follow. The length in front tells a code that was cut
// short from one that was changed, and where it ends in a longer message.
// Invariant: the check makes the whole a multiple of a prime, so one wrong digit or two swapped ones show.
// Cost: one pass.
import { DigspotError } from '../../shared/errors.ts';

const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const BASE = ALPHABET.length;
/** Added to every digit of a number but its last. */
const MORE = 16;
const LONGEST_NUMBER = 8;
const CHECK_DIGITS = 4;
/** The largest prime that fits the check's digits. */
const PRIME = 1_048_573;

export function seal(numbers: readonly number[]): string {
  const body = numbers.flatMap(digitsOf);
  const digits = [...digitsOf(body.length), ...body];
  return [...digits, ...checkOf(digits)].map((digit) => ALPHABET[digit]).join('');
}

/** Ignores case, all but letters and digits, and whatever follows the check. */
export function unseal(text: string): NumberReader {
  const plain = text.toLowerCase().replace(/[^a-z\d]/g, '');
  const digits = [...plain.replace(/[il]/g, '1').replace(/o/g, '0')].map((digit) => ALPHABET.indexOf(digit));
  if (digits.length <= CHECK_DIGITS) throw cutShort();
  const head = new NumberReader(digits);
  const end = head.next() + head.position;
  if (digits.length < end + CHECK_DIGITS) throw cutShort();
  const sealed = digits.slice(0, end);
  if (sealed.includes(-1) || checkOf(sealed).some((digit, at) => digit !== digits[end + at])) throw damaged();
  return new NumberReader(sealed.slice(head.position));
}

export class NumberReader {
  position = 0;
  private readonly digits: readonly number[];

  constructor(digits: readonly number[]) {
    this.digits = digits;
  }

  next(most = Number.POSITIVE_INFINITY): number {
    let value = 0;
    for (let place = 0; place < LONGEST_NUMBER && this.position < this.digits.length; place++) {
      const digit = this.digits[this.position++];
      value += (digit % MORE) * MORE ** place;
      if (digit >= 0 && digit < MORE && value <= most) return value;
      if (digit < MORE) break;
    }
    throw damaged();
  }

  /** Reads a length, then so many items. Each item takes a digit, which bounds the length. */
  list<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.next(this.digits.length - this.position) }, read);
  }

  choice<Item>(choices: readonly Item[]): Item {
    return choices[this.next(choices.length - 1)];
  }
}

function digitsOf(number: number): number[] {
  return number < MORE ? [number] : [MORE + (number % MORE), ...digitsOf(Math.floor(number / MORE))];
}

function checkOf(digits: readonly number[]): number[] {
  const remainder = digits.reduce((sum, digit) => (sum * BASE + digit) % PRIME, 1);
  const check = (PRIME - ((remainder * BASE ** CHECK_DIGITS) % PRIME)) % PRIME;
  return Array.from(
    { length: CHECK_DIGITS },
    (_, place) => Math.floor(check / BASE ** (CHECK_DIGITS - 1 - place)) % BASE,
  );
}

function cutShort(): DigspotError {
  return new DigspotError('board-code-short', 'code: its end is missing');
}

function damaged(): DigspotError {
  return new DigspotError('board-code-damaged', 'code: some of its characters are wrong');
}
