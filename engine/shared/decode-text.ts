// The one way from a file's bytes to its text. The detector's model is over 1 MB, so views import this on demand.
import { decode } from 'iconv-lite';
import { chardet } from 'jschardet';
import { type DecodedText, TEXT_ENCODINGS } from './encodings.ts';

/** In the `chosen` encoding, or else the likeliest `among` those given. Throws a RangeError for an unknown one. */
export function decodeText(bytes: Uint8Array, chosen?: string, among = TEXT_ENCODINGS): DecodedText {
  const options = { includeEncodings: ['ascii', ...among], maxBytes: bytes.length + 1 };
  const encoding = chosen ?? chardet.detect(bytes, options).encoding?.toLowerCase() ?? 'utf-8';
  // For UTF-16 with a byte order mark, the detector does not name the order.
  const text = decode(bytes, encoding, { defaultEncoding: bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le' });
  return { text, encoding };
}
