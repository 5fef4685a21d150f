import { drawLayouts } from '../../../../engine/board/odds/layouts.ts';
import { buildModel } from '../../../../engine/board/odds/model.ts';
import { parsePosition } from '../../../../engine/board/position/parse-position.ts';
import { createRandom, randomBelow, shuffled } from '../../../../engine/shared/random.ts';
import { backtrack } from './backtracking.ts';

export function rectangle(width, height) {
  return Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]);
}

/** A square board with rectangular treasures, each given as [width, height, count]. */
export function squares(width, height, items, rest = {}) {
  const treasures = items.map(([across, down, count]) => ({ shape: rectangle(across, down), count }));
  return { version: 1, grid: 'square', cells: rectangle(width, height), treasures, ...rest };
}

export function dug(position, tiles) {
  return { ...position, hits: position.cells.map((_, tile) => (tiles.includes(tile) ? 0 : 1)) };
}

/** So many Battleship fleets, as items for `squares`. */
export function fleets(count) {
  return [5, 4, 3, 2].map((length) => [length, 1, length === 3 ? 2 * count : count]);
}

/** Hides a random layout, and digs a random share of the tiles. Each hit is a find that shows nothing more. */
export function partlyDug(board, share, seed = 1) {
  const random = createRandom(seed);
  const [layout] = drawLayouts(buildModel(parsePosition(board)), 1, random);
  const tiles = shuffled([...board.cells.keys()], random).slice(0, Math.round(share * board.cells.length));
  const hits = tiles.filter((tile) => layout.some((placed) => placed.tiles.includes(tile)));
  return dug({ ...board, reveal: 'hit', finds: hits.map((tile) => ({ cells: [tile] })) }, tiles);
}

export function worstError(actual, expected) {
  return Math.max(0, ...actual.map((value, at) => Math.abs(value - expected[at])));
}

/** A small position with holes, shuffled tiles and odd shapes. Most marks are true of one layout; some are not. */
export function randomPosition(seed) {
  const random = createRandom(seed);
  const below = (bound) => randomBelow(random, bound);
  const some = (items, most) => shuffled(items, random).slice(0, 1 + below(most));
  const cells = shuffled(rectangle(3 + below(3), 2 + below(3)), random).slice(below(3));
  const treasures = [2, 1, 1].slice(0, 1 + below(3)).map((most) => {
    const rotate = random() < 0.7;
    return {
      shape: some(rectangle(2 + below(2), 2), 3),
      count: random() < 0.1 ? 0 : 1 + below(most),
      rotate,
      mirror: rotate && random() < 0.5,
    };
  });
  const board = {
    version: 1,
    grid: random() < 0.5 ? 'hex' : 'square',
    cells,
    treasures,
    mayTouch: random() < 0.7,
  };
  const layouts = backtrack(board);
  const truth = layouts[below(layouts.length)] ?? [];
  const hits = cells.map(() => (random() < 0.25 ? 0 : 1 + below(3)));
  const finds = truth.flatMap(({ kind, tiles }) => {
    const complete = random() < 0.15;
    if (complete) for (const tile of tiles) hits[tile] = 0;
    const seen = tiles.filter((tile) => hits[tile] === 0).map((tile) => ({ cells: [tile] }));
    const told = { cells: some(tiles, 2), treasure: random() < 0.5 ? kind : undefined, complete };
    return complete || random() < 0.25 ? [...seen, told] : seen;
  });
  if (random() < 0.2) finds.push({ cells: some([...cells.keys()], 2), complete: random() < 0.3 });
  return { ...board, hits, finds: random() < 0.15 ? finds.slice(1) : finds };
}
