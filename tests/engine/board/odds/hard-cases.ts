import { fleets, partlyDug, squares } from './positions.ts';

const hitsOn = (tiles) => tiles.map((tile) => ({ cells: [tile] }));

/** Positions that are hard to sample, and can still be counted. */
export const HARD_CASES = {
  'an open board': squares(7, 7, fleets(1)),
  'nine scattered hits': squares(10, 10, fleets(1), { finds: hitsOn([11, 13, 45, 65, 78, 83, 85, 27, 29]) }),
  'two fleets, half dug': partlyDug(squares(9, 9, fleets(2)), 0.5),
  'a board 82% full': squares(9, 5, [
    [4, 2, 2],
    [3, 1, 3],
    [2, 1, 6],
  ]),
  'a board 97% full': squares(6, 6, [
    [2, 2, 3],
    [3, 1, 5],
    [2, 1, 4],
  ]),
  'a crowd that may not touch': squares(
    7,
    7,
    [
      [4, 1, 1],
      [3, 1, 2],
      [2, 1, 3],
      [1, 1, 2],
    ],
    { mayTouch: false },
  ),
};
