// The encodings that files come in, as jschardet names them. They are apart from its model, which is large.

/** What each serves: a language, or a group of them that the texts name. */
export const ENCODING_USES = {
  'utf-8': 'unicode',
  'utf-16': 'unicode',
  'utf-16-le': 'unicode',
  'utf-16-be': 'unicode',
  'windows-1252': 'western',
  macroman: 'western',
  cp850: 'western',
  'windows-1250': 'central',
  cp852: 'central',
  'windows-1257': 'baltic',
  'windows-1251': 'cyrillic',
  ibm866: 'cyrillic',
  'windows-1253': 'el',
  'windows-1254': 'tr',
  'windows-1255': 'he',
  'windows-1256': 'ar',
  cp874: 'th',
  cp932: 'ja',
  gb18030: 'zh-Hans',
  big5: 'zh-Hant',
  cp949: 'ko',
} as const;

const DOS = ['cp850', 'cp852', 'ibm866'];

export const TEXT_ENCODINGS = Object.keys(ENCODING_USES).filter((encoding) => !DOS.includes(encoding));

/** Windows writes a zip's names in the DOS code page of its language. */
export const ZIP_ENCODINGS = ['utf-8', ...DOS, 'cp874', 'cp932', 'gb18030', 'big5', 'cp949'];

export interface DecodedText {
  readonly text: string;
  readonly encoding: string;
}

/** Whether the user must see the text and its encoding first. Bytes are valid Unicode by no accident. */
export function isGuessed({ text, encoding }: DecodedText): boolean {
  return encoding.startsWith('utf-') ? text.includes('\ufffd') : /\P{ASCII}/u.test(text);
}
