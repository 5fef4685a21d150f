import { fontOf, isolated, loadTypeface } from '../../../../components/cards/print/typeface.ts';
import { inOneDirection } from '../../../../engine/cards/line-breaks.ts';
import type { PixelBox } from '../../../../engine/cards/pictures/pixels.ts';
import { FRAME } from '../../../../engine/cards/symbols/artwork.ts';
import type { Drawable, WordSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { needsUnderline } from '../../../../engine/cards/symbols/underline.ts';
import { graphemesOf, isEmoji } from '../../../../engine/cards/symbols/words.ts';
import { LINE_HEIGHT, wrap } from '../../../../engine/cards/symbols/wrap.ts';
import { type Canvas, createCanvas } from '../canvas.ts';

/** Words are set at one size and then scaled, so that every resolution has the same shape. */
const EM = 100;
const UNDERLINE = { gap: 0.08 * EM, thickness: 0.1 * EM, leastWidth: 0.5 * EM };
/** Room for the soft edge of the letters, and for emoji that overshoot their measured box. */
const PADDING = 0.02 * EM;
/** Kept clear all round a word, so that two words lie further apart than a space would put them. */
const CLEARANCE = 0.22 * EM;
/** Nine points. */
const LEAST_EM_MM = 3.2;

type Word = WordSymbol & Pick<Drawable, 'typeface'>;

interface Setting {
  readonly font: string;
  readonly lines: readonly { readonly text: string; readonly baseline: number; readonly box: PixelBox }[];
  readonly underline?: PixelBox;
  /** The square around all the ink. */
  readonly frame: PixelBox;
}

function createTextCanvas(font: string, side: number): Canvas {
  const context = createCanvas(side);
  context.font = font;
  context.textAlign = 'center';
  return context;
}

async function setWord({ text: word, typeface = 'rounded' }: Word): Promise<Setting> {
  await loadTypeface(typeface);
  const font = fontOf(typeface, EM, true, 'system-ui, sans-serif');
  const ruler = createTextCanvas(font, 1);
  const lines = inOneDirection(wrap(word, (text) => ruler.measureText(text).width / EM)).map((line, at) => {
    const text = isolated(line);
    const baseline = at * LINE_HEIGHT * EM;
    return { text, baseline, box: inkBoxOf(ruler.measureText(text), baseline) };
  });
  const { box } = lines[lines.length - 1];
  const width = Math.max(box.width, UNDERLINE.leastWidth);
  const underline = needsUnderline(word)
    ? {
        x: box.x + (box.width - width) / 2,
        width,
        y: box.y + box.height + UNDERLINE.gap,
        height: UNDERLINE.thickness,
      }
    : undefined;
  return {
    font,
    lines,
    underline,
    frame: squareAround([...lines.map((line) => line.box), underline ?? box]),
  };
}

function inkBoxOf(metrics: TextMetrics, baseline: number): PixelBox {
  return {
    x: -metrics.actualBoundingBoxLeft,
    y: baseline - metrics.actualBoundingBoxAscent,
    width: metrics.actualBoundingBoxLeft + metrics.actualBoundingBoxRight,
    height: metrics.actualBoundingBoxAscent + metrics.actualBoundingBoxDescent,
  };
}

function squareAround(boxes: readonly PixelBox[]): PixelBox {
  const left = Math.min(...boxes.map(({ x }) => x));
  const top = Math.min(...boxes.map(({ y }) => y));
  const right = Math.max(...boxes.map(({ x, width }) => x + width));
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height));
  const side = Math.max(right - left, bottom - top) + 2 * PADDING;
  return { x: (left + right - side) / 2, y: (top + bottom - side) / 2, width: side, height: side };
}

function paintSetting({ font, lines, underline, frame }: Setting, colour: string, side: number): Canvas {
  const context = createTextCanvas(font, side);
  context.scale(side / frame.width, side / frame.height);
  context.translate(-frame.x, -frame.y);
  context.fillStyle = colour;
  for (const { text, baseline } of lines) context.fillText(text, 0, baseline);
  if (underline) context.fillRect(underline.x, underline.y, underline.width, underline.height);
  return context;
}

export async function paintWord(word: Word, side: number): Promise<Canvas> {
  return paintSetting(await setWord(word), word.colour, side);
}

/** The room that a word claims: its lines as solid blocks, so that no symbol slips between its letters. */
export async function wordFootprint(
  word: Word,
): Promise<{ context: Canvas; minScale: number; padding: number }> {
  const { text, colour } = word;
  const setting = await setWord(word);
  const context = paintSetting(setting, colour, FRAME);
  if (graphemesOf(text).length > 1) {
    setting.lines.forEach(({ box }, at) => {
      const next = setting.lines.at(at + 1)?.box.y ?? box.y;
      context.fillRect(box.x, box.y, box.width, Math.max(box.height, next - box.y));
    });
  }
  const pixel = setting.frame.width / FRAME;
  const padding = graphemesOf(text).every(isEmoji) ? 0 : CLEARANCE / pixel;
  return { context, minScale: (LEAST_EM_MM / EM) * pixel, padding };
}
