// Finds which columns of a table hold the files and the names: by their headers, or else by what they hold.

import { range } from '../../../shared/numbers.ts';
import { isPictureFile } from '../../symbols/file-names.ts';
import type { Row } from '../table.ts';

export interface Columns {
  readonly file: number;
  readonly name: number;
  /** The row of headers, above which nothing counts; -1 if there is none. */
  readonly header: number;
}

/** As `headerKey` writes them; where a table has several, the earliest here wins. */
export const FILE_HEADERS =
  `ファイル名 filename file imagefile imagefilename picturefile imagename image picture photo path
  ファイル 画像ファイル名 画像ファイル 画像名 画像 文件名 文件名称 文件 图片 파일이름 파일명 파일 그림 이미지
  dateiname datei bild nomdufichier fichier archivo`.split(/\s+/);
export const NAME_HEADERS = `名前 name names displayname symbolname label caption word title text
  なまえ 名称 表示名 シンボル名 名字 이름 명칭 bezeichnung nom nombre`.split(/\s+/);

const MOST_TITLE_ROWS = 100;

/** The same for any case, width, spacing and punctuation, and without a remark in brackets. */
export function headerKey(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=.)[([].*/s, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function columnsByHeaders(rows: readonly Row[]): Columns | undefined {
  return headerCandidates(rows).find(({ file, name }) => file >= 0 && name >= 0);
}

/** For a table with one known header or none. Gives up rather than choose between several columns. */
export function columnsByContent(rows: readonly Row[]): Columns | undefined {
  const top = rows.findIndex((row) => row.filter((cell) => cell !== '').length > 1);
  if (top < 0) return undefined;
  const body = rows.slice(top);
  const share = (column: number, test: (cell: string) => boolean) =>
    body.filter((row) => test(row[column] ?? '')).length / body.length;
  const width = Math.max(...body.map((row) => row.length));
  const filled = range(width).filter((column) => share(column, (cell) => cell !== '') >= 0.5);
  if (filled.length !== 2) return undefined;

  const [known] = headerCandidates([rows[top]]);
  const [left, right] = filled;
  const pictures = (column: number) => share(column, isPictureFile);
  const swapped = known.file === right || known.name === left || pictures(right) > pictures(left);
  const [file, name] = swapped ? [right, left] : [left, right];
  const headed = (known.file >= 0 || known.name >= 0) && !isPictureFile(rows[top][file] ?? '');
  return { file, name, header: headed ? top : -1 };
}

function headerCandidates(rows: readonly Row[]): Columns[] {
  return rows.slice(0, MOST_TITLE_ROWS).map((row, header) => {
    const keys = row.map((cell) => (isPictureFile(cell) ? '' : headerKey(cell)));
    const find = (headers: string[]) => keys.indexOf(headers.find((known) => keys.includes(known)) ?? '?');
    return { file: find(FILE_HEADERS), name: find(NAME_HEADERS), header };
  });
}
