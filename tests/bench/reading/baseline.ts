// The plain reader to beat: each tile's inner 80% at 12 × 12, less its median colour, which is kept at a weight
// of 0.15. It takes the nearest example, and is unsure when another label is within 1.25 times that distance.
import { centrePixels, TILE_PIXELS } from '../../../engine/board/reading/cut-board.ts';
import { range } from '../../../engine/shared/numbers.ts';
import { mean, percentile } from '../measure.ts';

const SIDE = 12;
/** Where in each of the 12 × 12 squares the picture is sampled. */
const SPOTS = [0.25, 0.75].flatMap((y) => [0.25, 0.75].map((x) => [x, y]));

function featuresOf({ picture: { width, data }, pitch }, [x, y]) {
  const pixel = (centre, step) => Math.floor(centre + 0.8 * pitch * (step / SIDE - 0.5));
  return range(3).flatMap((channel) => {
    const values = range(SIDE ** 2).map((at) =>
      mean(
        SPOTS.map(
          ([a, b]) =>
            data[4 * (pixel(y, Math.floor(at / SIDE) + b) * width + pixel(x, (at % SIDE) + a)) + channel],
        ),
      ),
    );
    const median = percentile(values, 0.5);
    return [...values.map((value) => value - median), 0.15 * SIDE * median];
  });
}

export function readPlainly(shot, examples) {
  const known = examples.flatMap((example) =>
    example.tiles.flatMap((label, tile) =>
      label === null ? [] : { label, features: featuresOf(example, example.centres[tile]) },
    ),
  );
  return shot.centres.map((centre) => {
    const own = featuresOf(shot, centre);
    const [best, ...others] = known
      .map(({ label, features }) => ({
        label,
        distance: Math.sqrt(features.reduce((sum, value, at) => sum + (value - own[at]) ** 2, 0)),
      }))
      .sort((one, other) => one.distance - other.distance);
    return others.some(({ label, distance }) => label !== best.label && distance < 1.25 * best.distance)
      ? null
      : best.label;
  });
}

export function shotOfFrame(tiling, { cutBoard: { width, rgb }, faces }) {
  const data = new Uint8Array((4 * rgb.length) / 3).map((_, at) => rgb[at - (at >> 2)]);
  const centres = centrePixels(tiling).map(({ x, y }) => [x, y]);
  return { picture: { width, data }, pitch: TILE_PIXELS, centres, tiles: faces };
}
