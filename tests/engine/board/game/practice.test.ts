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
const enter = (log, step) => play(log, playOut(log.game, log.floor, step));
const hiddenTiles = (log) => log.floor.setup.hidden.layout.flatMap(({ tiles }) => tiles);

/** Hits the tiles in a random order, and gives the log after each shovel. */
function playAtRandom(start, seed) {
  const logs = [start];
  for (const tile of shuffled([...start.game.cells.keys()], createRandom(seed))) {
    while (!isFinished(stateOf(logs.at(-1))) && stateOf(logs.at(-1)).tiles[tile].hits > 0) {
      logs.push(enter(logs.at(-1), [hit(tile)]));
    }
  }
  return logs;
}

describe('a practice floor', () => {
  test.each(SKILLS.map((skill) => [skill.id, skill]))(
    'with %s tells the truth, and asks nothing',
    (_, skill) => {
      for (let seed = 0; seed < 8; seed++) {
        const other = SKILLS.filter((each) => each !== skill)[seed];
        for (const log of playAtRandom(deal(STELLA_SORA, seed, [skill, other]), seed)) {
          const [state, hidden] = [stateOf(log), hiddenTiles(log)];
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
      const log = deal(game, 1);
      const done = enter(
        log,
        hiddenTiles(log).map((tile) => ({ type: 'break', tile })),
      );
      expect([isFinished(stateOf(log)), isFinished(stateOf(done))]).toEqual([false, true]);
      expect(stateOf(done).finds).toHaveLength(log.floor.setup.hidden.layout.length);
    },
  );

  test('meets the same luck after an undo', () => {
    for (const log of playAtRandom(deal(STELLA_SORA, 3), 3).slice(1)) {
      expect(enter(undo(log), [log.floor.steps.at(-1)[0]]).floor).toEqual(log.floor);
    }
  });

  test('takes no word from the player on what a tile holds', () => {
    const log = deal(STELLA_SORA, 5);
    expect(enter(log, [find([0]), grade(1, 'dug')])).toBe(log);
  });

  test('is not dealt where the treasures do not fit', () => {
    expect(() => dealPractice(after([], strip(3, 2, 2)), SKILLS, 1)).toThrow('No layout fits');
  });
});
