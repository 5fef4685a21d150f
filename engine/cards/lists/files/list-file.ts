import { encodingExists } from 'iconv-lite';
import { decodeText } from '../../../shared/decode-text.ts';
import { type DecodedText, isGuessed } from '../../../shared/encodings.ts';
import { splitLines } from '../../../shared/text.ts';
import { invalid } from '../../../shared/validate.ts';
import { isZip } from '../../../shared/zip-limits.ts';
import { tabbedText } from '../delimited.ts';
import { checkListSize, MOST_TEXT_MEGABYTES, notAList } from '../table.ts';
import { readWorkbook } from './xlsx.ts';

export interface ListFile {
  /** A text file has one, and a workbook those that hold something. */
  readonly sheets: readonly { readonly name: string; readonly text: string }[];
  /** Unless the text was Unicode. */
  readonly encoding?: string;
}

/** A control character that no text holds, or the start of a document. */
const NO_LIST = /[^\P{Cc}\t\n\f\v\x80-\x9f]|^\s*(<\?xml|<!doctype|<html|%PDF|\{\\rtf)/iu;
const PADDING = '\0';
const DOS_END_OF_FILE = '\x1a';

/** A file as the text that pasting its list would give. */
export function readListFile(bytes: Uint8Array, chosen?: string): ListFile {
  if (isZip(bytes)) {
    const sheets = readWorkbook(bytes).filter(({ rows }) => rows.length > 0);
    return {
      sheets: sheets.map(({ name, rows, boldRows }) => ({
        name,
        text: tabbedText(rows, (row) => boldRows.has(row)),
      })),
    };
  }
  const decoded = chosen ? decodeText(bytes, chosen) : readListText(bytes);
  const sheets = decoded.text.trim() === '' ? [] : [{ name: '', text: decoded.text }];
  return { sheets, encoding: chosen ?? (isGuessed(decoded) ? decoded.encoding : undefined) };
}

export function readListText(bytes: Uint8Array, chosen?: string): DecodedText {
  checkListSize(bytes.length, MOST_TEXT_MEGABYTES);
  if (chosen !== undefined && !encodingExists(chosen))
    throw invalid('invalid-options', 'options.encoding', `${String(chosen)} is no known encoding`);
  const decoded = decodeText(bytes, chosen);
  const text = splitLines(decoded.text.replaceAll('\r\r\n', '\n'))
    .join('\n')
    .replaceAll(PADDING, '')
    .replaceAll(DOS_END_OF_FILE, '');
  if (NO_LIST.test(text)) throw notAList();
  return { ...decoded, text };
}
