// What callers of the public reading functions pass in, and the checks where it enters.
import * as v from 'valibot';
import { checkLimit } from '../../shared/limits.ts';
import { invalid, parse } from '../../shared/validate.ts';
import { lookOf } from '../position/geometry.ts';
import { cellKey } from '../position/grid.ts';
import type { Board } from '../position/position.ts';
import type { Tiling } from './tiling.ts';

/** Red, green, blue and alpha, row by row, as in `ImageData`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** Hexes are flat-top unless `pointy`. */
export type DrawnBoard = Board & { pointy?: boolean };

export type PixelPoint = [x: number, y: number];

/** A picture of a board, with the centre of each tile. */
export interface BoardPicture {
  readonly picture: Picture;
  readonly board: DrawnBoard;
  readonly centres: readonly PixelPoint[];
}

/** A tile's label is `empty`, `treasure`, any other text for a kind of cover, or null if it is not known. */
export interface LabelledPicture extends BoardPicture {
  readonly tiles: readonly (string | null)[];
}

const CODE = 'invalid-shot';

const whole = v.pipe(v.number(), v.safeInteger());
const side = v.pipe(whole, v.minValue(1));
const coordinate = v.pipe(v.number(), v.finite());
const bytes = v.custom<Uint8ClampedArray>(
  (data) => ArrayBuffer.isView(data) && 'length' in data && data.length === data.byteLength,
  'must be a Uint8ClampedArray',
);
const pictureSchema = v.object({ width: side, height: side, data: bytes });
const boardSchema = v.object({
  grid: v.picklist(['hex', 'square']),
  cells: v.pipe(
    v.array(v.strictTuple([whole, whole], 'must be a pair of whole numbers')),
    v.minLength(1, 'must have at least one tile'),
  ),
  pointy: v.optional(v.boolean()),
});
const centresSchema = v.array(v.strictTuple([coordinate, coordinate], 'must be a pair of numbers'));

export function checkPicture(picture: Picture, name: string): void {
  const { width, height, data } = parse(pictureSchema, picture, { code: CODE, name });
  checkLimit('pictureMegapixels', (width * height) / 1e6, name);
  if (data.length === 4 * width * height) return;
  throw invalid(
    CODE,
    `${name}.data`,
    `has ${data.length} bytes, not 4 for each of ${width} × ${height} pixels`,
  );
}

export function parseBoard(board: DrawnBoard, name: string): Tiling {
  if (Array.isArray(board?.cells)) checkLimit('tiles', board.cells.length, `${name}.cells`);
  const { grid, cells, pointy } = parse(boardSchema, board, { code: CODE, name });
  if (new Set(cells.map(cellKey)).size < cells.length)
    throw invalid(CODE, `${name}.cells`, 'has a cell twice');
  return { look: lookOf(grid, pointy), cells };
}

export function parseBoardPicture(shown: BoardPicture, name: string): Tiling {
  parse(v.object({}), shown, { code: CODE, name });
  checkPicture(shown.picture, `${name}.picture`);
  const tiling = parseBoard(shown.board, `${name}.board`);
  checkPerTile(centresSchema, shown.centres, tiling, `${name}.centres`);
  const { width, height } = shown.picture;
  const outside = shown.centres.findIndex(([x, y]) => x < 0 || y < 0 || x > width || y > height);
  if (outside >= 0) throw invalid(CODE, `${name}.centres[${outside}]`, 'lies outside the picture');
  return tiling;
}

export function parseExamples(examples: readonly LabelledPicture[]): Tiling[] {
  parse(v.array(v.object({})), examples, { code: CODE, name: 'examples' });
  return examples.map((example, index) => {
    const tiling = parseBoardPicture(example, `examples[${index}]`);
    checkPerTile(v.array(v.nullable(v.string())), example.tiles, tiling, `examples[${index}].tiles`);
    return tiling;
  });
}

function checkPerTile(
  schema: v.GenericSchema<unknown[]>,
  list: unknown,
  { cells }: Tiling,
  name: string,
): void {
  const { length } = parse(schema, list, { code: CODE, name });
  if (length !== cells.length) throw invalid(CODE, name, `has ${length} entries for ${cells.length} tiles`);
}
