import { clamp } from '../../shared/numbers.ts';
import { type Crop, MAX_ZOOM } from '../symbols/picture-symbol.ts';
import type { PixelBox, PixelSize } from './pixels.ts';

/** The square around the crop's circle, in the picture's pixels and never beyond them. */
export function cropBox({ width, height }: PixelSize, crop: Crop): PixelBox {
  const side = Math.min(width, height) / crop.zoom;
  return {
    x: clamp(crop.x * width - side / 2, 0, width - side),
    y: clamp(crop.y * height - side / 2, 0, height - side),
    width: side,
    height: side,
  };
}

/** The crop of the largest circle in the middle of `box`. */
export function cropWithin(size: PixelSize, box: PixelBox): Crop {
  const zoom = Math.min(size.width, size.height) / Math.min(box.width, box.height);
  return {
    x: (box.x + box.width / 2) / size.width,
    y: (box.y + box.height / 2) / size.height,
    zoom: clamp(zoom, 1, MAX_ZOOM),
  };
}

/** Closer than this, a photo whose subject was only guessed would lose too much. */
const MOST_GUESSED_ZOOM = 2;

/** A circle about the middle of `box` that holds it, as far as the picture allows. */
export function cropAround(size: PixelSize, box: PixelBox): Crop {
  const zoom = Math.min(size.width, size.height) / Math.hypot(box.width, box.height);
  return zoomCrop(size, cropWithin(size, box), Math.min(zoom, MOST_GUESSED_ZOOM));
}

/** Moves the circle by shares of its own diameter, as far as the picture allows. */
export function moveCrop(size: PixelSize, crop: Crop, right: number, down: number): Crop {
  const box = cropBox(size, crop);
  const { x, y } = cropWithin(size, { ...box, x: box.x + right * box.width, y: box.y + down * box.height });
  return zoomCrop(size, { ...crop, x, y }, crop.zoom);
}

/** Zooms about the circle's centre, which gives way where the circle would leave the picture. */
export function zoomCrop(size: PixelSize, crop: Crop, zoom: number): Crop {
  const allowed = clamp(zoom, 1, MAX_ZOOM);
  return { ...cropWithin(size, cropBox(size, { ...crop, zoom: allowed })), zoom: allowed };
}
