// Cuts a frame out of a shot, as the browser does with a canvas. Centres that lie close to a regular board are
// moved onto it, which averages out their errors. Linear in the tiles, whatever the size of the picture.
import { clamp } from '../../shared/numbers.ts';
import type { Point } from '../position/geometry.ts';
import { type Frame, TILE_PIXELS } from './frame.ts';
import type { Picture, Shot } from './shot.ts';
import { mean, quantile } from './statistics.ts';
import { centresOf, type Tiling } from './tiling.ts';

/** In tiles: centres further than this from a regular board are taken as they are. */
const MOST_IRREGULAR = 0.09;
/** Each tile gets a square of its own in the frame, with room to search around it. */
const SQUARE = TILE_PIXELS + 12;

/** The tiles of a shot, one below the other, and the pixel at the centre of each. */
export function cutShot(shot: Shot, tiling: Tiling): { frame: Frame; centres: Point[] } {
  const { centres, pitch } = regularised(shot, tiling);
  const rgb = new Uint8Array(3 * SQUARE * SQUARE * centres.length);
  centres.forEach((centre, tile) => {
    copyTile(shot.picture, centre, pitch, rgb.subarray(3 * SQUARE * SQUARE * tile));
  });
  return {
    frame: { width: SQUARE, height: SQUARE * centres.length, rgb },
    centres: centres.map((_, tile) => ({ x: SQUARE / 2, y: SQUARE * (tile + 0.5) })),
  };
}

/** `pitch` is pixels per board unit. */
function regularised(shot: Shot, tiling: Tiling): { centres: Point[]; pitch: Point } {
  const given = shot.centres.map(([x, y]) => ({ x, y }));
  const units = centresOf(tiling);
  const [across, down] = [fitLine(units, given, 'x'), fitLine(units, given, 'y')];
  const pitch = { x: across.slope || down.slope, y: down.slope || across.slope };
  const centres = units.map(({ x, y }) => ({ x: across.at(x), y: down.at(y) }));
  const isClose = (axis: keyof Point): boolean =>
    centres.every(
      (centre, tile) => Math.abs(centre[axis] - given[tile][axis]) < MOST_IRREGULAR * pitch[axis],
    );
  if (isClose('x') && isClose('y')) return { centres, pitch };

  const gaps = given.map((one, tile) =>
    Math.min(...given.toSpliced(tile, 1).map(({ x, y }) => Math.hypot(x - one.x, y - one.y))),
  );
  const size = Math.min(quantile(gaps, 0.5), shot.picture.width, shot.picture.height);
  return { centres: given, pitch: { x: size, y: size } };
}

/** Least squares along one axis. The slope is 0 when the tiles do not spread along it. */
function fitLine(
  units: readonly Point[],
  pixels: readonly Point[],
  axis: keyof Point,
): { slope: number; at: (unit: number) => number } {
  const [from, to] = [units, pixels].map((points) => mean(points.map((point) => point[axis])));
  const spread = mean(units.map((unit) => (unit[axis] - from) ** 2));
  const shared = mean(units.map((unit, tile) => (unit[axis] - from) * (pixels[tile][axis] - to)));
  const slope = spread > 1e-9 ? shared / spread : 0;
  return { slope, at: (unit) => to + slope * (unit - from) };
}

/** Where in the picture's data the columns or rows of a tile's square lie: two points for each pixel. */
function offsetsOf(centre: number, pitch: number, size: number, stride: number): Int32Array {
  const offsets = new Int32Array(2 * SQUARE);
  for (let step = 0; step < offsets.length; step++) {
    const pixel = centre + ((step - SQUARE - 0.5) * pitch) / (2 * TILE_PIXELS);
    offsets[step] = stride * clamp(Math.floor(pixel), 0, size - 1);
  }
  return offsets;
}

/** Each pixel of the square is the mean of 2 × 2 points of the picture. */
function copyTile({ width, height, data }: Picture, centre: Point, pitch: Point, square: Uint8Array): void {
  const columns = offsetsOf(centre.x, pitch.x, width, 4);
  const rows = offsetsOf(centre.y, pitch.y, height, 4 * width);
  let at = 0;
  for (let y = 0; y < 2 * SQUARE; y += 2) {
    for (let x = 0; x < 2 * SQUARE; x += 2, at += 3) {
      const a = rows[y] + columns[x];
      const b = rows[y] + columns[x + 1];
      const c = rows[y + 1] + columns[x];
      const d = rows[y + 1] + columns[x + 1];
      square[at] = (data[a] + data[b] + data[c] + data[d] + 2) >> 2;
      square[at + 1] = (data[a + 1] + data[b + 1] + data[c + 1] + data[d + 1] + 2) >> 2;
      square[at + 2] = (data[a + 2] + data[b + 2] + data[c + 2] + data[d + 2] + 2) >> 2;
    }
  }
}
