import type { CardShape } from '../../layout/outline.ts';
import type { Path } from '../drawing.ts';
import { moved, scaled } from '../paths.ts';
import { appliedSettings, type BackPicture, type PrintSettings } from '../settings.ts';
import { bleedBox, groundPath } from './print-design.ts';

/** In mm. A JPEG blurs its edges, so the white must start outside the cut. */
const SOFT_EDGE = 0.4;

/** Where the picture's middle lies, and how many mm a pixel takes, for it to cover the card and its bleed. */
export function picturePlace(
  { width, height, position = 0.5 }: BackPicture,
  card: CardShape,
  settings: PrintSettings,
): { x: number; y: number; perPixel: number } {
  const box = bleedBox(card, settings);
  const perPixel = Math.max(box.width / width, box.height / height);
  const shift = (pixels: number, covered: number): number => (0.5 - position) * (pixels * perPixel - covered);
  return { x: shift(width, box.width), y: shift(height, box.height), perPixel };
}

/** The picture, and the part of it that the backs show, in its pixels. Undefined if they show none. */
export function pictureOnBacks(
  card: CardShape,
  chosen: PrintSettings,
): (BackPicture & { shown: Path }) | undefined {
  const settings = appliedSettings(chosen);
  const { picture, style } = settings.back;
  if (!picture || style !== 'picture' || settings.backs === 'none') return undefined;
  const { x, y, perPixel } = picturePlace(picture, card, settings);
  const edge = groundPath(card, { ...settings, bleed: settings.bleed + SOFT_EDGE });
  const shown = moved(scaled(moved(edge, -x, -y), 1 / perPixel), picture.width / 2, picture.height / 2);
  return { ...picture, shown };
}
