import { describe, expect, test } from 'vitest';
import { learn } from '../../../../engine/board/reading/learn.ts';
import { recognise } from '../../../../engine/board/reading/recognise.ts';
import { createRandom } from '../../../../engine/shared/random.ts';
import { taughtBy, verdictsOf } from '../../../game/lessons.ts';
import {
  marksFor,
  playedFloor,
  STELLA_RULES as rules,
  STELLA_TILING as tiling,
} from '../../../game/scenes.ts';
import { shot } from '../../../game/snapshot.ts';

const FIRST = playedFloor(9, 1);
const NEXT = playedFloor(11, 2);
const [SET_UP, HALFWAY] = [NEXT[0], NEXT[12]];
const teach = (look) => taughtBy([0, 8, 16, FIRST.length - 1].map((at) => shot({ ...FIRST[at], look })));
const read = (looks, scene) => recognise({ tiling, rules, looks, frame: shot(scene).frame });
const TAUGHT = Object.fromEntries(['meadow', 'cavern', 'dunes'].map((look) => [look, teach(look)]));

describe.each(Object.entries(TAUGHT))('after one floor of %s', (look, looks) => {
  test.each([0.9, 1, 1.1])('reads another floor, at another size and a brightness of %d', (brightness) => {
    for (const scene of [SET_UP, HALFWAY]) {
      expect(read(looks, { ...scene, look, brightness, width: 960 }).sights).toEqual(scene.faces);
    }
  });

  test.each([
    ['a menu in the middle', { menu: { x: 0.3, y: 0.3, width: 0.4, height: 0.4 } }],
    ['a menu along one side', { menu: { x: 0, y: 0, width: 0.35, height: 1 } }],
    ['a menu over all of it', { menu: { x: 0, y: 0, width: 1, height: 1 } }],
    ['the shade behind a dialog', { brightness: 0.4 }],
  ])('refuses a board under %s', (_, cover) => {
    expect(read(looks, { ...HALFWAY, look, ...cover }).status).toBe('covered');
  });
});

test('tells a black picture from art that it does not know', () => {
  expect(read(TAUGHT.meadow, { ...SET_UP, brightness: 0 }).status).toBe('blank');
  expect(read([], SET_UP).status).toBe('unfamiliar');
  expect(read(TAUGHT.meadow, { ...SET_UP, look: 'cavern' }).status).toBe('unfamiliar');
});

test('reads nothing from noise', () => {
  const { frame } = shot(SET_UP);
  for (let seed = 0; seed < 20; seed++) {
    const random = createRandom(seed);
    const rgb = frame.rgb.map(() => 12 * seed * random());
    expect(
      recognise({ tiling, rules, looks: TAUGHT.cavern, frame: { ...frame, rgb } }).sights,
    ).toBeUndefined();
  }
});

test('keeps the art of two events apart', () => {
  const looks = taughtBy([shot({ ...FIRST[0], look: 'dunes' })], TAUGHT.meadow);
  expect(looks).toHaveLength(2);
  for (const look of ['meadow', 'dunes'])
    expect(read(looks, { ...SET_UP, look }).sights).toEqual(SET_UP.faces);
});

test.each(Object.keys(TAUGHT))(
  'flags a grade of %s that it has never seen, and ground until it has seen some',
  (look) => {
    const looks = taughtBy([shot({ ...playedFloor(6, 1)[0], look })]);
    const unseen = [3, 'empty', 'treasure'];
    expect(read(looks, { ...HALFWAY, look }).sights).toEqual(
      HALFWAY.faces.map((face) => (unseen.includes(face) ? 'unsure' : face)),
    );
  },
);

test.each(Object.keys(TAUGHT))('refuses a menu over %s before it has seen ground', (look) => {
  const looks = taughtBy([shot({ ...FIRST[0], look })]);
  expect(read(looks, { ...SET_UP, look, menu: { x: 0, y: 0, width: 0.35, height: 1 } }).status).toBe(
    'covered',
  );
});

