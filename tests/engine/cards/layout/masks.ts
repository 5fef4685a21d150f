// Symbols that are awkward to lay out.

/** `isInk` takes x and y from -1 to 1. */
export function drawMask(width, height, isInk) {
  const alpha = new Uint8Array(width * height).map((_, pixel) => {
    const [column, row] = [pixel % width, Math.floor(pixel / width)];
    return isInk((2 * column + 1) / width - 1, (2 * row + 1) / height - 1, column, row) ? 255 : 0;
  });
  return { width, height, alpha };
}

const { abs, atan2, cos, hypot, max } = Math;
const between = (value, least, most) => value >= least && value <= most;

export const AWKWARD = {
  disc: drawMask(64, 64, (x, y) => hypot(x, y) <= 1),
  wide: drawMask(250, 50, () => true),
  tall: drawMask(50, 250, () => true),
  hairline: drawMask(200, 1, () => true),
  diagonal: drawMask(120, 120, (_x, _y, column, row) => column === row),
  cross: drawMask(128, 128, (x, y) => abs(x) < 0.02 || abs(y) < 0.02),
  ring: drawMask(128, 128, (x, y) => between(hypot(x, y), 0.93, 1)),
  frame: drawMask(96, 96, (x, y) => max(abs(x), abs(y)) > 0.97),
  horseshoe: drawMask(128, 128, (x, y) => between(hypot(x, y), 0.85, 1) && x < 0.8),
  corner: drawMask(100, 100, (x, y) => x < -0.9 || y > 0.9),
  comb: drawMask(120, 80, (_x, y, column) => y > 0.8 || column % 24 < 2),
  star: drawMask(160, 160, (x, y) => hypot(x, y) < 0.15 + 0.85 * cos(3.5 * atan2(y, x)) ** 16),
  spiral: drawMask(128, 128, (x, y) => hypot(x, y) < 1 && cos(18 * hypot(x, y) + atan2(y, x)) > 0.7),
  dots: drawMask(128, 128, (x, y) => hypot(abs(x) - 0.8, abs(y) - 0.8) < 0.15),
  speckled: drawMask(128, 128, (x, y, column, row) => hypot(x, y) < 0.4 || (column === 127 && row === 0)),
  checkered: drawMask(24, 24, (_x, _y, column, row) => (column + row) % 2 === 0),
  offCentre: drawMask(200, 120, (x, y) => x > 0.6 && y < -0.5),
  pixel: drawMask(1, 1, () => true),
  // Only alpha of 128 and more is ink.
  faint: { width: 4, height: 2, alpha: Uint8Array.of(127, 128, 255, 127, 0, 127, 128, 0) },
};
