import { describe, expect, test } from 'vitest';
import { EVENTS, ITEM_SHAPES, STELLA_SORA } from '../../../../assets/games/presets.ts';
import { designOf, gameOf, tidy } from '../../../../engine/board/editor/design.ts';
import { draftOf, shiftOf } from '../../../../engine/board/editor/draft.ts';
import { editGame, marksLostBy } from '../../../../engine/board/game/edit-game.ts';
import { positionOf, shovelsLeft } from '../../../../engine/board/game/floor.ts';
import { nextFloor, play, undo } from '../../../../engine/board/game/game-log.ts';
import { historyOf } from '../../../../engine/board/game/history.ts';
import { dragOver } from '../../../../engine/board/game/input.ts';
import { dealPractice } from '../../../../engine/board/game/practice.ts';
import { gameAsPlayed, setItemCount, toggleWanted } from '../../../../engine/board/game/rounds.ts';
import { tileName } from '../../../../engine/board/game/tile-name.ts';
import { after, dugTiles, find, grade, hit, logAfter, preset, stateOf } from './support.ts';

const archive = preset('blueArchive');
const number = (number) => ({ type: 'number', number });
const act = (log, input) => play(log, input(stateOf(log)));
const size = (shape) => [0, 1].map((axis) => Math.max(...shape.map((cell) => cell[axis])) + 1).join('×');
const items = (treasures) =>
  treasures.flatMap(({ shape, count }) => (count > 0 ? [`${count}·${size(shape)}`] : [])).join(', ');
const wanted = (log) => stateOf(log).treasures.map(({ wanted = true }) => wanted);
function edited(game, change) {
  const draft = draftOf(designOf(game));
  const design = { ...draft.design, ...change };
  return { game: gameOf(tidy(design), 'mine'), shift: shiftOf(game, { ...draft, design }) };
}

describe('Blue Archive', () => {
  test('has seven item sets for twelve months, and starts on the newest', () => {
    const months = EVENTS.flatMap(({ months }) => months);
    expect([EVENTS.length, new Set(months).size, archive.date]).toEqual([7, 12, months.toSorted().at(-1)]);
    expect([1, 4, 9, 12, 13, 40].map((round) => items(after([number(round)], archive).treasures))).toEqual([
      '1·3×2, 3·4×1, 4·3×1',
      '2·3×2, 3·2×2, 2·3×1',
      '1·3×2, 3·4×1, 4·3×1',
      '2·3×2, 3·2×2, 2·3×1',
      '2·4×2, 2·4×1, 2·3×1',
      '2·4×2, 2·4×1, 2·3×1',
    ]);
  });

  test('items set for a round keep the marks, and are remembered for that round alone', () => {
    const marked = logAfter([hit(44), [hit(0), find([0, 1, 2], 2)]], archive);
    const log = act(marked, (state) => setItemCount(state, { shape: ITEM_SHAPES[6] }, 1));
    expect([dugTiles(stateOf(log)), stateOf(log).finds]).toEqual([
      [0, 44],
      [{ cells: [0, 1, 2], treasure: 2 }],
    ]);
    const next = nextFloor(log);
    expect(items(stateOf(next).treasures)).toBe('1·4×2, 4·2×2, 3·2×1');
    expect(items(stateOf(play(next, [number(1)])).treasures)).toBe('1·3×2, 3·4×1, 4·3×1, 1·3×3');
    expect(items(gameAsPlayed(stateOf(next)).rounds[0])).toBe('1·3×2, 3·4×1, 4·3×1, 1·3×3');
  });

  test('what is wanted is remembered by shape, and never comes to nothing', () => {
    const log = act(logAfter([], archive), (state) => toggleWanted(state, 2));
    expect([log, nextFloor(log), nextFloor(nextFloor(log))].map(wanted)).toEqual([
      [true, true, false],
      [true, true, true],
      [true, true, false],
    ]);
    const one = act(log, (state) => toggleWanted(state, 1));
    expect([one, act(one, (state) => toggleWanted(state, 0))].map(wanted)).toEqual([
      [true, false, false],
      [true, true, true],
    ]);
  });

  test('practice deals the round on show', () => {
    expect(items(dealPractice(after([number(2)], archive), [], 1).treasures)).toBe('1·4×2, 4·2×2, 3·2×1');
  });

  test("a later round's L-shape can be dragged", () => {
    const corner = {
      shape: [
        [0, 0],
        [1, 0],
        [1, 1],
      ],
      count: 1,
    };
    const state = after([number(2)], { ...archive, rounds: [archive.treasures, [corner]] });
    expect(dragOver(state, [0, 1, 10]).step.at(-1)).toEqual(find([0, 1, 10], 0));
  });
});

