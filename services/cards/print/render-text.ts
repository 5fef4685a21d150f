// Sets text with the system's fonts, which cover every script that the user can type; an embedded font could not.

import { fitText, type Lettering, LINE_HEIGHT, type TextBox } from '../../../engine/cards/print/lettering.ts';
import { MM_PER_INCH } from '../../../engine/cards/print/printable.ts';
import { bytesOf, type Canvas, createCanvas, encode } from '../pictures/canvas.ts';

/** Small type needs finer dots than large to look sharp. */
const PIXELS_PER_EM = 56;
const LEAST_PIXELS_PER_MM = 300 / MM_PER_INCH;
const MOST_PIXELS_PER_MM = 600 / MM_PER_INCH;
const INK = '#1d1b17';

/** `language` decides between the Japanese, Chinese and Korean forms of a character. */
export async function letter(box: TextBox, language: string): Promise<Lettering> {
  const setFont = (context: Canvas, pixels: number) =>
    Object.assign(context, { lang: language, font: `${box.bold ? 700 : 400} ${pixels}px sans-serif` });
  const ruler = setFont(createCanvas(1), PIXELS_PER_EM);
  const { size, lines } = fitText(box, (text) => ruler.measureText(text).width / PIXELS_PER_EM);

  const pixelsPerMm = Math.min(MOST_PIXELS_PER_MM, Math.max(LEAST_PIXELS_PER_MM, PIXELS_PER_EM / size));
  const linePixels = size * LINE_HEIGHT * pixelsPerMm;
  const [width, height] = [box.width * pixelsPerMm, lines.length * linePixels].map(Math.ceil);
  const context = setFont(createCanvas(width, height), size * pixelsPerMm);
  context.fillStyle = INK;
  context.textAlign = box.centred ? 'center' : 'left';
  context.textBaseline = 'middle';
  for (const [index, line] of lines.entries()) {
    context.fillText(line, box.centred ? width / 2 : 0, (index + 0.55) * linePixels);
  }
  const png = await bytesOf(await encode(context.canvas, 'png'));
  return { png, width: width / pixelsPerMm, height: height / pixelsPerMm };
}
