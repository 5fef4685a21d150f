import type { Lettering } from '../../../components/cards/print/typeface.ts';
import type { CardShape } from '../../../engine/cards/layout/outline.ts';
import type { Sticker } from '../../../engine/cards/pictures/border.ts';
import { type Artwork, artKey, type GetArtwork, isOneColour } from '../../../engine/cards/print/drawing.ts';
import { moved, outlinePath } from '../../../engine/cards/print/paths.ts';
import { MM_PER_INCH, type PrintedSide } from '../../../engine/cards/print/printable.ts';
import type { PrintSettings } from '../../../engine/cards/print/settings.ts';
import { FRAME } from '../../../engine/cards/symbols/artwork.ts';
import type { Drawable } from '../../../engine/cards/symbols/symbol.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { clamp } from '../../../engine/shared/numbers.ts';
import { paintSymbol, printArtwork } from '../pictures/artwork/artwork.ts';
import { bytesOf, createCanvas } from '../pictures/canvas.ts';
import { lacksFont } from '../pictures/missing-font.ts';
import { shownBackPicture } from './back-picture.ts';
import type { Scratch } from './scratch.ts';
import { textArtwork, tracedArtwork } from './text-artwork.ts';

export interface ArtSources {
  /** By side. */
  readonly drawables: readonly Drawable[];
  readonly sides: readonly PrintedSide[];
  readonly card: CardShape;
  readonly settings: PrintSettings;
  readonly lettering: Lettering;
}

/** A word is traced from so many pixels a side, and an image has no more than the most. */
const SIDE_PIXELS = { least: 512, most: 2048 };
const SQUARE = { width: FRAME, height: FRAME };

/** Images have `dpi` at their largest use, or fewer if the picture has no more to give. */
export function createArtwork(sources: ArtSources, dpi: number): GetArtwork {
  const { sides, drawables, lettering } = sources;
  return ({ art, scale }) => {
    const pixelsPerUnit = (scale * dpi) / MM_PER_INCH;
    const pixels = clamp(Math.floor(FRAME * pixelsPerUnit + 1e-6), 1, SIDE_PIXELS.most);
    if (art.kind === 'text') return textArtwork(art, pixelsPerUnit, lettering);
    if (art.kind !== 'side') return backArtwork(sources, FRAME * pixelsPerUnit);
    return sideArtwork(drawables[art.side], pixels, sides[art.side].sticker);
  };
}

async function sideArtwork(drawable: Drawable, pixels: number, sticker?: Sticker): Promise<Artwork> {
  const words = drawable.caption ? [drawable, drawable.caption] : [drawable];
  for (const side of words) {
    if (side.kind !== 'word' || !lacksFont(side.text)) continue;
    throw new DigspotError('font-missing', `word: no font has ${side.text}`, { word: side.text });
  }
  if (words.every(isOneColour)) {
    const side = Math.max(pixels, SIDE_PIXELS.least);
    const context = createCanvas(side);
    context.drawImage(await paintSymbol(drawable, side), 0, 0);
    return tracedArtwork(context, FRAME / side);
  }
  const artwork = await printArtwork(drawable, pixels);
  if (artwork.kind === 'paths') return { ...artwork, ...SQUARE };
  const shape = artwork.kind === 'jpeg' ? artwork.clip : undefined;
  const clip = sticker?.clip ?? (shape && outlinePath({ width: FRAME, ...shape }, 0));
  return { ...artwork, ...SQUARE, clip: clip && moved(clip, FRAME / 2, FRAME / 2) };
}

async function backArtwork({ card, settings }: ArtSources, pixels: number): Promise<Artwork> {
  const jpeg = await shownBackPicture({ layout: card, print: settings }, pixels);
  if (!jpeg || !settings.back.picture) throw new Error('No back shows a picture');
  const { width, height } = settings.back.picture;
  const unit = FRAME / Math.max(width, height);
  return { kind: 'jpeg', bytes: await bytesOf(jpeg), width: width * unit, height: height * unit };
}

/** Makes each piece once. Images wait on the disk for their next card, so that any number of them take no memory. */
export function madeOnce(getArtwork: GetArtwork, scratch: Scratch): GetArtwork {
  const made = new Map<string, () => Promise<Artwork>>();
  return async (use) => {
    const known = made.get(artKey(use.art));
    if (known) return known();
    const artwork = await getArtwork(use);
    made.set(artKey(use.art), await putAside(artwork, scratch));
    return artwork;
  };
}

async function putAside(artwork: Artwork, scratch: Scratch): Promise<() => Promise<Artwork>> {
  if (artwork.kind === 'paths') return async () => artwork;
  const { kind, width, height, clip } = artwork;
  const file = await scratch.write(async (append) => append(artwork.bytes));
  return reader(file, { kind, width, height, clip });
}

/** Apart, so that the function that it returns keeps no hold on the bytes. */
function reader(
  file: Blob,
  image: Omit<Exclude<Artwork, { kind: 'paths' }>, 'bytes'>,
): () => Promise<Artwork> {
  return async () => ({ ...image, bytes: await bytesOf(file) });
}
