// Teaches a look as a player would, and scores readings against what was painted.
import { learn } from '../../engine/board/reading/learn.ts';
import { marksFor, STELLA_TILING } from './scenes.ts';

/** `scenes` are one floor with their frames: set up by hand in the first, and then played. */
export function taughtBy(scenes, earlier = []) {
  return scenes.reduce((looks, scene, index) => {
    const marks = marksFor(scenes[0], scene);
    const corrected = index === 0 ? [...marks.keys()].filter((tile) => marks[tile].origin === 'set') : [];
    const look = learn({ tiling: STELLA_TILING, frame: scene.frame, looks, marks, corrected });
    return look ? [look, ...looks.filter(({ id }) => id !== look.id)] : looks;
  }, earlier);
}

/** Per tile: 'right', 'wrong', or 'flagged', which includes every tile of a frame that was refused. */
export function verdictsOf({ faces }, { sights }) {
  return faces.map((face, tile) => {
    if (!sights || sights[tile] === 'unsure') return 'flagged';
    return sights[tile] === face ? 'right' : 'wrong';
  });
}
