import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { artStore } from '../../../../engine/board/reading/art-store.ts';
import { begun, FleetTable, taught } from './table.ts';

test('a tile that is only pointed at is not shot, and is asked about once at most', () => {
  const table = taught({ hover: 'solid' });
  for (const tile of [55, 56]) table.point(tile, 1000);
  table.point(57, 5000);
  expect([table.floor.spent, table.status.question, table.status.report.isInStep]).toEqual([
    2,
    undefined,
    true,
  ]);
});

test.each(['window', 'overlay'])(
  'a tile that is highlighted at the first look is not asked about, in the %s',
  (source) => {
    const table = new FleetTable({ hover: 'solid', source });
    table.point(55, 5000);
    expect(table.status.question).toBeUndefined();
    table.fire(55, 28);
    expect([table.labels(), table.answers]).toEqual([table.truth(), ['empty', 'treasure']]);
  },
);

test('a highlight that was taken for a miss gives way to the hit that follows', () => {
  const table = taught({ hover: 'likeMiss' });
  table.point(38, 2000);
  expect(table.labels()[38]).toBe('empty');
  table.fire(38);
  expect([table.labels(), table.floor.spent]).toEqual([table.truth(), 3]);
});

test.each(['window', 'overlay'])(
  'a highlight much like a miss is no shot on a fresh board, in the %s',
  (source) => {
    const earlier = taught({ source });
    const table = Object.assign(new FleetTable({ source, hover: 'pale' }), { learned: earlier.learned });
    table.point(55, 3000);
    expect(table.labels()).toEqual(table.truth());
    table.point(undefined, 1500);
    table.fire(11);
    expect([table.labels(), table.floor.spent, table.answers]).toEqual([table.truth(), 1, []]);
  },
);

test('a highlight that was taken for a miss gives way to the sinking that follows', () => {
  const table = taught({ hover: 'likeMiss', sinks: 'dark' });
  table.fire(80, 90, 38, 48);
  table.point(58, 2000);
  expect(table.labels()[58]).toBe('empty');
  table.fire(58);
  table.wait(2000);
  expect([table.labels(), table.floor.spent]).toEqual([table.truth(), 7]);
});

test('a large pointer is no mark, though each mark was learned under it, and sinks no ship', () => {
  const table = taught({ cursor: 'sight', miss: 'crossOut', hover: 'tint', sinks: 'dark' });
  table.fire(80, 90, 41);
  table.point(42, 1800);
  expect([table.labels(), table.floor.spent]).toEqual([table.truth(), 5]);
});

test('specks that lie a pixel apart from tile to tile are not taken for the pointer', () => {
  const table = taught({ miss: 'speck' });
  table.fire(12, 13, 14, 15, 16);
  expect([table.labels(), table.answers]).toEqual([table.truth(), ['empty', 'treasure']]);
});

test('a miss that was learned while the pointer hid it is read once the pointer has left', () => {
  const table = taught({ cursor: 'over', miss: 'dot' });
  table.point(55, 1800);
  expect(table.labels()).toEqual(table.truth());
  table.shoot(55);
  table.point(undefined, 1500);
  expect([table.labels(), table.answers]).toEqual([table.truth(), ['empty', 'treasure']]);
});

test.each(['window', 'overlay'])(
  'a faint sinking is not learned as a hit that has lost the pointer, in the %s',
  (source) => {
    const table = begun({ source, sinks: 'faint', hover: 'solid' });
    table.fire(11, 80, 13, 90, 41, 42, 43);
    expect([table.labels(), table.answers]).toEqual([table.truth(), ['empty', 'treasure', 'finished']]);
  },
);

test.each([undefined, 'beside'])(
  'a hit that was named as sunk makes no later hit a sinking (pointer: %s)',
  (cursor) => {
    const table = begun({ cursor });
    table.play([{ type: 'treasures', treasures: [...table.game.treasures, { shape: [[0, 0]], count: 2 }] }]);
    table.fire(11);
    table.shoot(28);
    table.wait(1500);
    table.reply({ type: 'label', label: 'finished' });
    table.fire(41, 13, 65, 80);
    expect([28, 41, 65, 80].map((tile) => table.labels()[tile])).toEqual([
      'finished',
      'treasure',
      'treasure',
      'treasure',
    ]);
  },
);

