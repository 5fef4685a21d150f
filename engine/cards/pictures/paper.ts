// Cuts out a drawing that was photographed or scanned on paper of any pale colour, in any light.
// The paper's colour is measured on a coarse grid, from the brightest pixels of each cell, which strokes leave
// alone. Cells that change only as gradually as light does are paper, and lend their colour to those under
// paint. Divided by that colour, paper is white everywhere, and whatever is not white is ink.
import { range } from '../../shared/numbers.ts';
import type { PixelSize, Pixels } from './pixels.ts';
import { above, blur, grow, type Plane, planeOf, resize, shrink, sumOf } from './plane.ts';
import { findRegions, holesOf, piecesOf, type Region, withRegions } from './regions.ts';

const CELLS_ALONG = 64;
const SAMPLES_ALONG = 6;
/** Paper, even in shadow, is at least this light, and no channel is further than this share from the lightest. */
const DARKEST_PAPER = 70;
const MOST_TINT = 0.36;
/** From one cell of paper to the next, as shares. */
const LIGHT_STEP = 0.14;
const TINT_STEP = 0.035;
const LEAST_PAPER_SHARE = 0.4;

/** As shares of the paper's colour that are missing. Faint ink counts where it leads to clear ink. */
const FAINT_INK = 0.14;
const CLEAR_INK = 0.26;
/** What is within this share of the paper's colour is its grain. */
const GRAIN = 0.08;

/** As shares of the picture's longer side. */
const SPECK_SIDE = 0.008;
const BRIDGED_GAP = 0.012;
const INK_MARGIN = 0.003;
const STROKE_RADIUS = 0.012;
/** Of a drawing's ink, at least this share lies in strokes, or else it varies by no more than this. */
const LEAST_STROKE_SHARE = 0.2;

const MOST_SHADING = 0.015;
/** As shares of the picture's area. */
const MOST_INTRUDING = 0.02;
const MOST_HIGHLIGHTS = 0.002;

export interface DrawingOnPaper {
  readonly mask: Plane;
  /** Whether it looks like a drawing, and not like something that stands before a wall. */
  readonly isLikely: boolean;
}

/** Undefined when most of the picture is not paper, or nothing is drawn on it. */
export function findDrawing(pixels: Pixels): DrawingOnPaper | undefined {
  const paper = paperColour(pixels);
  if (!paper) return undefined;
  const side = Math.max(pixels.width, pixels.height);
  const darkness = blur(darknessOf(pixels, paper), 1);
  const faint = above(darkness, FAINT_INK);
  const [atEdge, marks] = splitAtEdge(faint);
  const isInk = ({ pixels }: Region): boolean =>
    pixels.length > (SPECK_SIDE * side) ** 2 && pixels.some((pixel) => darkness.data[pixel] > CLEAR_INK);
  const ink = withRegions(faint, [...atEdge, ...marks.filter((mark) => !isInk(mark))], 0);
  if (sumOf(ink) === 0) return undefined;

  const bridged = grow(ink, BRIDGED_GAP * side);
  const outline = shrink(withRegions(bridged, holesOf(bridged), 1), (BRIDGED_GAP - INK_MARGIN) * side);
  const isLikely = isSheet(darkness, atEdge) && isDrawn(ink, darkness, side);
  return { mask: blur(outline, 1), isLikely };
}

/** A table stays out of the picture's middle, and a drawing has no highlights brighter than its paper. */
function isSheet({ width, data }: Plane, atEdge: readonly Region[]): boolean {
  const isInMiddle = (pixel: number): boolean =>
    Math.max(Math.abs((pixel % width) / width - 0.5), Math.abs(pixel / data.length - 0.5)) < 0.25;
  const intruding = atEdge.reduce((sum, { pixels }) => sum + pixels.filter(isInMiddle).length, 0);
  const highlights = data.filter((darkness) => darkness < -FAINT_INK).length;
  return intruding < data.length * MOST_INTRUDING && highlights < data.length * MOST_HIGHLIGHTS;
}

/** Ink lies in strokes or in even areas, where a photographed thing is solid and shaded. */
function isDrawn(ink: Plane, darkness: Plane, side: number): boolean {
  const radius = Math.ceil(STROKE_RADIUS * side);
  const core = shrink(ink, radius);
  if (sumOf(grow(core, radius)) < sumOf(ink) * (1 - LEAST_STROKE_SHARE)) return true;
  const around = blur(darkness, radius).data;
  const shading = planeOf(core, (at) => core.data[at] * Math.abs(darkness.data[at] - around[at]));
  return sumOf(shading) < sumOf(core) * MOST_SHADING;
}

