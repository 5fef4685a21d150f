import { format, isDateFormat, isValidFormat } from 'numfmt';
import { cleanCell } from '../table.ts';

export interface NumberFormat {
  readonly id: number;
  /** Unless the workbook names the format by its id alone. */
  readonly code?: string;
}

/** ECMA-376, 18.8.30. */
const BUILT_IN: Record<number, string> = {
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
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
};
/** In a Chinese workbook these two are times. */
const JAPANESE_DATES: Record<number, string> = { 55: 'yyyy"年"m"月"', 56: 'm"月"d"日"' };
/** How many days later a workbook's dates start if it counts from 1904. */
const DAYS_TO_1904 = 1462;

/** A number as its cell shows it. */
export function shownNumber(number: number, style: NumberFormat | undefined, from1904: boolean): string {
  const code = style && codeOf(style, number);
  // Spreadsheets store 17 digits and show 15.
  if (!code || /^general$/i.test(code)) return String(Number(number.toPrecision(15)));
  const days = from1904 && isDateFormat(code) && /[yd]/i.test(code) ? DAYS_TO_1904 : 0;
  return cleanCell(format(code, number + days, { nbsp: false })).replace(/ +/g, ' ');
}

/** A date or time whose form depends on the workbook's language, which it does not state, gets a plain one. */
function codeOf({ id, code = BUILT_IN[id] }: NumberFormat, number: number): string | undefined {
  if (code && isValidFormat(code)) return code;
  const isLocalDate = code
    ? /yy|dd|mm|gg/i.test(code)
    : (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
  if (!isLocalDate) return undefined;
  return number < 1 ? BUILT_IN[21] : (JAPANESE_DATES[id] ?? BUILT_IN[14]);
}
