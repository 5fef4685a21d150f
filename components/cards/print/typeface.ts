// Words and printed text are set in Nunito, which covers Latin and Cyrillic, and other scripts in the system's fonts.
// The preview, the layout and the print worker all load and measure it here.

import cyrillicExtended from '@fontsource-variable/nunito/files/nunito-cyrillic-ext-wght-normal.woff2?url';
import cyrillic from '@fontsource-variable/nunito/files/nunito-cyrillic-wght-normal.woff2?url';
import latinExtended from '@fontsource-variable/nunito/files/nunito-latin-ext-wght-normal.woff2?url';
import latin from '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2?url';
import vietnamese from '@fontsource-variable/nunito/files/nunito-vietnamese-wght-normal.woff2?url';
import RANGES from '@fontsource-variable/nunito/unicode.json' with { type: 'json' };
import type { MeasureType } from '../../../engine/cards/print/text-block.ts';
import type { Typeface } from '../../../engine/cards/symbols/symbol.ts';
import type { Locale } from '../../../engine/shared/settings.ts';

/** A worker has its own, where a page has its document's. */
declare const fonts: FontFaceSet;

/** Not "Nunito", so that another version among the computer's fonts never stands in for it. */
const FAMILY = 'DigspotRounded';
const PARTS = [
  [cyrillicExtended, RANGES['cyrillic-ext']],
  [cyrillic, RANGES.cyrillic],
  [vietnamese, RANGES.vietnamese],
  [latinExtended, RANGES['latin-ext']],
  [latin, RANGES.latin],
];

/** In ems, from the middle of a line down to its baseline. */
export const BASELINE = 0.35;
const RULER_PIXELS = 100;

let loading: Promise<void> | undefined;

/** To be awaited before anything is set: a canvas would use another font without a word. */
export async function loadTypeface(typeface: Typeface): Promise<void> {
  if (typeface === 'system') return;
  loading ??= addFaces().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  await loading;
}

async function addFaces(): Promise<void> {
  const faces = PARTS.map(
    ([url, unicodeRange]) => new FontFace(FAMILY, `url("${url}")`, { unicodeRange, weight: '200 1000' }),
  );
  await Promise.all(faces.map((face) => face.load()));
  for (const face of faces) (typeof document === 'undefined' ? fonts : document.fonts).add(face);
}

/** As CSS. Nunito is lighter than most, and at 500 the system's fonts are still regular. */
export function fontOf(typeface: Typeface, pixels: number, bold: boolean, others = 'sans-serif'): string {
  if (typeface === 'system') return `${bold ? 700 : 400} ${pixels}px ${others}`;
  return `${bold ? 800 : 500} ${pixels}px ${FAMILY}, ${others}`;
}

/** The locale decides between the Japanese, Chinese and Korean forms of a character. */
export interface Lettering {
  readonly typeface: Typeface;
  readonly locale: Locale;
}

export function setType(
  context: OffscreenCanvasRenderingContext2D,
  pixels: number,
  bold: boolean,
  { typeface, locale }: Lettering,
): void {
  Object.assign(context, { lang: locale, font: fontOf(typeface, pixels, bold) });
}

/** Lets a line in Arabic or Hebrew take its own direction, punctuation included. */
export function isolated(line: string): string {
  return `\u2068${line}\u2069`;
}

export async function createMeasure(lettering: Lettering): Promise<MeasureType> {
  await loadTypeface(lettering.typeface);
  const [regular, heavy] = [false, true].map((bold) => {
    const ruler = new OffscreenCanvas(1, 1).getContext('2d');
    if (!ruler) throw new Error('The browser has no canvas to measure text on');
    setType(ruler, RULER_PIXELS, bold, lettering);
    return ruler;
  });
  return (text, bold) => (bold ? heavy : regular).measureText(text).width / RULER_PIXELS;
}
