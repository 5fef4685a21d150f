import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { looksOf, looksStore } from '../../../../engine/board/reading/learned-art.ts';
import { recognise } from '../../../../engine/board/reading/recognise.ts';
import { createRandom, randomBelow } from '../../../../engine/shared/random.ts';
import { playedFloor, STELLA_RULES as rules, STELLA_TILING as tiling } from '../../../game/scenes.ts';
import { shot } from '../../../game/snapshot.ts';

const SAMPLE = readFileSync(new URL('../../../fixtures/formats/looks-1.json', import.meta.url), 'utf8');
const { frame, faces } = shot(playedFloor(10, 5)[10]);
const readWith = (stored) => recognise({ tiling, rules, frame, looks: looksOf(stored, 'stellaSora') });

test('looks of version 1 still read a board', () => {
  expect(readWith(v.parse(looksStore.schema, JSON.parse(SAMPLE).data)).sights).toEqual(faces);
});

test('a damaged look is refused, or reads without failing', () => {
  const random = createRandom(1);
  const junk = [null, -1, 0.5, 256, '', 'zz', [], {}, 'empty', 0, 9, '0'.repeat(366)];
  const outcomes = Array.from({ length: 150 }, () => {
    const { data } = JSON.parse(SAMPLE);
    const { look } = data[0];
    const example = look.examples[randomBelow(random, look.examples.length)];
    const part = [look, example, example.outline][randomBelow(random, 3)];
    const keys = Object.keys(part);
    part[keys[randomBelow(random, keys.length)]] = junk[randomBelow(random, junk.length)];
    return v.is(looksStore.schema, data) ? readWith(data).status : 'refused';
  });
  expect(outcomes).toEqual(expect.arrayContaining(['read', 'refused']));
});

test('keeps the four latest looks of each game, and forgets one game at a time', () => {
  const keep = (game, id) => ({ type: 'keep', game, look: { id, examples: [] } });
  const commands = [keep('b', 1), ...[1, 2, 3, 4, 1, 5].map((id) => keep('a', id))];
  const looks = commands.reduce(looksStore.reduce, looksStore.initial());
  expect(looksOf(looks, 'a').map(({ id }) => id)).toEqual([5, 1, 4, 3]);
  expect(looksStore.reduce(looks, { type: 'forget', game: 'a' }).map(({ game }) => game)).toEqual(['b']);
});
