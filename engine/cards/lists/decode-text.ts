// Finds a text file's encoding. A byte order mark or valid UTF-8 settles it. Otherwise the bytes are read in
// each legacy encoding that accepts them, and the reading that looks like writing wins. Cost: a few passes.

/** What Windows-1252 has from 0x80 to 0x9F, where Node 20's decoder yields control characters. */
const WINDOWS_1252_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Chinese and Korean spreadsheets' encodings, known by a word of the headers. */
const BY_HEADER = [
  { encoding: 'gbk', words: /文件|图片|名称|名字/ },
  { encoding: 'euc-kr', words: /파일|그림|이름/ },
];

export function decodeText(bytes: Uint8Array): string {
  const marked = markedEncoding(bytes);
  if (marked) return new TextDecoder(marked).decode(bytes);
  return decodeUnmarkedUtf16(bytes) ?? decodeStrictly(bytes, 'utf-8') ?? decodeLegacy(bytes);
}

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : undefined;
}

/** Separators and line ends survive a reading as UTF-16 only if it is that, and in the right byte order. */
function decodeUnmarkedUtf16(bytes: Uint8Array): string | undefined {
  if (!bytes.includes(0)) return undefined;
  const [narrow, little, big] = ['windows-1252', 'utf-16le', 'utf-16be'].map((encoding) => {
    const text = new TextDecoder(encoding).decode(bytes);
    return { text, separators: count(text, /[,;|\t\r\n]/g) };
  });
  const wide = big.separators > little.separators ? big : little;
  // Halves of other characters pass for separators too, so the narrow reading always finds more.
  return 3 * wide.separators > narrow.separators ? wide.text : undefined;
}

function decodeLegacy(bytes: Uint8Array): string {
  for (const { encoding, words } of BY_HEADER) {
    const text = decodeStrictly(bytes, encoding);
    if (text && words.test(text)) return text;
  }
  const japanese = decodeStrictly(bytes, 'shift_jis');
  if (japanese && looksJapanese(japanese, bytes)) return japanese;
  return new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252_EXTRAS[control.charCodeAt(0) - 0x80]);
}

/** Western text is often valid Shift_JIS too, but then shows stray kanji in the middle of Latin words. */
function looksJapanese(text: string, bytes: Uint8Array): boolean {
  if (/[ぁ-ヶ]{2}|[ｦ-ﾟ]{3}(?![A-Za-z])/.test(text)) return true;
  const startsCommonKanji = (byte: number) => byte >= 0x81 && byte <= 0x9f;
  if (!bytes.some(startsCommonKanji)) return false;
  const runs = count(text, /\P{ASCII}+/gu);
  const runsInLatinWords = count(text, /[A-Za-z]\P{ASCII}(?!\P{ASCII})|(?<!\P{ASCII})\P{ASCII}[A-Za-z]/gu);
  return 2 * runsInLatinWords <= runs;
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
