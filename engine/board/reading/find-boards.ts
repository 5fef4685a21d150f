// Finds a board of known cells anywhere in a picture: guesses from what repeats, and then fits each guess.
import { boundsOf } from '../position/geometry.ts';
import type { Alignment } from './alignment.ts';
import { edgePyramid } from './edges.ts';
import { type FittedLattice, fitLattice } from './fit-lattice.ts';
import { guessLattices, type Lattice } from './repeats.ts';
import { checkPicture, type DrawnBoard, type Picture, type PixelPoint, parseBoard } from './shot.ts';
import { centresOf, type Tiling } from './tiling.ts';

const MOST_GUESSES = 10;
const MOST_BOARDS = 3;

/** Where the board lies, as the centre of each tile: up to three candidates, the best first. */
export function findBoards(picture: Picture, board: DrawnBoard): PixelPoint[][] {
  checkPicture(picture, 'picture');
  const tiling = parseBoard(board, 'board');
  return findLattices(picture, tiling).map(({ origin, pitch }) =>
    centresOf(tiling).map(({ x, y }) => [origin.x + x * pitch.x, origin.y + y * pitch.y]),
  );
}

/** The same candidates, in fractions of the picture. */
export function findAlignments(picture: Picture, tiling: Tiling): Alignment[] {
  const { width, height } = picture;
  return findLattices(picture, tiling).map(({ origin, pitch }) => ({
    x: origin.x / width,
    y: origin.y / height,
    scaleX: pitch.x / width,
    scaleY: pitch.y / height,
  }));
}

function findLattices(picture: Picture, tiling: Tiling): Lattice[] {
  const boards = allFits(picture, tiling).filter(isBoard);
  return boards.filter(({ score }) => score > 0.7 * boards[0].score).slice(0, MOST_BOARDS);
}

export function isBoard({ likeness, beyond, score }: FittedLattice): boolean {
  return likeness > 0.45 && beyond < 0.8 && score > 0.55;
}

export function allFits(picture: Picture, tiling: Tiling): FittedLattice[] {
  const maps = edgePyramid(picture);
  const bounds = boundsOf(tiling.look, tiling.cells);
  const overlap = (one: Lattice, other: Lattice): boolean =>
    (['x', 'y'] as const).every((axis) => {
      const extent = axis === 'x' ? bounds.width : bounds.height;
      const middle = ({ origin, pitch }: Lattice): number =>
        origin[axis] + pitch[axis] * (bounds[axis] + extent / 2);
      return (
        Math.abs(middle(one) - middle(other)) < (extent * Math.max(one.pitch[axis], other.pitch[axis])) / 2
      );
    });
  const isSame = (one: Lattice, other: Lattice): boolean =>
    overlap(one, other) &&
    Math.hypot(one.pitch.x / other.pitch.x - 1, one.pitch.y / other.pitch.y - 1) < 0.05;
  const fits = distinct(guessLattices(maps, tiling), isSame, MOST_GUESSES)
    .map((guess) => fitLattice(maps, tiling, guess))
    .sort((one, other) => other.score - one.score)
    .slice(0, 5)
    .map((fit) => fitLattice(maps, tiling, fit))
    .sort((one, other) => other.score - one.score);
  return distinct(fits, isSame, 5);
}

/** The first `most` items that are not the same as an earlier one. */
function distinct<Item>(
  items: readonly Item[],
  isSame: (one: Item, other: Item) => boolean,
  most: number,
): Item[] {
  const kept: Item[] = [];
  for (const item of items)
    if (kept.length < most && !kept.some((other) => isSame(item, other))) kept.push(item);
  return kept;
}
