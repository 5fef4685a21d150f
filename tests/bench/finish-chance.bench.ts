// `finishChance` against seeded games in which `advise` itself names every tile. GAMES sets their number.
import { advise } from '../../engine/board/advice/advise.ts';
import { fleets, squares } from '../engine/board/odds/positions.ts';
import { DEMO_FLOORS, stellaPosition } from '../fixtures/stella.ts';
import { playGame, remembering } from './advice/play.ts';
import { printTable, timed } from './measure.ts';

const GAMES = Number(process.env.GAMES ?? 60);
const CALLED = { reveal: 'hit', callsSunk: true };
// biome-ignore format: one case a line
const CASES = [
  ['Stella Sora', stellaPosition(), [8, 10, 12, 14]],
  ['Stella Sora, demo floor 12', stellaPosition(DEMO_FLOORS[11]), [12, 14, 16, 18]],
  ['Two ships on 5×5', squares(5, 5, [[2, 1, 1], [3, 1, 1]], CALLED), [7, 9, 11, 13]],
  ['Sploosh Kaboom', squares(8, 8, [[2, 1, 1], [3, 1, 1], [4, 1, 1]], CALLED), [24]],
  ['Blue Archive', squares(9, 5, [[3, 2, 2], [3, 1, 5], [2, 1, 2]]), [33, 35, 37]],
  ['Battleship', squares(10, 10, fleets(1), CALLED), [44]],
].filter(([name]) => name.match(process.env.BOARDS ?? /^(Stella|Two)/));

const rows = CASES.flatMap(([board, position, limits]) => {
  const advised = remembering((seen) => advise(seen).cell);
  const shovels = Array.from({ length: GAMES }, (_, seed) =>
    playGame(position, [], seed, (game) => advised(game.position())),
  );
  return limits.map((limit) => {
    const { result, ms } = timed(() => advise(position, { limit }));
    const share = shovels.filter((spent) => spent <= limit).length / GAMES;
    const interval = 1.96 * Math.sqrt((share * (1 - share)) / GAMES);
    return {
      board,
      limit,
      finishChance: result.finishChance.toFixed(3),
      'games finished': `${share.toFixed(3)} ± ${interval.toFixed(3)}`,
      'ms, with the advice': ms.toFixed(0),
    };
  });
});
printTable(`The chance to finish, and ${GAMES} games that follow the advice`, rows);
