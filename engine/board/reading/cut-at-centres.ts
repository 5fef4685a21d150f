// Cuts the board out of a picture, as the browser does with a canvas. Centres that lie close to a regular board are
// moved onto it, which averages out their errors. Linear in the tiles, whatever the size of the picture.
import { clamp } from '../../shared/numbers.ts';
import { mean, quantile } from '../../shared/statistics.ts';
import type { Point } from '../position/geometry.ts';
import type { BoardPicture } from './board-picture.ts';
import { type CutBoard, TILE_PIXELS } from './cut-board.ts';
import { GREEN, RED_AND_BLUE } from './tiles/swatch.ts';
import { centresOf, type Tiling } from './tiling.ts';

/** In tiles: centres further than this from a regular board are taken as they are. */
const MOST_IRREGULAR = 0.09;

/** In pixels of the cut board: the square around a tile that has room for its seams, and the one that holds its swatch. */
export const SQUARES = { whole: TILE_PIXELS + 12, swatch: TILE_PIXELS - 4 };

/** The tiles as squares of `side` pixels, one below the other, and the pixel at the centre of each. */
export function cutAtCentres(
  shown: BoardPicture,
  tiling: Tiling,
  side: number,
): { cutBoard: CutBoard; centres: Point[] } {
  const { centres, pitch } = regularised(shown, tiling);
  const { width, height, data } = shown.picture;
  const pixels = new DataView(data.buffer, data.byteOffset, data.length);
  const rgb = new Uint8Array(3 * side * side * centres.length);
  centres.forEach(({ x, y }, tile) => {
    const columns = pixelsAlong(x, pitch.x, width, side).map((column) => 4 * column);
    const rows = pixelsAlong(y, pitch.y, height, side).map((row) => 4 * width * row);
    copyTile(pixels, columns, rows, rgb.subarray(3 * side * side * tile));
  });
  return {
    cutBoard: { width: side, height: side * centres.length, rgb },
    centres: centres.map((_, tile) => ({ x: side / 2, y: side * (tile + 0.5) })),
  };
}

/** `pitch` is pixels per board unit. */
function regularised(shown: BoardPicture, tiling: Tiling): { centres: Point[]; pitch: Point } {
  const given = shown.centres.map(([x, y]) => ({ x, y }));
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
  const size = Math.min(quantile(gaps, 0.5), shown.picture.width, shown.picture.height);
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

/** The picture's columns or rows that a tile's square is made of: two for each of its own. */
function pixelsAlong(centre: number, pitch: number, size: number, side: number): number[] {
  const pixels: number[] = [];
  for (let step = 0; step < 2 * side; step++) {
    pixels.push(clamp(Math.floor(centre + ((step - side - 0.5) * pitch) / (2 * TILE_PIXELS)), 0, size - 1));
  }
  return pixels;
}

/** Each pixel of the square is the mean of 2 × 2 points of the picture, whose offsets are given. */
function copyTile(pixels: DataView, columns: number[], rows: number[], square: Uint8Array): void {
  let at = 0;
  for (let y = 0; y < rows.length; y += 2) {
    const [upper, lower] = [rows[y], rows[y + 1]];
    for (let x = 0; x < columns.length; x += 2, at += 3) {
      const a = pixels.getInt32(upper + columns[x], true);
      const b = pixels.getInt32(upper + columns[x + 1], true);
      const c = pixels.getInt32(lower + columns[x], true);
      const d = pixels.getInt32(lower + columns[x + 1], true);
      const redAndBlue = (a & RED_AND_BLUE) + (b & RED_AND_BLUE) + (c & RED_AND_BLUE) + (d & RED_AND_BLUE);
      const green = (a & GREEN) + (b & GREEN) + (c & GREEN) + (d & GREEN);
      square[at] = ((redAndBlue & 0xffff) + 2) >> 2;
      square[at + 1] = ((green >> 8) + 2) >> 2;
      square[at + 2] = ((redAndBlue >> 16) + 2) >> 2;
    }
  }
}
