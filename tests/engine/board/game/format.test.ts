import { expect, test } from 'vitest';
import { isFinished } from '../../../../engine/board/game/finds.ts';
import { play, redo } from '../../../../engine/board/game/game-log.ts';
import { historyOf } from '../../../../engine/board/game/history.ts';
import { playOut } from '../../../../engine/board/game/practice.ts';
import { definition } from '../../../../services/board/stores/floors.ts';
import { readEnvelope } from '../../../../services/shared/storage/envelope.ts';
import sample from '../../../fixtures/formats/floors-1.json' with { type: 'json' };
import { dugTiles, stateOf } from './support.ts';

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
