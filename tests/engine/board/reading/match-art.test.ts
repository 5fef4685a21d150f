import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { artStore, artsOf } from '../../../../engine/board/reading/art-store.ts';
import { groupAlike, matchArt, tilesOf } from '../../../../engine/board/reading/match-art.ts';
import { SAMPLES } from '../../../../engine/board/reading/tiles/swatch.ts';
import { migrate } from '../../../../engine/shared/format.ts';
import { archiveScene, playedFloor, STELLA_TILING, teachingScenes } from '../../../game/scenes.ts';
import { shot } from '../../../game/snapshot.ts';
import { learnScene } from './learn-scene.ts';

const [FRESH] = playedFloor(9, 1);
const HALFWAY = playedFloor(11, 2)[12];
const cutOf = (scene) => [scene.tiling ?? STELLA_TILING, shot(scene).cutBoard];

function read(scene, arts, covers?) {
  const [tiling, cut] = cutOf(scene);
  const { hidden, verdicts } = matchArt(tiling, cut, arts, covers);
  const labels = verdicts.map(({ label }) => label ?? 'unsure');
  const swatches = tilesOf(tiling, cut).map(({ sample }) => sample(SAMPLES));
  const toKnown = verdicts.map(({ nearest }) => nearest?.distance ?? 0);
  const groups = groupAlike(swatches, tilesWith({ faces: labels }, 'unsure'), toKnown);
  return { hidden, labels, groups, strange: [...verdicts.keys()].filter((tile) => verdicts[tile].isStrange) };
}

const learn = (scene, arts, { labels = scene.faces, overrules = false } = {}) =>
  learnScene(...cutOf(scene), labels, arts, overrules);
const teach = (look) => teachingScenes(look).reduce((arts, scene) => [learn(scene, arts)], []);
const tilesWith = ({ faces }, face) => [...faces.keys()].filter((tile) => faces[tile] === face);
const MEADOW = teach('meadow');

test('names why a board is hidden', () => {
  const causes = {
    dimmed: { brightness: 0.4 },
    covered: { menu: { x: 0.2, y: 0.25, width: 0.5, height: 0.6 } },
  };
  for (const [status, cause] of Object.entries(causes)) {
    expect(read({ ...HALFWAY, ...cause }, MEADOW).hidden).toBe(status);
  }
});

describe('groups', () => {
  test.each(['meadow', 'cavern', 'dunes', 'glacier', 'stella'])(
    'a fresh floor of %s by its grades',
    (look) => {
      const { groups } = read({ ...FRESH, look }, []);
      expect(groups.map((group) => [...new Set(group.map((tile) => FRESH.faces[tile]))]).sort()).toEqual([
        [1],
        [2],
        [3],
        ['fragile'],
      ]);
    },
  );

  test('covers of several colours by their colour', () => {
    expect(read(archiveScene(3, 0), []).groups).toHaveLength(4);
  });

  test('holes that show different scenery as one, and then knows holes elsewhere', () => {
    const holed = (holes) => ({
      ...FRESH,
      look: 'stella',
      faces: FRESH.faces.map((face, tile) => (holes.includes(tile) ? 'empty' : face)),
    });
    const covers = [learn(holed([]), [])];
    const { groups, strange } = read(holed([4, 8, 15]), covers);
    expect(strange).toEqual([4, 8, 15]);
    expect(groups.map((group) => group.length)).toEqual([3]);
    const later = holed([0, 9, 10, 13, 20]);
    expect(read(later, [learn(holed([4, 8, 15]), covers)]).labels).toEqual(later.faces);
  });
});

test('is unsure of a grade that it has not been shown', () => {
  const arts = [learn(FRESH, [], { labels: FRESH.faces.map((face) => (face === 'fragile' ? null : face)) })];
  const { labels } = read(FRESH, arts, ['fragile', 1, 2, 3]);
  expect(tilesWith({ faces: labels }, 'unsure')).toEqual(tilesWith(FRESH, 'fragile'));
});

test.each(['meadow', 'cavern', 'stella'])(
  'does not take the first holes of %s for a dimmed board',
  (look) => {
    const covers = [learn({ ...FRESH, look }, [])];
    expect(read({ ...playedFloor(9, 1)[12], look }, covers).hidden).toBeUndefined();
  },
);

describe('learning', () => {
  test('keeps the art of two events apart, and adds nothing twice', () => {
    const arts = [learn({ ...FRESH, look: 'dunes' }, MEADOW), ...MEADOW];
    expect(arts.map(({ id }) => id)).toEqual([2, 1]);
    for (const look of ['meadow', 'dunes']) {
      expect(read({ ...FRESH, look }, arts).labels).toEqual(FRESH.faces);
      expect(arts).toContain(learn({ ...FRESH, look }, arts));
    }
  });

  test('undoes a wrong answer only when the player overrules it', () => {
    const mistaken = [learn(FRESH, [], { labels: FRESH.faces.map((face) => (face === 2 ? 3 : face)) })];
    expect(learn(FRESH, mistaken)).toBe(mistaken[0]);
    expect(read(FRESH, [learn(FRESH, mistaken, { overrules: true })]).labels).toEqual(FRESH.faces);
  });
});

describe('the store', () => {
  const sample = (version) =>
    JSON.parse(
      readFileSync(new URL(`../../../fixtures/formats/looks-${version}.json`, import.meta.url), 'utf8'),
    );

  test.each([1, 2, 3])('reads a board by the sample of version %d', (version) => {
    const stored = v.parse(artStore.schema, migrate(artStore, version, sample(version).data).data);
    const scene = playedFloor(10, 5)[10];
    const { labels, strange } = read(scene, artsOf(stored, 'stellaSora'));
    // Treasure in art that the sample lacks is strange, and so is offered as a find.
    expect(labels.map((sight, tile) => (strange.includes(tile) ? 'treasure' : sight))).toEqual(scene.faces);
  });

  test('refuses damaged colours', () => {
    const [older, newer] = [1, 2].map((version) => sample(version).data);
    for (const data of [older, newer]) data[0].look.examples[0].colours = 'zz';
    expect(migrate(artStore, 1, older)).toBe('damaged');
    expect(v.is(artStore.schema, newer)).toBe(false);
  });

  test('keeps the four latest arts of each game, and forgets one game at a time', () => {
    const keep = (game, id) => ({ type: 'keep', game, art: { id, examples: [{}] } });
    const learned = [keep('b', 1), ...[1, 2, 3, 4, 1, 5].map((id) => keep('a', id))].reduce(
      artStore.reduce,
      [],
    );
    expect(artsOf(learned, 'a').map(({ id }) => id)).toEqual([5, 1, 4, 3]);
    expect(artStore.reduce(learned, { type: 'forget', game: 'a' }).map(({ game }) => game)).toEqual(['b']);
  });
});
