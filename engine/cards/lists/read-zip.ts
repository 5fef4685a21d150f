import { listZip, type ZipEntry, type ZipLimits } from '../../shared/unzip.ts';
import type { ByteSource } from '../../shared/zip-directory.ts';
import { decode, type Encoding, ZIP_ENCODINGS } from './encodings.ts';
import { guessEncoding } from './guess-encoding.ts';

export interface UserZip {
  readonly entries: ZipEntry[];
  /** Of the names that the zip does not mark as UTF-8; undefined if they are all marked, or ASCII. */
  readonly encoding?: string;
}

const BY_LANGUAGE: readonly (readonly [RegExp, Encoding])[] = [
  [/^zh-(TW|HK)/, 'big5'],
  [/^zh/, 'gbk'],
  [/^ko/, 'euc-kr'],
  [/^ja/, 'shift_jis'],
  [/^(ru|uk|be|bg)/, 'ibm866'],
  [/^(pl|cs|sk|hu|ro|hr|sl)/, 'cp852'],
];

/** A zip that a person made. All its names decide their encoding together, as one alone is too short to tell. */
export function readZip(
  zip: ByteSource,
  limits: ZipLimits,
  options: { readonly language?: string; readonly encoding?: string } = {},
): UserZip {
  const usual = BY_LANGUAGE.find(([pattern]) => pattern.test(options.language ?? ''))?.[1] ?? 'cp850';
  let used: string | undefined;
  const entries = listZip(zip, limits, (names) => {
    const all = Uint8Array.from(names.flatMap((name) => [...name, 0x0a]));
    const encoding = options.encoding ?? guessEncoding(all, ZIP_ENCODINGS, usual);
    if (all.some((byte) => byte >= 0x80)) used = encoding;
    return (name) => decode(name, encoding);
  });
  return { entries, encoding: used };
}
