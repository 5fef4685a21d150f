import { describe, expect, test } from 'vitest';
import { STELLA_SORA } from '../../../../assets/games/presets.ts';
import { positionOf } from '../../../../engine/board/game/floor.ts';
import { correct, nextFloor, play, redo, undo } from '../../../../engine/board/game/game-log.ts';
import { historyOf } from '../../../../engine/board/game/history.ts';
import { dragOver } from '../../../../engine/board/game/input.ts';
import { questionOf } from '../../../../engine/board/game/question.ts';
import { applyStep } from '../../../../engine/board/game/reduce.ts';
import { actionsOn, actOn } from '../../../../engine/board/game/tile-actions.ts';
import { solve } from '../../../../engine/board/odds/solve.ts';
import { createRandom, randomBelow, shuffled } from '../../../../engine/shared/random.ts';
import { after, dugTiles, find, grade, hit, logAfter, preset, skills, stateOf, strip } from './support.ts';

const battleship = preset('battleship');
const stock = (shovels) => ({ type: 'stock', shovels });
const treasure = (tile) => [{ type: 'break', tile }, find([tile])];
const corrected = (steps, correction, game) => stateOf(correct(logAfter(steps, game), correction));
/** All that a player sees of a floor. */
const seen = (state) => ({ ...positionOf(state), spent: state.spent, stock: state.stock });

describe('an explicit miss or "empty"', () => {
  test('stays a miss, even if no layout fits it', () => {
    const state = after([treasure(0), hit(1), hit(10)], battleship);
    expect([state.finds, solve(positionOf(state)).layouts]).toEqual([[{ cells: [0] }], 0]);
  });

  test('overrules a find that was only deduced, and outlasts later corrections', () => {
    const log = logAfter([hit(0), hit(2), hit(4)], strip(5, 3));
    expect(stateOf(log).deduced).toEqual([2]);
    const empty = correct(log, { tile: 2, is: 'empty' });
    expect(stateOf(correct(empty, { tile: 4, is: 'normal' })).finds).toEqual([]);
  });
});

test('a find that was deduced before clicks meant misses outlasts a correction elsewhere', () => {
  const log = logAfter([hit(0), hit(2), hit(4)], strip(5, 3));
  const state = stateOf(correct({ ...log, game: { ...log.game, reveal: 'hit' } }, { tile: 4, is: 'normal' }));
  expect([state.finds, solve(positionOf(state)).layouts]).toEqual([[{ cells: [2] }], 2]);
});