/** Parts the pieces that run along the picture's edge, such as a table, from those that at most touch it. */
function splitAtEdge(shape: Plane): [Region[], Region[]] {
  const most = 0.06 * Math.max(shape.width, shape.height);
  const pieces = piecesOf(shape);
  return [pieces.filter(({ onEdge }) => onEdge > most), pieces.filter(({ onEdge }) => onEdge <= most)];
}

/** Makes the paper white, in place. */
export function whitenPaper(pixels: Pixels): void {
  paperColour(pixels)?.forEach((plane, channel) => {
    const { data } = resize(plane, pixels);
    for (let pixel = 0; pixel < data.length; pixel++) {
      const share = pixels.data[pixel * 4 + channel] / data[pixel];
      // Only the lightest tones are stretched, so that pale crayon keeps its colour.
      pixels.data[pixel * 4 + channel] = 255 * Math.max(share, 2 * (share + GRAIN) - 1);
    }
  });
}

function darknessOf(pixels: Pixels, paper: readonly Plane[]): Plane {
  const [red, green, blue] = paper.map((plane) => resize(plane, pixels).data);
  const { data } = pixels;
  return planeOf(pixels, (at) => {
    const [r, g, b] = [data[at * 4] / red[at], data[at * 4 + 1] / green[at], data[at * 4 + 2] / blue[at]];
    const least = Math.min(r, g, b);
    // A shadow has no colour of its own, so colour counts extra.
    return 1 - least + (Math.max(r, g, b) - least) / 2;
  });
}

/** Its red, green and blue in each cell. */
function paperColour(pixels: Pixels): Plane[] | undefined {
  const cell = Math.max(pixels.width, pixels.height) / CELLS_ALONG;
  const grid = { width: Math.ceil(pixels.width / cell), height: Math.ceil(pixels.height / cell) };
  const colours = range(grid.width * grid.height).map((at) => brightestIn(pixels, grid, at));
  const lights = colours.map((colour) => Math.max(...colour, 1));
  const tints = colours.map((colour, at) => colour.map((value) => 1 - value / lights[at]));
  const [sheet] = findRegions(
    grid,
    (at) => lights[at] >= DARKEST_PAPER && Math.max(...tints[at]) <= MOST_TINT,
    (a, b) =>
      Math.abs(Math.log(lights[a] / lights[b])) <= LIGHT_STEP &&
      tints[a].every((tint, channel) => Math.abs(tint - tints[b][channel]) <= TINT_STEP),
  );
  if (!sheet || sheet.pixels.length < colours.length * LEAST_PAPER_SHARE) return undefined;
  const known = withRegions(
    planeOf(grid, () => 0),
    [sheet],
    1,
  );
  return range(3).map((channel) => spread(known, (at) => colours[at][channel]));
}

/** The mean colour of the brighter third of a cell. */
function brightestIn({ width, height, data }: Pixels, grid: PixelSize, cell: number): number[] {
  // Each sample is its lightness and then its place, so that a plain numeric sort orders them.
  const samples = new Float64Array(SAMPLES_ALONG ** 2);
  for (let at = 0; at < samples.length; at++) {
    const across = (cell % grid.width) + (at % SAMPLES_ALONG) / SAMPLES_ALONG;
    const down = Math.floor(cell / grid.width) + Math.floor(at / SAMPLES_ALONG) / SAMPLES_ALONG;
    const place =
      4 * (Math.floor((down * height) / grid.height) * width + Math.floor((across * width) / grid.width));
    samples[at] = (data[place] + data[place + 1] + data[place + 2]) * data.length + place;
  }
  const brightest = samples.sort().subarray(-samples.length / 3);
  return range(3).map(
    (channel) =>
      brightest.reduce((sum, sample) => sum + data[(sample % data.length) + channel], 0) / brightest.length,
  );
}

/** Gives each cell that is not `known` the mean value of the nearest that are. */
function spread(known: Plane, valueAt: (cell: number) => number): Plane {
  const values = planeOf(known, (cell) => known.data[cell] * valueAt(cell));
  const scales = [0, 1, 2, 4, 8, 16, CELLS_ALONG].map((radius) => ({
    sums: blur(values, radius).data,
    weights: blur(known, radius).data,
  }));
  return planeOf(known, (cell) => {
    const { sums, weights } = scales.find(({ weights }) => weights[cell] > 0.1) ?? scales[scales.length - 1];
    return sums[cell] / weights[cell];
  });
}
