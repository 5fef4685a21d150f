import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../../../assets/games/skills.ts';
import { neighbours } from '../../../../engine/board/position/grid.ts';
import { withDefaults } from '../../../../engine/board/position/position.ts';
import { Simulation } from '../../../../engine/board/skills/simulation.ts';
import { canStillFire, startSkills } from '../../../../engine/board/skills/skill.ts';
import { createRandom } from '../../../../engine/shared/random.ts';
import { stellaPosition } from '../../../fixtures/stella.ts';

const LAYOUT = [
  { kind: 0, tiles: [0, 2] },
  { kind: 1, tiles: [4, 11, 18] },
  { kind: 2, tiles: [17, 19, 13] },
];
const EMPTY_TILES = [10, 3, 1, 5, 6, 7, 8, 9, 12];

function play(ids, { tiles, seed = 1, ...rules } = {}) {
  const position = withDefaults({ ...stellaPosition({ tiles }), ...rules });
  const skills = startSkills(ids.map((id) => SKILLS.find((skill) => skill.id === id)));
  return new Simulation({ position, neighbours: neighbours(position), skills }, LAYOUT, createRandom(seed));
}

const firedOn = (game, tiles) => tiles.map((tile) => game.hit(tile).firings.length);
const shareOfSeeds = (test) => Array.from({ length: 2000 }, (_, seed) => seed).filter(test).length / 2000;

describe('the rules', () => {
  test('a super hard tile takes three shovels, and its fragile chain follows', () => {
    const game = play([], { tiles: '222122122242222222222' });
    expect([10, 10, 10].map((tile) => game.hit(tile).opened)).toEqual([[], [], [10, 3, 6]]);
    expect(game.shovels).toBe(3);
    expect(() => game.hit(3)).toThrow('tile: 3 is not a covered tile');
  });

  test('a broken tile shows its treasure, and the floor ends with the last one', () => {
    const game = play([]);
    game.hit(11);
    expect(game.position().finds).toEqual([{ treasure: 1, cells: [4, 11, 18] }]);
    for (const tile of [0, 2, 4, 18, 17, 19]) game.hit(tile);
    expect(game.finished).toBe(false);
    game.hit(13);
    expect(game.finished).toBe(true);
  });

  test.each([
    [true, [{ cells: [0, 2], treasure: 0, complete: true }]],
    [false, [{ cells: [0] }, { cells: [2] }]],
  ])(
    'a game of hits shows single tiles, and with callsSunk %s a finished treasure as %j',
    (callsSunk, finds) => {
      const game = play([], { reveal: 'hit', callsSunk });
      game.hit(0);
      expect(game.position().finds).toEqual([{ cells: [0] }]);
      game.hit(2);
      expect(game.position().finds).toEqual(finds);
    },
  );
});

describe('the skills', () => {
  test('entering turns three normal tiles fragile, and nothing more can happen', () => {
    const game = play(['enterFragile'], { tiles: '333333333333333332222' });
    game.enter();
    const { fragile } = game.position();
    expect(fragile).toHaveLength(3);
    expect(Math.min(...fragile)).toBeGreaterThanOrEqual(17);
    expect(canStillFire(game.skills[0])).toBe(false);
  });

  test.each([
    ['firstSplash', 3],
    ['brokenSplash', 1],
    ['emptySplash', 2],
  ])('%s hits %i of the neighbours, once', (id, count) => {
    const game = play([id]);
    const [{ tiles }] = game.hit(10).firings;
    expect(new Set(tiles).size).toBe(count);
    expect([3, 6, 7, 13, 14, 17]).toEqual(expect.arrayContaining(tiles));
    expect(game.position().hits.filter((hits) => hits === 0)).toHaveLength(count + 1);
    expect(firedOn(game, [5])).toEqual([0]);
  });

  test('a skill that waits for a break or an empty tile lets other hits pass', () => {
    expect(firedOn(play(['brokenSplash'], { tiles: '3'.repeat(21) }), [10, 10])).toEqual([0, 1]);
    expect(firedOn(play(['emptySplash']), [0, 10])).toEqual([0, 1]);
  });

  test('the first three hits count double', () => {
    const game = play(['firstDouble'], { tiles: '3'.repeat(21) });
    expect([1, 3, 5, 6].map((tile) => game.hit(tile).opened)).toEqual([[1], [3], [5], []]);
  });

  test.each([
    ['normalFree', 0.5],
    ['brokenFragile', 0.77],
    ['emptyFree', 0.25],
  ])('%s fires with a chance of %f', (id, chance) => {
    expect(shareOfSeeds((seed) => play([id], { seed }).hit(10).firings.length > 0)).toBeCloseTo(chance, 1);
  });

  test('free shovels stop at their limit, and need a normal tile', () => {
    const spent = Array.from({ length: 50 }, (_, seed) => {
      const game = play(['normalFree'], { seed });
      firedOn(game, EMPTY_TILES);
      return game.shovels;
    });
    expect(Math.min(...spent)).toBe(EMPTY_TILES.length - 3);
    const hard = '3'.repeat(21);
    expect(shareOfSeeds((seed) => play(['normalFree'], { seed, tiles: hard }).hit(10).firings[0])).toBe(0);
  });

  test('every third empty tile turns a normal tile fragile', () => {
    const game = play(['emptiesFragile'], { tiles: '323232322222233333322' });
    expect(firedOn(game, [1, 3, 0, 0, 5])).toEqual([0, 0, 0, 0, 1]);
    expect(canStillFire(game.skills[0])).toBe(true);
  });

  test('three empty tiles get one unknown treasure tile marked', () => {
    const game = play(['emptiesMark']);
    expect(firedOn(game, [0, 11, ...EMPTY_TILES.slice(0, 6)])).toEqual([0, 0, 0, 0, 1, 0, 0, 0]);
    expect([13, 17, 19].map((tile) => ({ cells: [tile] }))).toContainEqual(game.position().finds[2]);
  });

  test('digging a treasure out turns two tiles fragile', () => {
    const game = play(['treasureFragile']);
    expect(firedOn(game, [0, 2])).toEqual([0, 1]);
    expect(game.position().fragile).toHaveLength(2);
  });
});
