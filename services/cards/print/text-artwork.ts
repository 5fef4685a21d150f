import { BASELINE, isolated, type Lettering, setType } from '../../../components/cards/print/typeface.ts';
import { type Art, type Artwork, EM, type Path } from '../../../engine/cards/print/drawing.ts';
import { traceOutline } from '../../../engine/cards/print/trace.ts';
import { clamp } from '../../../engine/shared/numbers.ts';
import { bytesOf, type Canvas, createCanvas, encode, readPixels } from '../pictures/canvas.ts';

/** Fewer would blunt the letters' corners, and more only add points. */
const EM_PIXELS = { least: 56, most: 200 };
/** In ems: room for tall scripts, and for letters that lean out of their line. */
const LINE = { height: 1.9, overhang: 0.5 };

/** A line of text as an outline, or as an image if it has a colour of its own. */
export async function textArtwork(
  { text, bold, colour }: Extract<Art, { kind: 'text' }>,
  pixelsPerUnit: number,
  lettering: Lettering,
): Promise<Artwork> {
  const em = clamp(Math.round(EM * pixelsPerUnit), EM_PIXELS.least, EM_PIXELS.most);
  const ruler = createCanvas(1);
  setType(ruler, em, bold, lettering);
  const width = Math.ceil(ruler.measureText(text).width + LINE.overhang * em);
  const height = Math.ceil(LINE.height * em);
  const context = createCanvas(width, height);
  setType(context, em, bold, lettering);
  context.textAlign = 'center';
  context.fillStyle = colour ?? 'black';
  context.fillText(isolated(text), width / 2, height / 2 + BASELINE * em);
  if (!colour) return tracedArtwork(context, EM / em);
  const bytes = await bytesOf(await encode(context.canvas, 'png'));
  return { kind: 'png', bytes, width: (width * EM) / em, height: (height * EM) / em };
}

/** A canvas's ink, to be filled with any colour. `scale` is in units a pixel. */
export function tracedArtwork(context: Canvas, scale: number): Artwork {
  const { width, height } = context.canvas;
  const paths = [{ evenOdd: true, steps: outlineOf(context, scale) }];
  return { kind: 'paths', width: width * scale, height: height * scale, paths };
}

function outlineOf(context: Canvas, scale: number): Path {
  const { data, width, height } = readPixels(context);
  const alpha = new Uint8Array(width * height);
  for (let pixel = 0; pixel < alpha.length; pixel++) alpha[pixel] = data[4 * pixel + 3];
  return traceOutline({ width, height, alpha }, scale);
}
