// Reads the text of an xlsx workbook's cells (ECMA-376, SpreadsheetML). Only the parts that hold text are unpacked.

import { format, isDateFormat, isValidFormat } from 'numfmt';
import { MEGABYTE } from '../../shared/limits.ts';
import { listZip } from '../../shared/unzip.ts';
import { decode } from './encodings.ts';
import {
  checkMegabytes,
  checkRowCount,
  cleanCell,
  MOST_COLUMNS,
  notAList,
  type Row,
  type TextTable,
} from './table.ts';
import { attribute, type Tag, tagsOf, unescapeXml } from './xml.ts';

/** Roomy, since a list often shows the pictures beside their names. */
const ZIP_LIMITS = { entries: 5000, megabytes: 200 };
const MOST_XML_MEGABYTES = 20;
const MOST_SHEETS = 20;
/** A part is UTF-8, or UTF-16 with a byte order mark. */
const ENCODING_BY_MARK: Record<number, string> = { 254: 'utf-16be', 255: 'utf-16le' };
/** The number formats that a workbook names by id alone (ECMA-376, 18.8.30). The reader's system decides 14 and 22. */
const BUILT_IN_FORMATS: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  31: 'yyyy"年"m"月"d"日"',
  32: 'h"時"mm"分"',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  55: 'yyyy"年"m"月"',
  56: 'm"月"d"日"',
};
/** How many days later a workbook's dates start if it counts from 1904. */
const DAYS_TO_1904 = 1462;

/** What cells refer to by number. */
interface Lookups {
  readonly strings: readonly string[];
  /** By style; undefined for General. */
  readonly formats: readonly (string | undefined)[];
  readonly dayZero: number;
}

interface SheetCell {
  column: number;
  type: string;
  style: number;
  value: string;
}

/** The visible sheets, in the order of their tabs. */
export function readWorkbook(bytes: Uint8Array): TextTable[] {
  const readPart = partReader(bytes);
  const links = [...readPart('_rels/workbook.xml.rels')].filter(({ name }) => name === 'Relationship');
  const targets = new Map(links.map((link) => [attribute(link, 'Id'), attribute(link, 'Target')]));
  const partOfType = (type: string): Iterable<Tag> => {
    const link = links.find((each) => attribute(each, 'Type')?.endsWith(type));
    return link ? readPart(attribute(link, 'Target')) : [];
  };
  const workbook = [...readPart('workbook.xml')];
  const lookups = {
    strings: readStrings(partOfType('/sharedStrings')),
    formats: readFormats(partOfType('/styles')),
    dayZero: workbook.some((tag) => /1|true/.test(attribute(tag, 'date1904') ?? '')) ? DAYS_TO_1904 : 0,
  };
  return workbook
    .filter((tag) => tag.name === 'sheet' && (attribute(tag, 'state') ?? 'visible') === 'visible')
    .slice(0, MOST_SHEETS)
    .map((sheet) => ({ rows: readRows(readPart(targets.get(attribute(sheet, 'id'))), lookups) }));
}

/** Reads parts by their path from the workbook's folder, within one budget for all of them. */
function partReader(bytes: Uint8Array): (target: string | undefined) => Iterable<Tag> {
  const parts = new Map(listZip(bytes, ZIP_LIMITS).map((entry) => [entry.name.toLowerCase(), entry]));
  let unpacked = 0;
  return (target = '') => {
    const part = parts.get((target.startsWith('/') ? target.slice(1) : `xl/${target}`).toLowerCase());
    if (!part) throw notAList();
    unpacked += part.size;
    checkMegabytes(unpacked / MEGABYTE, MOST_XML_MEGABYTES);
    const xml = part.read();
    return withoutFurigana(tagsOf(decode(xml, ENCODING_BY_MARK[xml[0]] ?? 'utf-8')));
  };
}

/** Japanese Excel stores the reading of each kanji as further text in the cell. */
function* withoutFurigana(tags: Iterable<Tag>): Generator<Tag> {
  let inside = false;
  for (const tag of tags) {
    if (tag.name === 'rPh' || tag.name === '/rPh') inside = tag.name === 'rPh';
    else if (!inside) yield tag;
  }
}

function readStrings(tags: Iterable<Tag>): string[] {
  const strings: string[] = [];
  let text = '';
  for (const tag of tags) {
    if (tag.name === 'si') text = '';
    else if (tag.name === 't') text += tag.text;
    else if (tag.name === '/si') strings.push(cellText(text));
  }
  return strings;
}

function readFormats(tags: Iterable<Tag>): Lookups['formats'] {
  const codes = new Map<string | undefined, string | undefined>(Object.entries(BUILT_IN_FORMATS));
  let formats: (string | undefined)[] = [];
  for (const tag of tags) {
    if (tag.name === 'numFmt') codes.set(attribute(tag, 'numFmtId'), attribute(tag, 'formatCode'));
    else if (tag.name === 'cellXfs') formats = [];
    else if (tag.name === 'xf') formats.push(codes.get(attribute(tag, 'numFmtId')));
    else if (tag.name === '/cellXfs') break;
  }
  return formats;
}

function readRows(tags: Iterable<Tag>, lookups: Lookups): Row[] {
  const rows: Row[] = [];
  let row: string[] = [];
  let cell: SheetCell = { column: -1, type: 'n', style: 0, value: '' };
  for (const tag of tags) {
    if (tag.name === 'c') {
      cell = {
        column: columnOf(tag) ?? cell.column + 1,
        type: attribute(tag, 't') ?? 'n',
        style: Number(attribute(tag, 's') ?? 0),
        value: '',
      };
    } else if (tag.name === 'v' || tag.name === 't') {
      cell.value += tag.text;
    } else if (tag.name === '/c' && cell.value !== '' && cell.column < MOST_COLUMNS) {
      row[cell.column] = shownValue(cell, lookups);
      cell.value = '';
    } else if (tag.name === '/row') {
      if (row.some((text) => text !== '')) checkRowCount(rows.push(Array.from(row, (text) => text ?? '')));
      row = [];
      cell.column = -1;
    }
  }
  return rows;
}

/** From a reference such as `AB12`, counting from 0. */
function columnOf(cell: Tag): number | undefined {
  const letters = attribute(cell, 'r')?.match(/^[A-Z]{1,3}/)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((column, letter) => column * 26 + Number.parseInt(letter, 36) - 9, 0) - 1;
}

function shownValue({ type, style, value }: SheetCell, { strings, formats, dayZero }: Lookups): string {
  switch (type) {
    case 's':
      return strings[Number(value)] ?? '';
    case 'n':
      return shownNumber(Number(value), formats[style], dayZero);
    case 'b':
      return value === '1' ? 'TRUE' : 'FALSE';
    case 'e':
      return '';
    default:
      return cellText(value);
  }
}

function shownNumber(number: number, code: string | undefined, dayZero: number): string {
  // Spreadsheets store 17 digits and show 15.
  if (!code || /^general$/i.test(code) || !isValidFormat(code)) return String(Number(number.toPrecision(15)));
  const isDate = isDateFormat(code) && /[yd]/i.test(code);
  return cleanCell(format(code, isDate ? number + dayZero : number, { nbsp: false })).replace(/ +/g, ' ');
}

/** Beside XML's escapes, a workbook writes control characters as `_x000D_`. */
function cellText(escaped: string): string {
  const text = unescapeXml(escaped).replace(/_x([\da-fA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return cleanCell(text.replace(/\r\n?/g, '\n'));
}
