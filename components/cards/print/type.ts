// Printed text is set with the system's fonts, which cover every script that the user can type; an embedded font
// could not. The preview and the print worker measure it alike.

import type { MeasureType } from '../../../engine/cards/print/text-block.ts';
import type { Locale } from '../../../engine/shared/settings.ts';

/** In ems, from the middle of a line down to its baseline. */
export const BASELINE = 0.35;
const RULER_PIXELS = 100;

/** The locale decides between the Japanese, Chinese and Korean forms of a character. */
export function setType(
  context: OffscreenCanvasRenderingContext2D,
  pixels: number,
  bold: boolean,
  lang: Locale,
): void {
  Object.assign(context, { lang, font: `${bold ? 700 : 400} ${pixels}px sans-serif` });
}

/** Lets a line in Arabic or Hebrew take its own direction, punctuation included. */
export function isolated(line: string): string {
  return `\u2068${line}\u2069`;
}

export function createMeasure(locale: Locale): MeasureType {
  const [regular, heavy] = [false, true].map((bold) => {
    const ruler = new OffscreenCanvas(1, 1).getContext('2d');
    if (!ruler) throw new Error('The browser has no canvas to measure text on');
    setType(ruler, RULER_PIXELS, bold, locale);
    return ruler;
  });
  return (text, bold) => (bold ? heavy : regular).measureText(text).width / RULER_PIXELS;
}
