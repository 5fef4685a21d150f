// Finds a board of known cells anywhere in a picture: guesses its size and place from what repeats, makes each
// guess exact, and keeps those whose tiles are regular and end where the board does.

import { distinct, least } from '../../../shared/statistics.ts';
import { boundsOf, type Point } from '../../position/geometry.ts';
import type { Cell } from '../../position/position.ts';
import type { Alignment } from '../alignment.ts';
import {
  checkPicture,
  type DrawnBoard,
  type Picture,
  type PixelPoint,
  parseBoard,
} from '../board-picture.ts';
import { centresOf, type Tiling } from '../tiling.ts';
import { type EdgeMap, edgePyramid, type Lattice } from './edges.ts';
import {
  latticeRegularity,
  mapFor,
  movedLattice,
  polished,
  sharpened,
  symmetricLattices,
} from './fit-lattice.ts';
import { withoutLabels } from './labels.ts';
import { type BoardOnLattice, placeBoard } from './place-board.ts';
import { guessLattices } from './repeats.ts';

const MOST_GUESSES = 20;
const MOST_FITS = 8;
const MOST_BOARDS = 3;
const LEAST_REGULARITY = 0.07;
/** Squares may be sprites with no outline. Hexes are known by theirs. */
const LEAST_SCORE = { square: 0.48, flat: 0.65, pointy: 0.65 };
const PERFECT_SCORE = 1;
const CLEAR_SCORE = { square: 0.62, flat: 0.85, pointy: 0.85 };
const ALWAYS_FITTED = 3;
/** A side with less than this has no tiles, as when a narrow counter is taken for the board. */
const LEAST_SIDE = 0.55;
/** A pattern that goes on this strongly around the board is a wallpaper, or a larger board. */
const MOST_BEYOND = 0.7;
/** A further candidate must have this share of the first one's score, or be its twin. */
const RUNNER_UP = 0.7;
/** Guesses whose pitches differ by less than this share lead to the same board. */
const SAME_PITCH = 0.04;

/** Where the board lies, as the centre of each tile: up to three candidates, the best first. */
export function findBoards(picture: Picture, board: DrawnBoard): PixelPoint[][] {
  checkPicture(picture, 'picture');
  const { look, cells } = parseBoard(board, 'board');
  // Counting from the first cell keeps the numbers small.
  const tiling = { look, cells: cells.map(([a, b]): Cell => [a - cells[0][0], b - cells[0][1]]) };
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
  const maps = edgePyramid(picture);
  const overlaps = overlapTest(tiling);
  const isSame = (one: Lattice, other: Lattice): boolean => overlaps(one, other) && hasSamePitch(one, other);
  const regularityOf = latticeRegularity(maps, tiling);
  const isBoard = (board: BoardOnLattice): boolean =>
    board.score >= LEAST_SCORE[tiling.look] &&
    board.beyond <= MOST_BEYOND &&
    board.weakest >= LEAST_SIDE &&
    !board.goesOn &&
    regularityOf(board) >= leastRegularity(tiling, board);
  const fitAll = (guesses: readonly Lattice[], most: number): BoardOnLattice[] =>
    distinct(guesses, isSame, most)
      .flatMap((guess) => fit(mapFor(maps, guess), tiling, guess) ?? [])
      .sort((one, other) => other.score - one.score);
  const guesses = distinct(guessLattices(maps, tiling), isSame, MOST_GUESSES).filter(
    (guess, rank) => rank < ALWAYS_FITTED || regularityOf(guess) >= LEAST_REGULARITY,
  );
  // The second fit starts on the board itself, so nothing around it blurs the mean tile.
  const boards = fitAll(fitAll(guesses, MOST_FITS), MOST_BOARDS + 1)
    .filter(isBoard)
    .filter((board, _, [best]) => board.score >= RUNNER_UP * best.score || hasSamePitch(board, best));
  return distinct(boards, overlaps, MOST_BOARDS).map((board) =>
    polished(maps, tiling, withoutLabels(picture, tiling, board, board.rivals)),
  );
}

/** The clearer the outlines, the less the tiles need be alike: a picture may lie behind the grid, or nothing at all. */
function leastRegularity({ look }: Tiling, { score }: BoardOnLattice): number {
  if (score >= PERFECT_SCORE) return -1;
  return score >= CLEAR_SCORE[look] ? LEAST_REGULARITY / 3 : LEAST_REGULARITY;
}

function hasSamePitch(one: Lattice, other: Lattice): boolean {
  return Math.hypot(one.pitch.x / other.pitch.x - 1, one.pitch.y / other.pitch.y - 1) < SAME_PITCH;
}

function fit(map: EdgeMap, tiling: Tiling, guess: Lattice): BoardOnLattice | undefined {
  const lattices = symmetricLattices(map, tiling, sharpened(map, tiling, guess));
  const boards = lattices.flatMap((lattice) => placeBoard(map, tiling, lattice) ?? []);
  return least(boards, ({ score }) => -score);
}

/** Tells whether the middle of one board lies within the other. */
function overlapTest({ look, cells }: Tiling): (one: Lattice, other: Lattice) => boolean {
  const { x, y, width, height } = boundsOf(look, cells);
  const middleOf = (lattice: Lattice): Point =>
    movedLattice(lattice, { x: x + width / 2, y: y + height / 2 }).origin;
  return (one, other) => {
    const [first, second] = [middleOf(one), middleOf(other)];
    return (
      Math.abs(first.x - second.x) < (width * Math.max(one.pitch.x, other.pitch.x)) / 2 &&
      Math.abs(first.y - second.y) < (height * Math.max(one.pitch.y, other.pitch.y)) / 2
    );
  };
}
