// Correlates a map of edges with itself along one axis, block by block. Only what changes along the axis counts,
// since a line that runs with it would repeat at every lag. Linear in the pixels for each lag.
import type { Point } from '../../position/geometry.ts';
import type { EdgeMap } from './edges.ts';

/** In pixels of a map. */
export const BLOCK = 8;
/** So many rows or columns are averaged into one line. */
const THICKNESS = 4;
/** Keeps blocks with hardly an edge from counting as much as others. */
const QUIET = 0.5;

/** For a lag, the summed-area table of the blocks' correlations, with a first row and column of zeros. */
export function correlator(map: EdgeMap, axis: keyof Point): (lag: number) => Float32Array {
  const [columns, rows] = [Math.ceil(map.width / BLOCK), Math.ceil(map.height / BLOCK)];
  const length = 2 * BLOCK * (axis === 'x' ? columns : rows);
  const lines = changesAlong(map, axis, length, BLOCK * (axis === 'x' ? rows : columns));
  levelBlocks(lines, length);
  const tables: Float32Array[] = [];

  function tableOf(lag: number): Float32Array {
    const sums = new Float32Array((columns + 1) * (rows + 1));
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const at = (row + 1) * (columns + 1) + column + 1;
        const own =
          axis === 'x' ? product(lines, length, column, row, lag) : product(lines, length, row, column, lag);
        sums[at] = own + sums[at - 1] + sums[at - columns - 1] - sums[at - columns - 2];
      }
    }
    return sums;
  }
  return (lag) => {
    tables[lag] ??= tableOf(lag);
    return tables[lag];
  };
}

/** Lines along the axis, one after the other, each of `length` values. */
function changesAlong(
  { width, height, values }: EdgeMap,
  axis: keyof Point,
  length: number,
  breadth: number,
): Float32Array {
  const lines = new Float32Array((length * breadth) / THICKNESS);
  const isAcross = axis === 'x';
  const step = isAcross ? 2 : 2 * width;
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const from = 2 * (y * width + x);
      const to = (((isAcross ? y : x) / THICKNESS) | 0) * length + 2 * (isAcross ? x : y);
      lines[to] += values[from + step] - values[from - step];
      lines[to + 1] += values[from + step + 1] - values[from - step + 1];
    }
  }
  return lines;
}

/** Scales each block to about unit length, so that products are correlations. */
function levelBlocks(lines: Float32Array, length: number): void {
  const band = (length * BLOCK) / THICKNESS;
  for (let across = 0; across < lines.length / band; across++) {
    for (let along = 0; along < length / (2 * BLOCK); along++) {
      const scale = 1 / Math.sqrt(QUIET + product(lines, length, along, across, 0));
      for (let start = across * band + 2 * BLOCK * along; start < (across + 1) * band; start += length) {
        for (let at = start; at < start + 2 * BLOCK; at++) lines[at] *= scale;
      }
    }
  }
}

/** Over one block, the products of the values half a lag before and after each point. */
function product(lines: Float32Array, length: number, along: number, across: number, lag: number): number {
  const before = 2 * (lag >> 1);
  const from = Math.max(0, 2 * BLOCK * along - before);
  const to = Math.min(length - 2 * lag, 2 * BLOCK * (along + 1) - before);
  let sum = 0;
  for (let line = (across * BLOCK) / THICKNESS, last = line + BLOCK / THICKNESS; line < last; line++) {
    for (let at = line * length + from, end = line * length + to; at < end; at += 2) {
      sum += lines[at] * lines[at + 2 * lag] + lines[at + 1] * lines[at + 2 * lag + 1];
    }
  }
  return sum;
}
