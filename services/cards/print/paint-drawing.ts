import {
  type Art,
  type Artwork,
  artKey,
  artUses,
  type Dimensions,
  type Drawing,
  type GetArtwork,
  type Path,
} from '../../../engine/cards/print/drawing.ts';
import { pathData } from '../../../engine/cards/print/paths.ts';
import { MM_PER_INCH } from '../../../engine/cards/print/printable.ts';
import type { CreatePainter } from '../../../engine/cards/print/zip/painted-files.ts';
import { FRAME } from '../../../engine/cards/symbols/artwork.ts';
import { type Canvas, createCanvas, release, withBitmap } from '../pictures/canvas.ts';
import { encodePng } from './png.ts';

/** 16 MB of canvas. A card of 85 mm takes one band up to 600 dpi. */
const BAND_PIXELS = 4.1e6;

/** Paints each picture in bands, so that its size hardly matters to the memory. */
export function pngPainter(getArtwork: GetArtwork, dpi: number): CreatePainter {
  const pixelsPerMm = dpi / MM_PER_INCH;
  return (all) => {
    const uses = artUses(all);
    const atLargest = (art: Art): Promise<Artwork> => getArtwork(uses.get(artKey(art)) ?? { art, scale: 1 });

    async function* bandsOf(
      drawing: Drawing,
      { width, height }: Dimensions,
    ): AsyncGenerator<Uint8ClampedArray> {
      const rows = Math.min(height, Math.ceil(BAND_PIXELS / width));
      const context = createCanvas(width, rows);
      context.lineCap = 'round';
      context.lineJoin = 'round';
      for (let top = 0; top < height; top += rows) {
        context.resetTransform();
        context.clearRect(0, 0, width, rows);
        context.setTransform(pixelsPerMm, 0, 0, pixelsPerMm, width / 2, height / 2 - top);
        await paint(context, drawing, atLargest);
        yield context.getImageData(0, 0, width, Math.min(rows, height - top)).data;
      }
      release(context);
    }
    return (drawing, pixels) => encodePng(pixels, dpi, bandsOf(drawing, pixels));
  };
}

/** Whether art in its square frame could reach into the canvas. Text has no such frame, and is cheap to draw. */
function mayShow(context: Canvas, art: Art): boolean {
  const { a, b, f: y } = context.getTransform();
  const reach = Math.hypot(a, b) * FRAME * Math.SQRT1_2;
  return art.kind === 'text' || (y + reach > 0 && y - reach < context.canvas.height);
}

async function paint(
  context: Canvas,
  drawing: Drawing,
  artworkOf: (art: Art) => Promise<Artwork>,
): Promise<void> {
  for (const mark of drawing) {
    context.save();
    switch (mark.kind) {
      case 'fill':
        context.fillStyle = mark.colour;
        context.fill(toPath2D(mark.path));
        break;
      case 'stroke':
        context.strokeStyle = mark.pen.colour;
        context.lineWidth = mark.pen.width;
        context.setLineDash(mark.pen.dash ? [mark.pen.dash] : []);
        context.stroke(toPath2D(mark.path));
        break;
      case 'art':
        if (mayShow(context, mark.art)) await paintArtwork(context, await artworkOf(mark.art), mark.colour);
        break;
      case 'clip':
        context.clip(toPath2D(mark.path));
        await paint(context, mark.drawing, artworkOf);
        break;
      case 'place':
        context.translate(mark.at.x, mark.at.y);
        context.rotate((mark.at.turn * Math.PI) / 180);
        context.scale(mark.scale, mark.scale);
        await paint(context, mark.drawing, artworkOf);
    }
    context.restore();
  }
}

async function paintArtwork(context: Canvas, artwork: Artwork, colour = 'black'): Promise<void> {
  const { width, height } = artwork;
  context.translate(-width / 2, -height / 2);
  if (artwork.kind === 'paths') {
    for (const { fill = colour, evenOdd, steps } of artwork.paths) {
      context.fillStyle = fill;
      context.fill(toPath2D(steps), evenOdd ? 'evenodd' : 'nonzero');
    }
    return;
  }
  if (artwork.clip) context.clip(toPath2D(artwork.clip), 'evenodd');
  await withBitmap(new Blob([artwork.bytes.slice()]), (bitmap) => {
    context.drawImage(bitmap, 0, 0, width, height);
    // A canvas puts off its drawing, and holds on to each bitmap, until it is read.
    context.getImageData(0, 0, 1, 1);
  });
}

function toPath2D(path: Path): Path2D {
  return new Path2D(pathData(path));
}
