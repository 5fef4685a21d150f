const KATAKANA_OFFSET = 0x60;

/** Equal for texts that read the same: whatever their case, width, spacing, apostrophe or kind of kana. */
export function readingOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\uFE0E\uFE0F]/g, '')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET));
}

/** The reading without notes in brackets, such as a gender or a plural. */
export function termOf(text: string): string {
  return readingOf(text.normalize('NFKC').replace(/\(.*?\)|\[.*?\]/g, ''));
}
