// jschardet names the encoding. A list of names may give it only two or three letters to go by, so it chooses
// among the encodings that read the bytes as words, and the usual one counts double.
import { detectAll } from 'jschardet';
import { decode, type Encoding } from './encodings.ts';

/** As jschardet calls them, where that differs. */
const ALIASES: Partial<Record<Encoding, string>> = {
  shift_jis: 'cp932',
  gbk: 'gb18030',
  'euc-kr': 'cp949',
  'utf-16le': 'utf-16-le',
  'utf-16be': 'utf-16-be',
};

/** A sign inside a word, a closing quote before one, or a Latin capital right after a foreign letter. */
const NO_WORD =
  /\p{L}[^\p{L}\p{M}\p{ASCII}\s’‘´·–—…×\u3000-\uffef]\p{L}|(?<!\p{L})”\p{L}|[à-ÿ\p{sc=Cyrl}\p{sc=Grek}][A-Z]/gu;

export function guessEncoding(bytes: Uint8Array, among: readonly Encoding[], usual: Encoding): Encoding {
  // Most files are UTF-8, and need not wait for jschardet to unpack its model.
  if (!bytes.includes(0) && readsAsWords(bytes, 'utf-8')) return 'utf-8';
  // jschardet tells of a UTF-16 byte order mark, but not which.
  const wide = bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  const candidates = [...new Set<Encoding>(['utf-8', usual, ...among])].filter((encoding) =>
    readsAsWords(bytes, encoding),
  );
  const byName = new Map<string, Encoding>(
    candidates.map((encoding) => [ALIASES[encoding] ?? encoding, encoding]),
  );
  byName.set('utf-16', wide).set('utf-8-sig', 'utf-8').set('ascii', candidates[0]);
  const [best] = detectAll(bytes, { detectEncodings: [...byName.keys(), 'cp1252'], minimumThreshold: 0 })
    .map(({ encoding, confidence }) => ({ encoding: byName.get(encoding?.toLowerCase() ?? ''), confidence }))
    .filter(({ encoding }) => encoding !== undefined)
    .map(({ encoding, confidence }) => ({
      encoding,
      score: encoding === usual ? 2 * confidence : confidence,
    }))
    .sort((one, other) => other.score - one.score);
  return best?.encoding ?? candidates[0] ?? usual;
}

function readsAsWords(bytes: Uint8Array, encoding: Encoding): boolean {
  const text = decode(bytes, encoding);
  if (encoding.startsWith('utf-16')) return true;
  if (text.includes('\ufffd')) return false;
  const faults = encoding === 'utf-8' ? 0 : (text.match(NO_WORD)?.length ?? 0);
  return 10 * faults <= bytes.filter((byte) => byte >= 0x80).length;
}
