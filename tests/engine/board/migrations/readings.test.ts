import { expect, test } from 'vitest';
import { redo, undo } from '../../../../engine/board/game/game-log.ts';
import { definition } from '../../../../services/board/stores/floors.ts';
import { readEnvelope } from '../../../../services/shared/storage/envelope.ts';
import { grade, hit, skills, stateOf } from '../game/support.ts';

const durability = { hits: { fragile: 1, normal: 1, hard: 2, superHard: 3 }, chains: true };
const treasures = [{ shape: [[0, 0]], count: 1 }];
const cells = [0, 1, 2, 3, 4, 5].map((x) => [x, 0]);
const game = {
  id: 'row',
  name: 'Row',
  grid: 'square',
  pointy: false,
  cells,
  treasures,
  mayTouch: true,
  reveal: 'placement',
  durability,
  words: 'dig',
};

/** As 1.0.0 wrote it, from each tile's hits. */
const reading = (digits) => ({
  type: 'reading',
  tiles: [...digits].map((hits, tile) => ({ tile, hits: Number(hits), fragile: false })),
  unsure: [],
  offered: [],
});

function migrated(moves, { corrections, undone = [] } = {}) {
  const floor = {
    setup: { number: 1, treasures, durability, stock: null },
    steps: moves.map((move) => [move]),
    corrections,
  };
  const data = { tables: [{ id: 'row', game, past: [], floor, undone }], practice: null, taught: true };
  return readEnvelope(definition, { version: 2, revision: 1, views: [], data }).data.tables[0];
}

const hitsOf = (log) =>
  stateOf(log)
    .tiles.map(({ hits }) => hits)
    .join('');

test.each([
  ['sets untouched tiles', [reading('123111')], '123111'],
  ['corrects an earlier reading, but closes no hole', [reading('023111'), reading('132111')], '032111'],
  [
    'only wears a tile that the player set',
    [grade(0, 'hard'), grade(1, 'hard'), reading('311111')],
    '211111',
  ],
  ['leaves a chain open', [grade(1, 'fragile'), grade(2, 'fragile'), hit(0), reading('111211')], '000211'],
  [
    'knows of a doubled hit',
    [skills('firstDouble'), grade(0, 'hard'), grade(1, 'fragile'), hit(0), reading('111111')],
    '001111',
  ],
])('a reading of 1.0.0 %s', (_name, moves, hits) => {
  expect(hitsOf(migrated(moves))).toBe(hits);
});

test('it spends nothing, and shovels go uncounted when it breaks more than a skill can', () => {
  const states = [[reading('011111')], [hit(0), reading('000011')], [hit(0), reading('000001')]].map(
    (moves) => stateOf(migrated(moves)),
  );
  expect(states.map(({ spent, count }) => [spent, count])).toEqual([
    [0, 'uncounted'],
    [1, 'counted'],
    [1, 'uncounted'],
  ]);
});

test('it is rewritten where undo or redo would put it', () => {
  const corrections = [{ length: 1, from: 0, steps: [[hit(1)], [reading('222222')]] }];
  const log = migrated([hit(0)], { corrections, undone: [[reading('333333')], [hit(2)]] });
  expect([hitsOf(undo(log)), hitsOf(redo(redo(log)))]).toEqual(['202222', '030333']);
});