test('offers treasure that it has never seen', () => {
  const beforeAnyFind = { ...FIRST[0], faces: FIRST[0].faces.with(4, 'empty').with(8, 'empty') };
  const looks = taughtBy([FIRST[0], beforeAnyFind].map(shot));
  expect(HALFWAY.faces).toContain('treasure');
  expect(read(looks, HALFWAY).sights).toEqual(HALFWAY.faces);
});

test('reads a board of squares', () => {
  const squares = {
    look: 'square',
    cells: Array.from({ length: 45 }, (_, at) => [at % 9, Math.floor(at / 9)]),
  };
  const sceneWith = (dug, seed) => {
    const faces = squares.cells.map((_, tile) => (dug.includes(tile) ? 'empty' : 1));
    return shot({ tiling: squares, faces, treasures: [], seed });
  };
  const [first, next] = [sceneWith([3, 20], 1), sceneWith([0, 1, 10, 44], 2)];
  const marks = marksFor(sceneWith([], 1), first);
  const look = learn({ tiling: squares, frame: first.frame, looks: [], marks, corrected: [] });
  const seen = recognise({
    tiling: squares,
    frame: next.frame,
    looks: [look],
    rules: { covers: [1], treasureTiles: 9 },
  });
  expect(seen.sights).toEqual(next.faces);
});

describe('learning', () => {
  const marks = marksFor(FIRST[0], FIRST[0]);
  const untouched = marks.map(() => ({ face: 1, origin: 'default' }));
  const set = (face) => ({ face, origin: 'set' });
  const lesson = (looks, scene, marks, corrected = []) =>
    learn({ tiling, frame: shot(scene).frame, looks, marks, corrected });

  test('takes nothing from a floor that the player has not touched, or from a menu', () => {
    expect(lesson([], FIRST[0], untouched)).toBeUndefined();
    const paused = { ...FIRST[0], menu: { x: 0.3, y: 0.3, width: 0.4, height: 0.4 } };
    expect(lesson([], paused, marks, [10])).toBeUndefined();
    expect(lesson(TAUGHT.meadow, paused, marks, [10])).toBeUndefined();
  });

  test.each([
    ['mostly normal', FIRST[0]],
    ['mostly hard', { ...FIRST[0], faces: FIRST[0].faces.map((face) => ({ 1: 2, 2: 1 })[face] ?? face) }],
  ])('follows a %s floor that is painted a tile at a time', (_, scene) => {
    const wanted = marksFor(scene, scene);
    const looks = wanted.reduce((looks, { origin }, tile) => {
      const soFar = [...wanted.slice(0, tile + 1), ...untouched.slice(tile + 1)];
      const look = origin === 'set' && lesson(looks, scene, soFar, [tile]);
      return look ? [look] : looks;
    }, []);
    expect(read(looks, SET_UP).sights).toEqual(SET_UP.faces);
  });

  test('outvotes one slip of the brush', () => {
    const looks = [lesson([], FIRST[0], marks.with(4, set(2)), [4])];
    expect(read(looks, SET_UP).sights).toEqual(SET_UP.faces);
  });

  test('unlearns a mistake when the player corrects it', () => {
    const mistaken = lesson([], FIRST[0], marks.with(17, set(3)), [17]);
    expect(verdictsOf(SET_UP, read([mistaken], SET_UP))).toContain('wrong');
    expect(read([lesson([mistaken], FIRST[0], marks, [17])], SET_UP).sights).toEqual(SET_UP.faces);
  });

  test('is not misled by marks that are older than the picture', () => {
    for (const later of [FIRST[10], HALFWAY]) {
      const look = lesson(TAUGHT.meadow, later, marks) ?? TAUGHT.meadow[0];
      expect(read([look], HALFWAY).sights).toEqual(HALFWAY.faces);
    }
  });
});
