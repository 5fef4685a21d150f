import { describe, expect, test } from 'vitest';
import { PRESETS, STELLA_SORA } from '../../../../assets/games/presets.ts';
import { SKILLS } from '../../../../assets/games/skills.ts';
import { isFinished, isFound } from '../../../../engine/board/game/finds.ts';
import { positionOf } from '../../../../engine/board/game/floor.ts';
import { openGameLog, play, undo } from '../../../../engine/board/game/game-log.ts';
import { dealPractice, playOut } from '../../../../engine/board/game/practice.ts';
import { questionOf } from '../../../../engine/board/game/question.ts';
import { solve } from '../../../../engine/board/odds/solve.ts';
import { createRandom, shuffled } from '../../../../engine/shared/random.ts';
import { after, dugTiles, find, grade, hit, stateOf, strip } from './support.ts';

const deal = (game, seed, skills = SKILLS) =>
  openGameLog('practice', game, dealPractice(after([], game), skills, seed));
const enter = (table, step) => play(table, playOut(table.game, table.floor, step));
const hiddenTiles = (table) => table.floor.setup.hidden.layout.flatMap(({ tiles }) => tiles);

/** Hits the tiles in a random order, and gives the table after each shovel. */
function playAtRandom(start, seed) {
  const tables = [start];
  for (const tile of shuffled([...start.game.cells.keys()], createRandom(seed))) {
    while (!isFinished(stateOf(tables.at(-1))) && stateOf(tables.at(-1)).tiles[tile].hits > 0) {
      tables.push(enter(tables.at(-1), [hit(tile)]));
    }
  }
  return tables;
}

describe('a practice floor', () => {
  test.each(SKILLS.map((skill) => [skill.id, skill]))(
    'with %s tells the truth, and asks nothing',
    (_, skill) => {
      for (let seed = 0; seed < 8; seed++) {
        const other = SKILLS.filter((each) => each !== skill)[seed];
        for (const table of playAtRandom(deal(STELLA_SORA, seed, [skill, other]), seed)) {
          const [state, hidden] = [stateOf(table), hiddenTiles(table)];
          for (const tile of dugTiles(state)) expect(isFound(state, tile)).toBe(hidden.includes(tile));
          expect(isFinished(state)).toBe(hidden.every((tile) => state.tiles[tile].hits === 0));
          expect(solve(positionOf(state)).layouts).toBeGreaterThan(0);
          expect(questionOf(state)).toBeUndefined();
        }
      }
    },
  );

  test.each(PRESETS.map((game) => [game.name, game]))(
    'of %s ends when all that it hides is dug',
    (_, game) => {
      const table = deal(game, 1);
      const done = enter(
        table,
        hiddenTiles(table).map((tile) => ({ type: 'break', tile })),
      );
      expect([isFinished(stateOf(table)), isFinished(stateOf(done))]).toEqual([false, true]);
      expect(stateOf(done).finds).toHaveLength(table.floor.setup.hidden.layout.length);
    },
  );

  test('meets the same luck after an undo', () => {
    for (const table of playAtRandom(deal(STELLA_SORA, 3), 3).slice(1)) {
      expect(enter(undo(table), [table.floor.steps.at(-1)[0]]).floor).toEqual(table.floor);
    }
  });

  test('takes no word from the player on what a tile holds', () => {
    const table = deal(STELLA_SORA, 5);
    expect(enter(table, [find([0]), grade(1, 'dug')])).toBe(table);
  });

  test('is not dealt where the treasures do not fit', () => {
    expect(() => dealPractice(after([], strip(3, 2, 2)), SKILLS, 1)).toThrow('No layout fits');
  });
});
