// Reads the text of an xlsx workbook's cells (ECMA-376, SpreadsheetML). Only the parts that hold text are unpacked.
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { decodeText } from '../../../shared/decode-text.ts';
import { DigspotError } from '../../../shared/errors.ts';
import { checkZipLimits, damagedZip } from '../../../shared/zip-limits.ts';
import { type MarkupElement, shifted } from '../markup.ts';
import {
  checkListSize,
  checkRowCount,
  cleanCell,
  isFilled,
  MOST_COLUMNS,
  notAList,
  type Row,
} from '../table.ts';
import { type NumberFormat, shownNumber } from './shown-number.ts';

export interface WorkbookTab {
  readonly name: string;
  /** One empty row stands for each run of them. */
  readonly rows: readonly Row[];
  readonly boldRows: ReadonlySet<number>;
}

/** Roomy, since a list often shows the pictures beside their names. */
const ZIP_LIMITS = { entries: 5000, megabytes: 200 };
const MOST_XML_MEGABYTES = 20;
const MOST_SHEETS = 20;

/** What cells refer to by number. */
interface Lookups {
  readonly strings: readonly string[];
  readonly formats: readonly NumberFormat[];
  readonly boldStyles: readonly boolean[];
  readonly from1904: boolean;
}

/** The visible sheets, in the order of their tabs. */
export function readWorkbook(bytes: Uint8Array): WorkbookTab[] {
  const readPart = partReader(bytes);
  const links = within(readPart('_rels/workbook.xml.rels'), 'Relationship').map(({ attribs }) => attribs);
  const partOfType = (type: string): MarkupElement | undefined => {
    const link = links.find(({ Type }) => Type?.endsWith(type));
    return link && readPart(link.Target);
  };
  const [workbook, styles] = [readPart('workbook.xml'), partOfType('/styles')];
  const codes = new Map(
    within(styles, 'numFmts', 'numFmt').map(({ attribs }) => [attribs.numFmtId, attribs.formatCode]),
  );
  const boldFonts = within(styles, 'fonts', 'font').map((font) =>
    within(font, 'b').some(({ attribs }) => !/0|false/.test(attribs.val)),
  );
  const lookups = {
    strings: within(partOfType('/sharedStrings'), 'si').map(richText),
    formats: within(styles, 'cellXfs', 'xf').map(({ attribs: { numFmtId } }) => ({
      id: Number(numFmtId),
      code: codes.get(numFmtId),
    })),
    boldStyles: within(styles, 'cellXfs', 'xf').map(({ attribs }) => boldFonts[Number(attribs.fontId)]),
    from1904: within(workbook, 'workbookPr').some(({ attribs }) => /1|true/.test(attribs.date1904)),
  };
  return within(workbook, 'sheets', 'sheet')
    .filter(({ attribs: { state = 'visible' } }) => state === 'visible')
    .slice(0, MOST_SHEETS)
    .map(({ attribs }) => {
      const id = Object.entries(attribs).find(([key]) => key.endsWith(':id'))?.[1];
      const sheet = readPart(links.find(({ Id }) => Id === id)?.Target);
      return { name: attribs.name ?? '', ...readRows(sheet, lookups) };
    });
}

/** Gives the root of a part by its path from the workbook's folder, within one budget for all of them. */
function partReader(bytes: Uint8Array): (target?: string) => MarkupElement | undefined {
  let unpacked = 0;
  return (target = '') => {
    const path = (target.startsWith('/') ? target.slice(1) : `xl/${target}`).toLowerCase();
    let [count, total] = [0, 0];
    const part = unzipOne(bytes, ({ name, originalSize }) => {
      total += originalSize;
      checkZipLimits(++count, total, ZIP_LIMITS);
      if (name.replaceAll('\\', '/').toLowerCase() !== path) return false;
      unpacked += originalSize;
      checkListSize(unpacked, MOST_XML_MEGABYTES);
      return true;
    });
    if (!part) throw notAList();
    return DomUtils.findOne(() => true, parseDocument(decodeText(part).text, { xmlMode: true })) ?? undefined;
  };
}

/** With fflate, since `readNames` answers at once and zip.js cannot. */
function unzipOne(zip: Uint8Array, filter: (file: UnzipFileInfo) => boolean): Uint8Array | undefined {
  try {
    return Object.values(unzipSync(zip, { filter }))[0];
  } catch (error) {
    throw error instanceof DigspotError ? error : damagedZip();
  }
}

/** The elements at a path of names below `parent`, whatever their namespace prefix. */
function within(parent: MarkupElement | undefined, name: string, ...below: string[]): MarkupElement[] {
  const found = (parent?.children ?? [])
    .filter((child) => 'attribs' in child)
    .filter((child) => child.name.slice(child.name.indexOf(':') + 1) === name);
  return below.length > 0 ? found.flatMap((child) => within(child, below[0], ...below.slice(1))) : found;
}

/** Its runs, without the reading of each kanji that Japanese Excel keeps beside them. */
function richText(text: MarkupElement): string {
  const runs = [text, ...within(text, 'r')].map((run) =>
    shifted(DomUtils.textContent(within(run, 't')), within(run, 'rPr', 'vertAlign')[0]?.attribs.val),
  );
  return cellText(runs.join(''));
}

function readRows(sheet: MarkupElement | undefined, lookups: Lookups): Omit<WorkbookTab, 'name'> {
  const rows: Row[] = [];
  const boldRows = new Set<number>();
  let [count, lastFilled] = [0, Number.NaN];
  within(sheet, 'sheetData', 'row').forEach((line, at) => {
    const cells: string[] = [];
    let [column, isBold] = [-1, true];
    for (const cell of within(line, 'c')) {
      column = columnNumber(cell.attribs.r) ?? column + 1;
      const text = column < MOST_COLUMNS ? shownValue(cell, lookups) : '';
      if (text === '') continue;
      cells[column] = text;
      isBold &&= lookups.boldStyles[Number(cell.attribs.s ?? 0)];
    }
    const row = Array.from(cells, (text) => text ?? '');
    if (!isFilled(row)) return;
    const number = Number(line.attribs.r ?? at + 1);
    if (number > lastFilled + 1) rows.push([]);
    lastFilled = number;
    if (isBold) boldRows.add(rows.length);
    rows.push(row);
    checkRowCount(++count);
  });
  return { rows, boldRows };
}

/** From a reference such as `AB12`, counting from 0. */
function columnNumber(reference = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((column, letter) => column * 26 + Number.parseInt(letter, 36) - 9, 0) - 1;
}

function shownValue(cell: MarkupElement, { strings, formats, from1904 }: Lookups): string {
  const { t: type = 'n', s: style = 0 } = cell.attribs;
  const value = DomUtils.textContent(within(cell, 'v'));
  if (value === '') return within(cell, 'is').map(richText).join('');
  switch (type) {
    case 's':
      return strings[Number(value)] ?? '';
    case 'n':
      return shownNumber(Number(value), formats[Number(style)], from1904);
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
  const text = escaped.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return cleanCell(text.replace(/\r\n?/g, '\n'));
}
