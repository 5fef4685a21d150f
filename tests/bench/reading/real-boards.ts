// Measures `readBoard` and `findBoards` on a folder of screenshots. Its boards.json lists, for each, the `game`,
// `file`, `grid`, `cells`, `centres` and `tiles` (a character each: . covered, o empty, X treasure, ? not scored),
// and whether it has two boards (`twin`) or a dialog over the board (`obscured`).
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Canvas, loadImage } from '@napi-rs/canvas';
import { findBoards, readBoard } from '../../../engine/index.ts';
import { range } from '../../../engine/shared/numbers.ts';
import { createRandom } from '../../../engine/shared/random.ts';
import { count } from '../../../engine/shared/statistics.ts';
import { pictureOf } from '../../game/snapshot.ts';
import { percentile, printTable, timed } from '../measure.ts';
import { readPlainly } from './baseline.ts';
import { rowOf, scoreOf } from './score.ts';

const LABELS = { '.': 'cover', o: 'empty', X: 'treasure', '?': null };
/** In tiles. */
const [MOST_OFF, FOUND_WITHIN] = [0.04, 0.15];
const random = createRandom(1);

/** With `size`, the screenshot lies in a corner of a black picture so large. */
async function shotOf(folder, row, size?) {
  const image = await loadImage(join(folder, row.file));
  const canvas = new Canvas(
    Math.max(image.width, size?.width ?? 0),
    Math.max(image.height, size?.height ?? 0),
  );
  canvas.getContext('2d').drawImage(image, 0, 0);

  const gaps = row.centres.map(([a, b], tile) =>
    Math.min(...row.centres.toSpliced(tile, 1).map(([c, d]) => Math.hypot(a - c, b - d))),
  );
  const board = { grid: row.grid, cells: row.cells, pointy: row.pointy };
  return {
    ...row,
    board,
    picture: pictureOf(canvas),
    pitch: percentile(gaps, 0.5),
    tiles: [...row.tiles].map((tile) => LABELS[tile]),
  };
}

/** Moves the centres all together, or each by itself. */
function misplaced(shot, isTogether) {
  const offset = () => range(2).map(() => MOST_OFF * shot.pitch * (2 * random() - 1));
  const shared = offset();
  const centres = shot.centres.map(([x, y]) => {
    const [right, down] = isTogether ? shared : offset();
    return [x + right, y + down];
  });
  return { ...shot, centres };
}

/** Teaches on each picture, and reads each other of its game whose labels it has. */
function readingsOf(shots, isObscured) {
  const pairs = shots.flatMap((taught) =>
    shots
      .filter((shot) => shot !== taught && !taught.obscured && Boolean(shot.obscured) === isObscured)
      .filter(({ tiles }) => tiles.every((label) => label === null || taught.tiles.includes(label)))
      .map((shot) => [shot, taught]),
  );
  return pairs.flatMap((pair) =>
    [true, false].map((isTogether) => {
      const [shot, taught] = pair.map((each) => misplaced(each, isTogether));
      const { result, ms } = timed(() => readBoard(shot, [taught]));
      return {
        ms,
        own: scoreOf(shot.tiles, result),
        baseline: scoreOf(shot.tiles, readPlainly(shot, [taught])),
      };
    }),
  );
}

function search({ picture, board, centres, pitch, twin }) {
  const { result, ms } = timed(() => findBoards(picture, board));
  const isRight = (found) =>
    found.every(
      ([x, y], tile) => Math.hypot(x - centres[tile][0], y - centres[tile][1]) <= FOUND_WITHIN * pitch,
    );
  return { ms, isFound: result.slice(0, twin ? 2 : 1).some(isRight) };
}

export async function measureFolder(folder) {
  const rows = JSON.parse(readFileSync(join(folder, 'boards.json'), 'utf8'));
  const [read, obscured, searches] = [[], [], []];
  for (const game of new Set(rows.map((row) => row.game))) {
    const own = rows.filter((row) => row.game === game);
    const shots = await Promise.all(own.map((row) => shotOf(folder, row)));
    const padded = await Promise.all(own.map((row) => shotOf(folder, row, { width: 1920, height: 1080 })));
    read.push([game, readingsOf(shots, false)]);
    obscured.push(...readingsOf(shots, true));
    const [plain, large] = [shots.map(search), padded.map(search)];
    searches.push({
      Game: game,
      Pictures: own.length,
      Found: count(plain, ({ isFound }) => isFound),
      'Found, padded to 1080p': count(large, ({ isFound }) => isFound),
      'Slowest ms at 1080p': Math.max(...large.map(({ ms }) => ms)).toFixed(0),
    });
  }
  const games = read.filter(([, readings]) => readings.length > 0);
  printTable('Real screenshots, taught on one picture, with centres up to 4% off', [
    ...games.map(([game, readings]) => rowOf(game, [readings])),
    rowOf(
      'all',
      games.map(([, readings]) => readings),
    ),
    ...(obscured.length > 0 ? [rowOf('under a dialog', [obscured])] : []),
  ]);
  printTable('Finding the board, with every centre within 0.15 of a tile', searches);
}
