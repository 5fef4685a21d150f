// Reads the text of an xlsx workbook's cells (ECMA-376, SpreadsheetML). Only the parts that hold text are unpacked.

import { MEGABYTE } from '../../shared/limits.ts';
import { listZip } from '../../shared/unzip.ts';
import { decodeText } from './decode-text.ts';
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

/** The visible sheets, in the order of their tabs. */
export function readWorkbook(bytes: Uint8Array): TextTable[] {
  const readPart = partReader(bytes);
  const links = [...readPart('_rels/workbook.xml.rels')].filter(({ name }) => name === 'Relationship');
  const targets = new Map(links.map((link) => [attribute(link, 'Id'), attribute(link, 'Target')]));
  const stringsLink = links.find((link) => attribute(link, 'Type')?.endsWith('/sharedStrings'));
  const strings = stringsLink ? readStrings(readPart(attribute(stringsLink, 'Target'))) : [];
  return [...readPart('workbook.xml')]
    .filter((tag) => tag.name === 'sheet' && (attribute(tag, 'state') ?? 'visible') === 'visible')
    .slice(0, MOST_SHEETS)
    .map((sheet) => ({ rows: readRows(readPart(targets.get(attribute(sheet, 'id'))), strings) }));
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
    return withoutFurigana(tagsOf(decodeText(part.read())));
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

function readRows(tags: Iterable<Tag>, strings: readonly string[]): Row[] {
  const rows: Row[] = [];
  let row: string[] = [];
  let cell = { column: -1, type: 'n', value: '' };
  for (const tag of tags) {
    if (tag.name === 'c') {
      cell = { column: columnOf(tag) ?? cell.column + 1, type: attribute(tag, 't') ?? 'n', value: '' };
    } else if (tag.name === 'v' || tag.name === 't') {
      cell.value += tag.text;
    } else if (tag.name === '/c' && cell.value !== '' && cell.column < MOST_COLUMNS) {
      row[cell.column] = shownValue(cell, strings);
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

function shownValue({ type, value }: { type: string; value: string }, strings: readonly string[]): string {
  switch (type) {
    case 's':
      return strings[Number(value)] ?? '';
    case 'n':
      // Spreadsheets store 17 digits and show 15.
      return String(Number(Number(value).toPrecision(15)));
    case 'b':
      return value === '1' ? 'TRUE' : 'FALSE';
    case 'e':
      return '';
    default:
      return cellText(value);
  }
}

/** Beside XML's escapes, a workbook writes control characters as `_x000D_`. */
function cellText(escaped: string): string {
  const text = unescapeXml(escaped).replace(/_x([\da-fA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return cleanCell(text.replace(/\r\n?/g, '\n'));
}
