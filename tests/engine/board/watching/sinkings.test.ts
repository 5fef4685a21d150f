import { expect, test } from 'vitest';
import { uncalledHits } from '../../../../engine/board/game/floor.ts';
import { begun, taught } from './table.ts';

/** The other side's turn. */
function veil(table, ms) {
  table.fleet.isWaiting = true;
  table.wait(ms);
  table.fleet.isWaiting = false;
  table.wait(1200);
}

test.each([
  ['window', undefined, 'faint', [80, 90]],
  ['window', 'tint', 'shaded', [80, 90]],
  ['overlay', 'tint', 'shaded', [80, 90]],
  ['overlay', 'tint', 'faint', [41, 42, 43]],
])('the first hits sink a ship, and later ones are seen to (%s, %s, %s)', (source, hover, sinks, ship) => {
  const table = begun({ source, hover, sinks });
  for (const tile of [11, ...ship, 13, 65, 75, 85]) {
    table.fire(tile);
    expect(table.labels()).toEqual(table.truth());
  }
});

test('a ship sinks whole, however many turns have veiled its first hit', () => {
  const table = taught({ sinks: 'shaded' });
  table.fire(41, 13);
  for (let turn = 0; turn < 5; turn++) veil(table, 500);
  table.fire(42, 43);
  expect(table.labels()).toEqual(table.truth());
});

test('a ship does not sink without its last hit, which the pointer hides', () => {
  const table = taught({ sinks: 'small', cursor: 'over' });
  for (const ship of [
    [2, 3, 4, 5, 6],
    [41, 42, 43],
  ]) {
    table.fire(...ship);
    table.point(undefined);
    table.settle();
    expect(table.labels()).toEqual(table.truth());
  }
});

test('a veil that shows only on the holes sinks no ship, and is not learned', () => {
  const table = taught({ veil: '#8fc1e340', sinks: 'shaded' });
  table.fire(80, 90, 2, 3, 13);
  const { learned } = table;
  table.shoot(4);
  veil(table, 1500);
  expect([table.labels(), table.status.question]).toEqual([table.truth(), undefined]);
  expect(table.learned[0].look.examples.length).toBe(learned[0].look.examples.length);
});

test('a board that has come back by itself after a turn is not searched for in the next', () => {
  const table = taught();
  const searches = [0, 1].map(() => {
    const before = table.events.length;
    veil(table, 1500);
    return table.events.slice(before).filter(([{ type }]) => type === 'found').length;
  });
  expect(searches).toEqual([1, 0]);
});

test.each([
  [{ cursor: 'beside' }, [80, 90], 600],
  [{ cursor: 'beside' }, [80, 90], 0],
  [{ cursor: 'beside' }, [41, 42, 43], 0],
  [{ hover: 'tint' }, [80, 90], 0],
  [{}, [41, 42, 43], 0],
  [{ source: 'overlay', hover: 'tint' }, [41, 42, 43], 0],
  [{ source: 'overlay' }, [41, 42, 43], 0],
  [{ source: 'overlay' }, [80, 90], 0],
  [{ source: 'overlay' }, [80, 90], 600],
])(
  'a wreck that differs from a hit by less than two hits may is asked about once (%o, %s, %s)',
  (traits, ship, hoverMs) => {
    const table = taught({ ...traits, sinks: 'slight' });
    for (const tile of [...ship, 13, 65, 75, 85, 15, 38, 48, 58]) {
      table.point(tile, hoverMs);
      table.fire(tile);
      expect(table.labels()).toEqual(table.truth());
    }
    expect(table.answers).toEqual(['empty', 'treasure', 'finished']);
  },
);

test('a ship that sank before any hit was seen bare is never taken to be afloat', () => {
  const table = begun({ source: 'overlay', hover: 'tint', sinks: 'slight' });
  for (const tile of [11, 80, 90, 13, 65, 75, 85, 15]) {
    table.point(tile, 600);
    table.fire(tile);
  }
  expect([table.labels()[85], uncalledHits(table.floor)]).toEqual(['finished', [90]]);
});

test('a first sinking of two is asked about, though a label much like a miss lies on its last hit', () => {
  const table = taught({ sinks: 'shaded', badge: '#e0d8d0', hover: 'solid' });
  table.fire(13, 80);
  table.shoot(90, 600);
  table.point(undefined);
  table.settle();
  expect([table.labels(), table.answers.slice(2)]).toEqual([table.truth(), ['finished']]);
});

test('a ship does not sink without a hit that still burns', () => {
  const table = taught({ sinks: 'dark', hit: 'flame' });
  table.fire(80, 90, 2, 3, 4, 5);
  table.fleet.traits.smoulders = 1000;
  table.trace = () =>
    expect([0, 5]).toContain(
      table
        .labels()
        .slice(2, 7)
        .filter((label) => label === 'finished').length,
    );
  table.shoot(6);
  table.wait(4000);
  expect(table.labels()).toEqual(table.truth());
});

test('a flame that passes for a hit and a wreck by turns is asked about', () => {
  const table = taught({ sinks: 'hull', hit: 'flame', miss: 'dot', hover: 'tint', cursor: 'beside' });
  for (const tile of [80, 90, 41, 42, 43]) {
    table.fire(tile);
    table.point(undefined);
    table.settle();
  }
  expect(table.labels()).toEqual(table.truth());
});

test('hits that lose their column’s highlight have not sunk, though that leaves them nearer to a wreck', () => {
  const table = begun({ cover: 'checked', hover: 'lines', sinks: 'shaded' });
  table.fire(11, 80, 90, 13, 28, 38);
  table.point(undefined, 1500);
  expect(table.labels()).toEqual(table.truth());
  table.fire(48, 58);
  expect(table.labels()).toEqual(table.truth());
});

test('a ship sinks with the tile that was clicked, though that shows after the others are repainted', () => {
  const table = taught({ source: 'overlay', sinks: 'small', miss: 'dot', fade: 400 });
  table.fire(38, 48);
  table.wait(table.nextPicture - table.time - 20);
  table.fleet.isRedrawn = (tile) => tile === 58;
  table.shoot(58);
  table.wait(300);
  table.fleet.isRedrawn = undefined;
  table.settle();
  expect(table.labels()).toEqual(table.truth());
});

test('hits whose strokes are smoothed anew at each shot have not sunk', () => {
  const table = taught({ hit: 'cross', jitter: 0.018 });
  table.fire(2, 3, 4, 5);
  expect([table.labels(), table.answers]).toEqual([table.truth(), ['empty', 'treasure']]);
});

test.each(['window', 'overlay'])(
  'a ship sinks whole, though two of its hits fell unseen, in the %s',
  (source) => {
    const table = taught({ source, sinks: 'dark' });
    table.fire(80, 90, 38);
    table.fleet.isWaiting = true;
    for (const tile of [48, 58]) table.shoot(tile, 600);
    veil(table, 600);
    table.settle();
    expect([table.labels(), table.answers.slice(3)]).toEqual([table.truth(), []]);
  },
);