describe('a correction gives the floor of the right input', () => {
  test.each([
    [
      'a stray click, with its chain and its shovel',
      [stock(9), grade(3, 'fragile'), grade(0, 'fragile'), hit(10), hit(20)],
      { tile: 10, is: 'normal' },
      [stock(9), grade(3, 'fragile'), grade(0, 'fragile'), hit(20)],
    ],
    [
      'one hit too many',
      [grade(5, 'superHard'), hit(5), hit(9), hit(5)],
      { tile: 5, is: 'hard' },
      [grade(5, 'superHard'), hit(5), hit(9)],
    ],
    [
      'a break that was one hit',
      [grade(5, 'superHard'), { type: 'break', tile: 5 }],
      { tile: 5, is: 'hard' },
      [grade(5, 'superHard'), hit(5)],
    ],
    [
      'too hard a paint under a true hit',
      [grade(5, 'superHard'), hit(5)],
      { tile: 5, is: 'normal' },
      [grade(5, 'hard'), hit(5)],
    ],
    [
      'a hard tile left unpainted',
      [hit(5), hit(9)],
      { tile: 5, was: 'hard' },
      [grade(5, 'hard'), hit(5), hit(9)],
    ],
    [
      'a tile wrongly painted fragile',
      [grade(3, 'fragile'), grade(0, 'fragile'), hit(10)],
      { tile: 3, is: 'normal' },
      [grade(0, 'fragile'), hit(10)],
    ],
    ['a wrong treasure', [treasure(10), find([3, 10], 1), hit(20)], { tile: 10, is: 'normal' }, [hit(20)]],
    ['a wrong mark', [find([4]), hit(20)], { tile: 4, is: 'normal' }, [hit(20)]],
    [
      'a stray click on a located treasure',
      [treasure(10), find([3, 10], 1), hit(3)],
      { tile: 3, is: 'normal' },
      [treasure(10), find([3, 10], 1)],
    ],
    [
      'a treasure that lies otherwise',
      [treasure(10), find([3, 10, 17], 2), hit(3), hit(17)],
      { tile: 17, is: 'empty' },
      [treasure(10), treasure(3), hit(17)],
    ],
    ['a click that was forgotten', [hit(0)], { tile: 5, is: 'empty' }, [hit(0), hit(5)]],
  ])('after %s', (_mistake, entered, correction, right) => {
    const sorted = (state) =>
      seen({ ...state, finds: state.finds.toSorted((a, b) => a.cells[0] - b.cells[0]) });
    expect(sorted(corrected(entered, correction))).toEqual(sorted(after(right)));
  });

  test('after a hit that was a miss, or no shot at all', () => {
    const entered = [treasure(44), hit(0)];
    expect(seen(corrected(entered, { tile: 44, is: 'empty' }, battleship))).toEqual(
      seen(after([hit(44), hit(0)], battleship)),
    );
    expect(seen(corrected(entered, { tile: 44, is: 'normal' }, battleship))).toEqual(
      seen(after([hit(0)], battleship)),
    );
  });

  test('on random floors with one stray click', () => {
    const random = createRandom(12);
    for (let floor = 0; floor < 60; floor++) {
      const [stray, ...tiles] = shuffled([...STELLA_SORA.cells.keys()], random);
      const paint = tiles
        .slice(0, 10)
        .map((tile, at) => grade(tile, ['fragile', 'hard', 'superHard'][at % 3]));
      const hits = Array.from({ length: 16 }, () => hit(tiles[randomBelow(random, tiles.length)])).filter(
        ({ tile }) => !paint.some((move) => move.tile === tile && move.grade === 'fragile'),
      );
      const entered = hits.toSpliced(randomBelow(random, hits.length), 0, hit(stray));
      expect(seen(corrected([stock(30), paint, ...entered], { tile: stray, is: 'normal' }))).toEqual(
        seen(after([stock(30), paint, ...hits])),
      );
    }
  });

  test('and withdraws what was deduced from the mistake', () => {
    const row = strip(6, 3);
    expect(after([hit(1), hit(3)], row).deduced).toEqual([3]);
    expect(corrected([hit(1), hit(3)], { tile: 1, is: 'normal' }, row).finds).toEqual([]);
    expect(after([hit(1), hit(3), treasure(1)], row).finds).toEqual([{ cells: [1] }]);
  });

  test("and keeps a skill's answer with its shovel", () => {
    const free = (dig) => [{ type: 'refund' }, { type: 'answer', dig, slot: 0, fired: true }];
    const entered = [skills('normalFree'), stock(9), hit(0), free(0), hit(20), free(1)];
    const state = corrected(entered, { tile: 0, is: 'normal' });
    expect([state.answers.map(({ dig }) => dig), state.stock, questionOf(state)]).toEqual([
      [0],
      9,
      undefined,
    ]);
  });
});

test('a ship that was wrongly sunk keeps its hits', () => {
  const start = after([], battleship);
  const sunk = applyStep(start, dragOver(start, [0, 2]).step);
  expect(actionsOn(sunk, 1)).toEqual(['afloat']);
  expect(seen(applyStep(sunk, actOn(sunk, 'afloat', 1).step))).toEqual(
    seen(after([0, 1, 2].map(treasure), battleship)),
  );
});

test('a correction is undone and redone as one input, and History counts it', () => {
  const entered = logAfter([hit(0), hit(10), hit(20)]);
  const log = play(correct(entered, { tile: 10, is: 'normal' }), [hit(5)]);
  const back = [log, undo(log), undo(undo(log)), undo(undo(undo(log)))];
  expect(back.map((each) => dugTiles(stateOf(each)))).toEqual([
    [0, 5, 20],
    [0, 20],
    [0, 10, 20],
    [0, 10],
  ]);
  expect(redo(redo(redo(back[3]))).floor).toEqual(log.floor);
  expect(historyOf(nextFloor(log))).toMatchObject([{ spent: 3 }]);
});
