import { Canvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { DigspotError, readBoard } from '../../../../engine/index.ts';
import { range } from '../../../../engine/shared/numbers.ts';
import { createRandom } from '../../../../engine/shared/random.ts';
import { LOOKS } from '../../../game/art.ts';
import { anyScene, archiveScene, playedFloor, teachingScenes } from '../../../game/scenes.ts';
import { labelledShot, pictureOf, snapshot } from '../../../game/snapshot.ts';

const HALFWAY = playedFloor(11, 2)[12];
const examplesOf = (look) => teachingScenes(look).map((scene) => labelledShot(scene));
const MEADOW = examplesOf('meadow');
const wrongIn = (read, { tiles }) => tiles.filter((label, tile) => read?.[tile] && read[tile] !== label);

describe.each(Object.keys(LOOKS))('after one floor of %s', (look) => {
  const examples = examplesOf(look);

  test('reads other floors at another size and brightness, with centres that are 4% off', () => {
    const shots = [0.9, 1, 1.1].map((brightness, at) =>
      labelledShot({ ...anyScene(look, 20 + at), brightness, width: 800 }),
    );
    const unsure = shots.flatMap((shot) => {
      const centres = shot.centres.map(([x, y]) => [x + 0.04 * shot.pitch, y - 0.04 * shot.pitch]);
      const read = readBoard({ ...shot, centres }, examples);
      expect(wrongIn(read, shot)).toEqual([]);
      return read.filter((label) => label === null);
    });
    expect(unsure.length).toBeLessThanOrEqual(0.03 * shots.length * shots[0].tiles.length);
  });

  test.each([
    ['a large menu', { menu: { x: 0.15, y: 0.25, width: 0.6, height: 0.6 } }],
    ['the notice between floors', { notice: true }],
    ['nothing but black', { brightness: 0 }],
  ])('refuses %s', (_, cover) => {
    expect(readBoard(labelledShot({ ...anyScene(look, 20), ...cover }), examples)).toBeNull();
  });

  // The cavern's menu has the colour of its ground, which a small one can pass for.
  test.skipIf(look === 'cavern')(
    'reads around a small menu and a pointer, and takes neither for a dug tile',
    () => {
      const cover = { menu: { x: 0.3, y: 0.35, width: 0.12, height: 0.15 }, pointer: { x: 0.55, y: 0.6 } };
      const shot = labelledShot({ ...anyScene(look, 21), ...cover });
      const read = readBoard(shot, examples);
      expect(wrongIn(read, shot)).toEqual([]);
      expect(read.filter(Boolean).length).toBeGreaterThan(0.6 * read.length);
    },
  );
});

test('is unsure of a strange tile, and of kinds that it has not been shown', () => {
  const canvas = snapshot(HALFWAY);
  const { centres, tiles } = labelledShot(HALFWAY, canvas);
  const context = canvas.getContext('2d');
  context.resetTransform();
  context.fillStyle = '#80f';
  context.fillRect(centres[10][0] - 16, centres[10][1] - 16, 32, 32);
  expect(readBoard(labelledShot(HALFWAY, canvas), MEADOW)).toEqual(tiles.with(10, null));

  const dugUnsure = tiles.map((label) => (['empty', 'treasure'].includes(label) ? null : label));
  expect(readBoard(labelledShot(HALFWAY), MEADOW.slice(0, 1))).toEqual(dugUnsure);
});

test('tells a board in unknown art from a picture with no board', () => {
  const shot = labelledShot({ ...HALFWAY, look: 'cavern' });
  for (const examples of [[], MEADOW]) expect(readBoard(shot, examples)).toEqual(shot.tiles.map(() => null));
  const random = createRandom(1);
  const noise = { ...shot.picture, data: shot.picture.data.map(() => 255 * random()) };
  expect(readBoard({ ...shot, picture: noise }, MEADOW)).toBeNull();
});

test('sees a small mark on a cover whose printed name differs more from tile to tile', () => {
  const cells = range(36).map((at) => [at % 6, Math.floor(at / 6)]);
  const centres = cells.map(([x, y]) => [60 + 40 * x, 60 + 40 * y]);
  const shotWith = (misses, hits) => {
    const canvas = new Canvas(320, 320);
    const context = canvas.getContext('2d');
    context.fillStyle = '#cde';
    context.fillRect(0, 0, 320, 320);
    const tiles = cells.map((_, tile) =>
      misses.includes(tile) ? 'empty' : hits.includes(tile) ? 'treasure' : 'sea',
    );
    centres.forEach(([x, y], tile) => {
      const random = createRandom(tile);
      context.strokeRect(x - 20, y - 20, 40, 40);
      context.fillStyle = '#9ab';
      for (const _ of range(4)) context.fillRect(x - 12 + 20 * random(), y - 12 + 10 * random(), 3, 14);
      context.fillStyle = { empty: '#24a', treasure: '#d22', sea: '#0000' }[tiles[tile]];
      context.fillRect(x - 3, y - 3, 6, 6);
    });
    return { picture: pictureOf(canvas), board: { grid: 'square', cells }, centres, tiles };
  };
  const later = shotWith([0, 9, 16, 29], [5, 20]);
  expect(readBoard(later, [shotWith([1, 7, 14, 22, 33], [3, 10, 26])])).toEqual(later.tiles);
});

test('does not call a tile empty that has the tip of an item in its corner', () => {
  const scene = archiveScene(1, 32);
  const canvas = snapshot(scene);
  const { centres, pitch, tiles } = labelledShot(scene, canvas);
  const hole = tiles.indexOf('empty');
  const context = canvas.getContext('2d');
  context.resetTransform();
  context.fillStyle = '#e2574c';
  context.fillRect(centres[hole][0] + 0.2 * pitch, centres[hole][1] + 0.25 * pitch, 0.3 * pitch, 0.2 * pitch);
  const read = readBoard(labelledShot(scene, canvas), examplesOf('archive'));
  expect(read[hole]).not.toBe('empty');
  expect(read.filter((label) => label === 'empty')).toHaveLength(
    tiles.filter((label) => label === 'empty').length - 1,
  );
});

test('tells finished treasure from other treasure, and from covers', () => {
  const shotOf = (seed) => {
    const scene = { ...archiveScene(seed, 40), finished: [0] };
    const shot = labelledShot(scene);
    const isGrey = (label, tile) => label === 'treasure' && scene.treasures[0].includes(tile);
    return { ...shot, tiles: shot.tiles.map((label, tile) => (isGrey(label, tile) ? 'finished' : label)) };
  };
  const read = readBoard(shotOf(4), [shotOf(1)]);
  expect([wrongIn(read, shotOf(4)), read.includes('finished')]).toEqual([[], true]);
});

test.each([
  ['shot: is missing', () => [undefined, []]],
  [
    'shot.picture.data: has 4 bytes',
    (shot) => [{ ...shot, picture: { ...shot.picture, data: new Uint8ClampedArray(4) } }, []],
  ],
  ['shot.centres: has 1 entries for 21 tiles', (shot) => [{ ...shot, centres: [[1, 1]] }, []]],
  ['shot.centres[0][0]', (shot) => [{ ...shot, centres: shot.centres.with(0, [Number.NaN, 0]) }, []]],
  ['shot.centres[0]: lies outside', (shot) => [{ ...shot, centres: shot.centres.with(0, [-5, 0]) }, []]],
  ['shot.board.grid', (shot) => [{ ...shot, board: { ...shot.board, grid: 'round' } }, []]],
  ['examples: must be a list', (shot) => [shot, {}]],
  ['examples[0].tiles: has 0 entries', (shot) => [shot, [{ ...shot, tiles: [] }]]],
])('refuses bad input: %s', (message, spoil) => {
  const read = () => readBoard(...spoil(MEADOW[0]));
  expect(read).toThrow(DigspotError);
  expect(read).toThrow(message);
});