test('a first sinking much like two hits is asked about, though the pointer is on one', () => {
  const table = taught({ sinks: 'shaded', cursor: 'over' });
  table.fire(80, 90);
  expect([table.labels(), table.answers.slice(2)]).toEqual([table.truth(), ['finished']]);
});

describe.each([
  ['a dot under an arrow', { cover: 'checked', miss: 'dot', cursor: 'anywhere' }],
  ['a dot under a highlight', { cover: 'checked', miss: 'dot', hover: 'tint' }],
  ['white crosses under a white hand', { miss: 'cross', hover: 'tint', cursor: 'hand' }],
  ['thin crosses under a sight', { miss: 'crossOut', hit: 'cross', hover: 'tint', cursor: 'sight' }],
  ['a shade under a highlight', { miss: 'shade', hover: 'tint', cursor: 'anywhere' }],
  ['waves that a miss takes away', { cover: 'waves', miss: 'calm', cursor: 'anywhere' }],
  ['a fill like the highlight', { cover: 'checked', hover: 'pale', cursor: 'hand' }],
])('in a window, after marks were named while pointed at: %s', (_, traits) => {
  test('no tile on which the pointer rests is shot', () => {
    const table = taught(traits);
    for (const tile of [12, 21, 33, 44, 46, 57, 60, 71, 87, 98]) {
      table.point(tile, 1500);
      expect(table.labels()).toEqual(table.truth());
    }
  });

  test('a miss under the pointer is read, or else not in step until the pointer has left', () => {
    const table = taught(traits);
    table.point(55, 600);
    for (const tile of [12, 21, 33, 44, 46]) {
      table.shoot(tile, 600);
      table.wait(1500);
      expect(table.status.report.isInStep).toBe(table.labels()[tile] === 'empty');
      table.point(undefined, 1500);
      expect(table.labels()).toEqual(table.truth());
    }
    expect(table.answers).toEqual(['empty', 'treasure']);
  });
});

test.each([
  ['before the first miss', [55, 56], [54]],
  ['after it was taken for a miss once', [], [55, 56]],
])('a highlight just like a miss is no shot, once it has been seen %s', (_, before, after) => {
  const table = begun({ hover: 'likeMiss' });
  for (const tile of before) table.point(tile, 500);
  table.fire(11, 28);
  for (const tile of after) table.point(tile, 1500);
  table.settle();
  table.point(57, 1800);
  expect([table.labels(), table.status.report.isInStep]).toEqual([table.truth(), false]);
  table.shoot(57);
  table.point(70, 1000);
  expect([table.labels(), table.floor.spent]).toEqual([table.truth(), 3]);
});

test('a highlight that was named as a hit, just as the tile was shot, makes no other tile a hit', () => {
  const table = begun({ hover: 'solid', cursor: 'anywhere' });
  table.fire(11);
  table.point(28, 1500);
  table.shoot(28);
  table.reply({ type: 'label', label: 'treasure' });
  table.wait(500);
  for (const tile of [40, 52, 64]) {
    table.point(tile, 1500);
    expect(table.labels()).toEqual(table.truth());
  }
});

test('misses before the first hit are asked about once, though the pointer is on each', () => {
  const table = begun({ hover: 'tint', cursor: 'anywhere', miss: 'crossOut' });
  table.fire(11, 13, 15, 17, 28);
  expect([table.labels(), table.answers]).toEqual([table.truth(), ['empty', 'treasure']]);
});

test('a miss in nearly the colour of its cover is asked about, though the pointer has left it', () => {
  const table = begun({ miss: 'faint', cursor: 'beside' });
  table.shoot(11);
  table.point(undefined, 1000);
  expect(table.status.report.isInStep).toBe(false);
  table.settle();
  expect([table.labels(), table.answers]).toEqual([table.truth(), ['empty']]);
});

test('a first sinking in nearly the colour of a cover takes in the tile under the pointer', () => {
  const table = taught({ sinks: 'likeCover', cursor: 'beside' });
  table.fire(41, 42, 43);
  expect([table.labels(), table.answers.slice(2)]).toEqual([table.truth(), ['finished']]);
});

test('the store keeps which examples had the pointer on them', () => {
  const { learned } = taught({ cursor: 'beside' });
  const marks = v.parse(artStore.schema, learned)[0].look.examples.filter(({ under }) => under);
  expect(marks.map(({ face, pointed }) => [face, pointed])).toEqual([
    ['empty', true],
    ['empty', undefined],
    ['treasure', true],
  ]);
});

