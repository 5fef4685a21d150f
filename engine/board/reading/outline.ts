// A tile has an edge on every side, whatever its art; a menu that lies over it has none. Colours are averaged
// along each side and compared across it, so that text and texture cancel out and a small shift does no harm.
import { cornersOf, type Point, type TileLook } from '../position/geometry.ts';
import { type Frame, TILE_PIXELS } from './frame.ts';
import { quantile } from './statistics.ts';

/** In frame pixels from the middle of a side. */
const ALONG = [-6, -4, -2, 0, 2, 4, 6];
const ACROSS = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];

/** Contrasts, in levels of 255. */
export interface Outline {
  /** What more than half of a tile's sides reach. */
  readonly usual: number;
  readonly weakest: number;
}

/** A fainter outline is noise. */
const LEAST_OUTLINE = 5;
const EVEN = 0.6;
/** A tile has lost its outline, or one side of it, when less than this is left of what covers have. */
const LEFT: Outline = { usual: 0.3, weakest: 0.4 };
/** Ground with a fainter edge than `least` has no rim of its own. Of one that it has, `left` should show. */
const RIM = { least: 14, left: 0.6 };

/** Whether a tile has no outline, or far less than the others of its picture. */
export function isBare(outline: Outline, others: readonly Outline[]): boolean {
  return outline.usual < LEAST_OUTLINE || lacks('usual', outline, others);
}

/** Whether a tile is outlined on every side alike, as a cover is and a line of text is not. */
export function isEven({ usual, weakest }: Outline): boolean {
  return weakest >= EVEN * usual;
}

export function lacks(part: keyof Outline, outline: Outline, covers: readonly Outline[]): boolean {
  return (
    outline[part] <
    LEFT[part] *
      quantile(
        covers.map((cover) => cover[part]),
        0.7,
      )
  );
}

/** Whether a side lacks the rim that every example of ground has. */
export function isFainter({ weakest }: Outline, ground: readonly Outline[]): boolean {
  const rim = Math.min(...ground.map((example) => example.weakest));
  return rim >= RIM.least && weakest < RIM.left * rim;
}

export function outlineAt(frame: Frame, look: TileLook, centre: Point): Outline {
  const corners = cornersOf(look);
  const contrasts = corners.map((from, corner) => {
    const to = corners[(corner + 1) % corners.length];
    return contrastAcross(frame, centre, { x: from.x + to.x, y: from.y + to.y });
  });
  return { usual: Math.round(quantile(contrasts, 0.5)), weakest: Math.round(Math.min(...contrasts)) };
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
