import { drawLayouts } from '../../../../engine/board/odds/layouts.ts';
import { buildModel } from '../../../../engine/board/odds/model.ts';
import { withDefaults } from '../../../../engine/board/position/position.ts';
import { createRandom, randomBelow } from '../../../../engine/shared/random.ts';
import { rectangle } from '../odds/positions.ts';

// biome-ignore format: a single, a pair, a line, a corner, and a shape in two pieces
const SHAPES = [[[0, 0]], [[0, 0], [1, 0]], [[0, 0], [1, 0]], [[0, 0], [1, 0], [2, 0]], [[0, 0], [1, 0], [0, 1]], [[0, 0], [2, 0]]];

/**
 * A small floor under way. A `plain` one has Stella Sora's rules and finds whose placement is known.
 * Any other may show only hits, keep treasures apart, have unwanted ones, and hold marks and vague finds.
 */
export function randomPosition(seed, { plain }) {
  const random = createRandom(seed);
  const pick = (items) => items[randomBelow(random, items.length)];
  const rarely = (chance) => !plain && random() < chance;
  const cells = rectangle(
    ...pick([
      [3, 3],
      [4, 2],
      [3, 2],
    ]),
  );
  const start = withDefaults({
    version: 1,
    grid: pick(['hex', 'square']),
    cells,
    treasures: pick([[1], [2], [1, 1], [1, 1], [2, 0, 1]]).map((count) => ({
      shape: pick(plain ? SHAPES.slice(0, -1) : SHAPES),
      count,
      wanted: !rarely(0.25),
    })),
    mayTouch: !rarely(0.2),
    reveal: rarely(0.4) ? 'hit' : 'placement',
  });
  const [layout = []] = drawLayouts(buildModel(start), 1, random);
  const hits = cells.map(() => pick([0, 1, 1, 1, 1, 1, 2, 3]));
  const finds = layout.flatMap(({ kind, tiles }) => {
    const known = tiles.filter((tile) => hits[tile] === 0 || rarely(0.1));
    if (known.length === 0) return [];
    const isVague = start.reveal === 'hit' || rarely(0.5);
    return isVague ? known.map((tile) => ({ cells: [tile] })) : { cells: tiles, treasure: kind };
  });
  const fragile = [...hits.keys()].filter((tile) => hits[tile] > 0 && random() < 0.25);
  return {
    ...start,
    hits,
    finds,
    fragile,
  };
}
