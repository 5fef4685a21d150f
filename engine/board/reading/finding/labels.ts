// A row of labels, or a margin beside a faint grid, has edges much like a row of tiles. Its colours tell it apart:
// hardly any of its cells looks like the usual tile, while even a well-played row has some that do.
import { range } from '../../../shared/numbers.ts';
import { mean, quantile } from '../../../shared/statistics.ts';
import type { Picture } from '../board-picture.ts';
import { centresOf, type Tiling } from '../tiling.ts';
import type { Lattice } from './edges.ts';

/** In tiles from the centre, clear of the seams. */
const SPOTS = range(81).map((at) => ({ x: 0.07 * ((at % 9) - 4), y: 0.07 * (Math.floor(at / 9) - 4) }));
/** In levels of 255. */
const LEAST_ODDNESS = 3;

/** `board`, unless one of its outer lines is no tiles, and one of its `rivals`, which come best first, has no such line. */
export function withoutLabels(
  picture: Picture,
  tiling: Tiling,
  board: Lattice,
  rivals: readonly Lattice[],
): Lattice {
  if (tiling.look !== 'square' || rivals.length === 0) return board;
  const own = oddestLine(picture, tiling, board);
  if (own <= LEAST_ODDNESS) return board;
  return rivals.find((rival) => own > 2 * oddestLine(picture, tiling, rival) + LEAST_ODDNESS) ?? board;
}

function oddestLine({ width, data }: Picture, tiling: Tiling, { origin, pitch }: Lattice): number {
  const centres = centresOf(tiling);
  const looks = centres.map((centre) =>
    SPOTS.flatMap(({ x, y }) => {
      const [column, row] = [origin.x + (centre.x + x) * pitch.x, origin.y + (centre.y + y) * pitch.y].map(
        Math.floor,
      );
      return range(3).map((channel) => data[4 * (row * width + column) + channel] ?? 0);
    }),
  );
  const usual = looks[0].map((_, at) =>
    quantile(
      looks.map((look) => look[at]),
      0.5,
    ),
  );
  const gaps = looks.map((look) => mean(look.map((level, at) => Math.abs(level - usual[at]))));
  const lines = (['x', 'y'] as const).flatMap((axis) => {
    const places = centres.map((centre) => centre[axis]);
    return [Math.min(...places), Math.max(...places)].map((end) =>
      gaps.filter((_, tile) => places[tile] === end),
    );
  });
  return Math.max(...lines.map((line) => quantile(line, 0.35)));
}
