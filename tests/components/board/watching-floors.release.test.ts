import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { isFinished } from '../../../engine/board/game/finds.ts';
import { open, taught } from './watched-game.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const FLOORS = [
  [9, ['firstSplash', 'emptiesFragile']],
  [6, ['enterFragile', 'firstDouble']],
  [11, ['emptySplash', 'treasureFragile']],
];

describe('whole floors', () => {
  test.each([true, false])(
    'with skills take at most 7 inputs after the first (clicks seen: %s)',
    async (clicks) => {
      const player = open({ clicks });
      for (const [index, [number, skills]] of FLOORS.entries()) {
        Object.assign(player, { inputs: 0, falseOffers: 0 });
        await player.enter(number, number, skills);
        player.expectInStep();
        const hits = await player.playOut(number);
        expect(player.state()).toMatchObject({ number: index + 1, count: clicks ? 'counted' : 'inferred' });
        expect(isFinished(player.state())).toBe(true);
        expect(Math.abs(player.state().spent - hits)).toBeLessThanOrEqual(clicks ? 0 : 1);
        if (index > 0) expect(player.inputs).toBeLessThanOrEqual(7);
        // While few holes have been seen, one on other scenery may be offered as treasure.
        expect(player.falseOffers).toBeLessThanOrEqual(index > 0 ? 0 : 1);
      }
      expect(player.answers).toEqual([...new Set(player.answers)]);
      expect(player.answers).not.toContain(1);
      expect(player.art.state.value).toHaveLength(1);
    },
  );

  test('can be finished with the three signals alone, and the odds are true throughout', async () => {
    const player = await taught({ clicks: true });
    Object.assign(player, { places: false, inputs: 0 });
    await player.enter(11, 4);
    await player.playOut(4);
    expect([player.inputs, isFinished(player.state())]).toEqual([3, true]);
  });

  test('of Blue Archive take an input a treasure and no answer twice, with true odds in round 2', async () => {
    const player = open({ look: 'archive' });
    for (const round of [0, 1]) {
      const asked = player.answers.length;
      player.inputs = 0;
      await player.enter(round, 3 + round);
      const hits = await player.playOut(3);
      expect(player.state()).toMatchObject({ number: round + 1, spent: hits });
      expect(player.inputs).toBeLessThanOrEqual(
        player.game.state().treasures.length + player.answers.length - asked + 1,
      );
    }
    expect(player.answers).toEqual([...new Set(player.answers)]);
  });
});
