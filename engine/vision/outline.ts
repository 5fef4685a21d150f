// A tile has an edge on every side, whatever its art; a menu that lies over it has none. Colours are averaged
// along each side and compared across it, so that text and texture cancel out and a small shift does no harm.
import { cornersOf, type Point, type TileLook } from '../board/geometry.ts';
import { type Frame, TILE_PIXELS } from './frame.ts';

/** In frame pixels from the middle of a side. */
const ALONG = [-6, -4, -2, 0, 2, 4, 6];
const ACROSS = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];

/** The contrast, in levels of 255, that more than half of a tile's sides reach. */
export function outlineAt(frame: Frame, look: TileLook, centre: Point): number {
  const corners = cornersOf(look);
  const contrasts = corners.map((from, corner) => {
    const to = corners[(corner + 1) % corners.length];
    return contrastAcross(frame, centre, { x: from.x + to.x, y: from.y + to.y });
  });
  return Math.round(contrasts.sort((one, other) => one - other)[corners.length / 2 - 1]);
}

function contrastAcross({ width, rgb }: Frame, centre: Point, outward: Point): number {
  const profiles = [0, 1, 2].map(() => ACROSS.map(() => 0));
  ACROSS.forEach((across, step) => {
    const reach = TILE_PIXELS / 2 + across;
    for (const along of ALONG) {
      const x = Math.round(centre.x + reach * outward.x - along * outward.y);
      const y = Math.round(centre.y + reach * outward.y + along * outward.x);
      for (let channel = 0; channel < 3; channel++)
        profiles[channel][step] += rgb[3 * (y * width + x) + channel];
    }
  });
  return Math.max(...profiles.map((profile) => Math.max(...profile) - Math.min(...profile))) / ALONG.length;
}