test('a highlight just like a miss is known from one picture in which the pointer crosses a tile', () => {
  const table = taught({ hover: 'likeMiss', cursor: 'hand' });
  table.point(55, 250);
  for (const tile of [57, 46, 81, 63]) {
    table.point(tile, 1800);
    expect([table.labels(), table.status.report.isInStep]).toEqual([table.truth(), false]);
  }
});

test.each([undefined, 'sight'])(
  'a highlight just like a miss is known once a hit has taken its place (pointer: %s)',
  (cursor) => {
    const table = begun({ hover: 'likeMiss', cursor });
    table.fire(11);
    table.shoot(28, 600);
    table.settle();
    table.point(57, 1800);
    expect([table.labels(), table.answers]).toEqual([table.truth(), ['empty', 'treasure']]);
  },
);

test('a first hit on a highlight that passed for a miss is not learned as a miss', () => {
  const table = begun({ hover: 'likeMiss' });
  table.fire(11);
  table.shoot(28, 1000);
  table.wait(500);
  expect(table.status.report.isInStep).toBe(false);
  table.point(70, 250);
  table.point(undefined);
  table.settle();
  expect([table.labels(), table.answers]).toEqual([table.truth(), ['empty', 'treasure']]);
});

test('a faint tint under the pointer is no miss, though a miss has it and no highlight is known', () => {
  const table = taught({ miss: 'shade', hover: 'likeShade', cursor: 'anywhere' });
  table.point(12, 1800);
  expect([table.labels(), table.status.report.isInStep]).toEqual([table.truth(), false]);
});

test.each([
  ['dot', 'anywhere'],
  ['speck', 'beside'],
  ['cross', 'over'],
])('the pointer is no miss at the first look at a game under way (%s, %s)', (miss, cursor) => {
  const table = taught({ miss, cursor });
  table.fire(13, 15);
  for (const tile of [46, 55, 62]) {
    table.start();
    table.point(tile, 2000);
    expect(table.labels()).toEqual(table.truth());
  }
});

test('"covered", said of the tile under the pointer, is not spread to the marks of a game under way', () => {
  const table = new FleetTable({ miss: 'dot', hit: 'cross', hover: 'solid', cursor: 'hand' });
  for (const tile of [11, 13, 28, 41]) table.fleet.shoot(tile, -1);
  table.point(55);
  table.settle();
  expect([table.labels(), table.answers.includes(1)]).toEqual([table.truth(), true]);
});

test('a miss that its ring and the pointer leave near a wreck is no hit', () => {
  const table = begun({ miss: 'shade', hover: 'tint', sinks: 'small', marksLast: true, cursor: 'beside' });
  expect(table.playOut(47)).toEqual([]);
});

test('a highlight that hides the marks, and was named as one, is not asked about at every shot', () => {
  const table = begun({ hover: 'opaque', miss: 'dot', hit: 'cross', cursor: 'anywhere' });
  for (const tile of [11, 28, 13, 41, 57, 15]) {
    table.fire(tile);
    table.point(undefined);
    table.settle();
    expect(table.labels()).toEqual(table.truth());
  }
  expect(table.answers).toEqual(['empty', 'treasure']);
});

test('a highlight is not asked about between the pointer’s leaving and the next picture', () => {
  const table = taught({ source: 'overlay', hover: 'solid' });
  table.point(55, 3000);
  table.trace = () => expect(table.status.question).toBeUndefined();
  table.point(undefined);
  table.send({ type: 'floor' });
  table.wait(2000);
  expect(table.status.report.isInStep).toBe(true);
});

test('a hit is read under the pointer, though the board shakes as the pointer leaves the only other one', () => {
  const table = begun({ cursor: 'hand', miss: 'cross' });
  table.fire(11, 13, 41);
  table.shoot(42);
  table.fleet.scroll = 6;
  table.wait(250);
  table.fleet.scroll = 0;
  table.wait(2250);
  expect([table.labels(), table.answers]).toEqual([table.truth(), ['empty', 'treasure']]);
});

test('noise on another tile is no second pointer, so a resting one is not asked about', () => {
  const table = taught({ cursor: 'hand', miss: 'cross' });
  table.point(54, 1500);
  table.fleet.noisy = 77;
  table.wait(1500);
  expect([table.watch.tracks[77].sight?.by, table.status.question]).toEqual(['pointer', undefined]);
});
