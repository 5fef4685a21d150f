import { expect, test } from 'vitest';
import { EVENTS, STELLA_SORA } from '../../../assets/games/presets.ts';
import { areEventsOld, itemSetsOf } from '../../../components/board/play/treasures/item-sets.ts';

const textOf = (treasures) => String(treasures.map(({ shape, count }) => `${count}·${shape.at(-1)}`).sort());

test.each(EVENTS.map(({ game }) => [game.date, game]))(
  'from %s, the items of every known round are on offer once, and its own keep their event',
  (_, current) => {
    const sets = itemSetsOf(current);
    const known = new Set(EVENTS.flatMap(({ game }) => game.rounds.map(textOf)));
    expect(sets.map(({ treasures }) => textOf(treasures)).sort()).toEqual([...known].sort());
    for (const { event, rounds, treasures } of sets) {
      expect(event.rounds[rounds[0] - 1]).toEqual(treasures);
      if (current.rounds.map(textOf).includes(textOf(treasures))) expect(event).toBe(current);
    }
  },
);

test('the event of August is old from October on, and only a game with events has any', () => {
  const isOld = (game) =>
    ['2026-09-15', '2026-10-15', '2027-01-15'].map((day) => areEventsOld(game, new Date(day)));
  expect([isOld(EVENTS[3].game), isOld(STELLA_SORA)]).toEqual([
    [false, true, true],
    [false, false, false],
  ]);
});
