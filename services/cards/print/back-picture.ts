// The backs' picture as files hold it: white wherever no back shows it, since a clip alone would only hide the rest.
import type { CardShape } from '../../../engine/cards/layout/outline.ts';
import { pictureOnBacks } from '../../../engine/cards/print/faces/back-picture.ts';
import { pathData } from '../../../engine/cards/print/paths.ts';
import type { PrintSettings } from '../../../engine/cards/print/settings.ts';
import { getPicture } from '../library/pictures.ts';
import { createCanvas, encode, withBitmap } from '../pictures/canvas.ts';

/** A JPEG in the picture's proportions, of at most `longerSide` pixels. Undefined if no back shows a picture. */
export async function shownBackPicture(
  { layout, print }: { readonly layout: CardShape; readonly print: PrintSettings },
  longerSide = Number.POSITIVE_INFINITY,
): Promise<Blob | undefined> {
  const picture = pictureOnBacks(layout, print);
  if (!picture) return undefined;
  const { id, width, height, shown } = picture;
  const scale = Math.min(1, longerSide / Math.max(width, height));
  const context = createCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  context.scale(context.canvas.width / width, context.canvas.height / height);
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.clip(new Path2D(pathData(shown)));
  await withBitmap(await getPicture(id), (bitmap) => context.drawImage(bitmap, 0, 0, width, height));
  return encode(context.canvas, 'jpeg');
}
