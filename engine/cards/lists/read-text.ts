import { invalid } from '../../shared/validate.ts';
import { decode, LIST_ENCODINGS } from './encodings.ts';
import { guessEncoding } from './guess-encoding.ts';

export interface DecodedText {
  readonly text: string;
  readonly encoding: string;
}

/** A text file's bytes in the given encoding, or else in the likeliest. */
export function readText(
  bytes: Uint8Array,
  encoding: string = guessEncoding(bytes, LIST_ENCODINGS, 'windows-1252'),
): DecodedText {
  try {
    return { text: decode(bytes, encoding), encoding };
  } catch {
    throw invalid('invalid-options', 'options.encoding', `${String(encoding)} is no known encoding`);
  }
}
