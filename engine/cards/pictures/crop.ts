import { clamp, range } from '../../shared/numbers.ts';
import { type Crop, MAX_FACES, MAX_ZOOM } from '../symbols/picture-symbol.ts';
import { boxCentre, longerSide, type PixelBox, type PixelSize, padBox } from './pixels.ts';
import { headBox } from './portrait.ts';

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

/** The room about a head in its circle, as a share of its height. */
const HEAD_ROOM = 0.2;

/** A circle about the head that has this face. */
export function cropAbout(size: PixelSize, face: PixelBox): Crop {
  const head = headBox(face);
  const [x, y] = boxCentre(head);
  const circle = padBox({ x, y, width: 0, height: 0 }, (0.5 + HEAD_ROOM) * longerSide(head));
  return moveCrop(size, cropWithin(size, circle), 0, 0);
}

/** How many places are tried along each side, and the zooms as shares of the wanted one. */
const PLACES = 24;
const ZOOM_SHARES = [1, 0.8, 0.6, 0, 1.2, 1.5, 2, 3];
/** A head that is left out costs 1. */
const COST = { cut: 2 * MAX_FACES, nobody: 1e6, moved: 0.1 };

/** The crop nearest to `wanted` that cuts no head, and holds as many as it can. */
export function cropSparing(size: PixelSize, wanted: Crop, faces: readonly PixelBox[]): Crop {
  if (faces.length === 0) return wanted;
  const heads = faces.map(headBox);
  const costOf = (crop: Crop): number => {
    const box = cropBox(size, crop);
    const [[x, y], radius] = [boxCentre(box), box.width / 2];
    // From 0 for a head that is just inside the circle to 1 for one that is just outside.
    const outs = heads.map((head) => {
      const distance = Math.hypot(boxCentre(head)[0] - x, boxCentre(head)[1] - y);
      return clamp((distance - radius) / head.height + 0.5, 0, 1);
    });
    const lost = outs.reduce(
      (sum, out) => sum + (out > 0 && out < 1 ? COST.cut * (1 + Math.min(out, 1 - out)) : out),
      0,
    );
    const moved = Math.hypot(crop.x - wanted.x, crop.y - wanted.y, Math.log(crop.zoom / wanted.zoom));
    return lost + COST.moved * moved + (Math.min(...outs) > 0.5 ? COST.nobody : 0);
  };
  const grid = range(PLACES ** 2).map((at) => ({
    x: (at % PLACES) / (PLACES - 1),
    y: Math.floor(at / PLACES) / (PLACES - 1),
  }));
  const tried = [wanted, ...grid]
    .flatMap((place) =>
      ZOOM_SHARES.map((share) => zoomCrop(size, { ...wanted, ...place }, share * wanted.zoom)),
    )
    .map((crop) => ({ crop, cost: costOf(crop) }));
  return tried.reduce((best, one) => (one.cost < best.cost ? one : best)).crop;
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