describe('an edited game', () => {
  const second = nextFloor(logAfter([{ type: 'stock', shovels: 50 }, hit(0)], archive));
  const third = [[hit(44)], [hit(0), find([0, 1, 9, 10], 1)]].reduce(play, nextFloor(play(second, [hit(3)])));
  const { rounds } = designOf(archive);

  test('keeps the round, the marks, the stock and the history, and takes the new items', () => {
    const log = editGame(third, edited(archive, { rounds: rounds.with(2, rounds[2].slice(1)) }));
    const state = stateOf(log);
    expect(state).toMatchObject({
      number: 3,
      spent: 2,
      stock: 46,
      finds: [{ cells: [0, 1, 9, 10], treasure: 0 }],
    });
    expect([items(state.treasures), historyOf(log)]).toEqual(['3·2×2, 3·3×1', historyOf(third)]);
    expect(stateOf(undo(undo(undo(undo(log)))))).toMatchObject({ number: 2, spent: 1 });
  });

  test('keeps marks in their place when tiles come and go, and says how many have none', () => {
    const wider = edited(archive, { cells: [[-1, 2], ...archive.cells.slice(0, -1)] });
    const state = stateOf(editGame(third, wider));
    expect(dugTiles(state).map((tile) => wider.game.cells[tile])).toEqual([[1, 0]]);
    const losses = [wider, edited(archive, { look: 'flat' }), edited(archive, {})];
    expect(losses.map((game) => marksLostBy(stateOf(third), game))).toEqual([1, 5, 0]);
  });

  test('keeps the signals and the worn tiles, and takes new names and hits', () => {
    const kinds = STELLA_SORA.treasures.map((kind, at) => ({ ...kind, count: at === 1 ? 3 : 0 }));
    const steps = [[{ type: 'treasures', treasures: kinds }], [grade(5, 'hard')], [hit(5)], [hit(0)]];
    const log = steps.reduce(play, nextFloor(logAfter([])));
    const [round] = designOf(STELLA_SORA).rounds;
    const durability = { hits: { fragile: 1, normal: 2, hard: 4 }, chains: true };
    const game = edited(STELLA_SORA, { durability, rounds: [round.with(1, { ...round[1], name: 'Boots' })] });
    const state = stateOf(editGame(log, game));
    expect(state.treasures[1]).toMatchObject({ name: 'Boots', count: 3 });
    expect([state.tiles[5].hits, dugTiles(state), state.spent]).toEqual([2, [0], 2]);
  });

  test('asks for no signals once it has none', () => {
    const state = stateOf(editGame(nextFloor(logAfter([])), edited(STELLA_SORA, { signals: undefined })));
    expect([state.awaitsSignals, state.treasures.map(({ count }) => count)]).toEqual([false, [0, 1, 1, 1]]);
  });
});

test('a limit refills each game, and a stock does not', () => {
  const log = logAfter([{ type: 'stock', shovels: 25 }, hit(0), hit(1)], preset('splooshKaboom'));
  expect([log, nextFloor(log)].map((each) => shovelsLeft(stateOf(each)))).toEqual([22, 23]);
  expect(positionOf(stateOf(nextFloor(log))).callsSunk).toBe(true);
});

test('a square is named by its letter and then its number, whichever side has the letters', () => {
  const game = preset('battleship');
  expect([game, { ...game, lettersOnRows: true }].map((each) => tileName(each, 12))).toEqual(['C2', 'B3']);
});
