import { PRESETS, STELLA_SORA } from '../../../../assets/games/presets.ts';
import { SKILLS } from '../../../../assets/games/skills.ts';
import { openGameLog, play } from '../../../../engine/board/game/game-log.ts';
import { replay } from '../../../../engine/board/game/reduce.ts';

export const preset = (id) => PRESETS.find((game) => game.id === id);

export const hit = (tile) => ({ type: 'hit', tile });
export const grade = (tile, grade) => ({ type: 'grade', tile, grade });
export const find = (cells, treasure) => ({ type: 'find', cells, treasure });
export const skills = (...ids) => ({
  type: 'skills',
  skills: ids.map((id) => SKILLS.find((skill) => skill.id === id)),
});

/** A row of squares that hides one line of `length`. */
export function strip(width, length, count = 1) {
  const row = (tiles) => Array.from({ length: tiles }, (_, x) => [x, 0]);
  return {
    ...preset('blueArchive'),
    id: 'strip',
    rounds: undefined,
    cells: row(width),
    treasures: [{ shape: row(length), count }],
  };
}

/** Each entry is a step, or a move that is a step by itself. */
export function logAfter(steps, game = STELLA_SORA) {
  return steps.reduce((log, step) => play(log, [step].flat()), openGameLog(game.id, game));
}

export const stateOf = (log) => replay(log.game, log.floor);
export const after = (steps, game) => stateOf(logAfter(steps, game));
export const dugTiles = (state) => state.tiles.flatMap(({ hits }, tile) => (hits === 0 ? [tile] : []));
