import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { historyOf } from '../../../engine/board/game/history.ts';
import { grade } from '../../engine/board/game/support.ts';
import { open, pause, taught } from './watched-game.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('screenshots', () => {
  test('grades that were painted by hand are learned with no question', async () => {
    const player = open({ isLive: false });
    player.game.enter(9);
    const grades = { fragile: 'fragile', 2: 'hard', 3: 'superHard' };
    player.floor.play(
      player.game.state().faces.flatMap((face, tile) => (face === 1 ? [] : grade(tile, grades[face]))),
    );
    await player.show();
    player.floor.send('next');
    await player.enter(11);
    player.expectInStep();
    expect(player.answers).toEqual([]);
  });

  test('the next floor is not merged into the last, though most holes coincide', async () => {
    const player = await taught({ look: 'meadow', isLive: false });
    const holes = [0, 1, 4, 5, 18];
    for (const tile of holes) await player.hit(tile);
    player.game.enter(1, 5);
    for (const tile of holes.slice(2)) player.game.hit(tile);
    await pause();
    await player.show();
    expect([player.status(), player.state().number]).toEqual(['otherFloor', 2]);
    await player.answer();
    expect(player.state().number).toBe(3);
    expect(holes.map((tile) => player.state().tiles[tile].hits)).toEqual([1, 1, 0, 0, 0]);
  });

  test('their shovels are inferred, or not counted if the first came late', async () => {
    const player = await taught({ look: 'meadow', isLive: false });
    const hits = await player.playOut(1);
    player.game.enter(11);
    for (let hole = 0; hole < 3; hole++) player.game.hit(player.plain());
    await pause();
    await player.show();
    await player.answer();
    await player.enter(1);
    expect(historyOf(player.floor.log.value).slice(0, 2)).toMatchObject([
      { count: 'uncounted' },
      { count: 'inferred', spent: hits, finished: true },
    ]);
  });
});
