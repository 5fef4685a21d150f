import { expect, test } from 'vitest';
import { isFinished } from '../../../../engine/board/game/finds.ts';
import { positionOf } from '../../../../engine/board/game/floor.ts';
import { nextFloor, play, redo, undo } from '../../../../engine/board/game/game-log.ts';
import { historyOf } from '../../../../engine/board/game/history.ts';
import { playOut } from '../../../../engine/board/game/practice.ts';
import { definition } from '../../../../services/board/stores/floors.ts';
import { readEnvelope } from '../../../../services/shared/storage/envelope.ts';
import sample from '../../../fixtures/formats/floors-1.json' with { type: 'json' };
import current from '../../../fixtures/formats/floors-2.json' with { type: 'json' };
import { dugTiles, hit, preset, stateOf } from './support.ts';

test('floors stored in version 1 open as they were left', () => {
  const { tables, practice, taught } = readEnvelope(definition, sample).data;
  const [stella, row] = tables;
  const state = stateOf(stella);
  expect(state).toMatchObject({ number: 7, spent: 2, stock: 47, unsure: [8], offered: [15] });
  expect([dugTiles(state), state.tiles[6].hits]).toEqual([[7, 9, 13, 15], 3]);
  expect(state.finds).toEqual([{ cells: [7, 11], treasure: 1 }]);
  expect(state.skills.map(({ id }) => id)).toEqual(['brokenSplash', 'normalFree']);
  expect(historyOf(stella)).toEqual([
    { number: 1, spent: 1, expected: 11.2, count: 'counted', finished: false },
  ]);
  expect(dugTiles(stateOf(redo(stella)))).toContain(19);
  expect(stateOf(redo(redo(stella)))).toMatchObject({ number: 8, awaitsSignals: true });
  expect([isFinished(stateOf(row)), taught]).toEqual([true, true]);

  const digging = practice.floor.setup.hidden.layout.flatMap(({ tiles }) =>
    tiles.map((tile) => ({ type: 'break', tile })),
  );
  expect(isFinished(stateOf(play(practice, playOut(practice.game, practice.floor, digging))))).toBe(true);
});

test('a Sploosh Kaboom of version 1 gains its limit, and calls sinkings from its next game on', () => {
  const { limit, callsSunk, ...game } = preset('splooshKaboom');
  const setup = { number: 1, treasures: game.treasures, durability: game.durability, stock: null };
  const tables = [{ id: game.id, game, past: [], floor: { setup, steps: [[hit(0)]] }, undone: [] }];
  const [log] = readEnvelope(definition, { ...sample, data: { ...sample.data, tables } }).data.tables;
  const calls = [log, nextFloor(log)].map((each) => positionOf(stateOf(each)).callsSunk);
  expect([log.game.limit, calls]).toEqual([24, [false, true]]);
});

test('floors stored in version 2 keep their items, wishes and corrections', () => {
  const [log] = readEnvelope(definition, current).data.tables;
  expect(stateOf(log).treasures.at(-1)).toMatchObject({ count: 2, wanted: false });
  expect([undo(log), log, redo(log)].map((each) => dugTiles(stateOf(each)))).toEqual([
    [3, 4, 5, 44],
    [3, 5, 44],
    [5, 44],
  ]);
  expect(historyOf(log)).toEqual([
    { number: 1, spent: 1, count: 'counted', expected: 30.5, finished: false },
  ]);
});
