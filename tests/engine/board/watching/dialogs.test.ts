import { describe, expect, test } from 'vitest';
import { FleetTable, taught } from './table.ts';

/** Hits every tile of the fleet that is left, but for `last`. */
function hitAllBut(table, last) {
  for (const tile of table.fleet.ships.flat())
    if (tile !== last && !table.fleet.shots.has(tile)) table.shoot(tile, 600);
  table.settle();
}

describe.each(['window', 'overlay'])('a dialog that hides the last shot, in the %s,', (source) => {
  test('is asked about once, and then known for a win, but no other dialog is', () => {
    const table = taught({ source, dialog: 'most', hover: 'tint' });
    for (const [isWon, answers] of [
      [true, ['treasure']],
      [true, []],
      [false, ['empty']],
    ]) {
      const last = table.fleet.ships.flat().at(-1);
      hitAllBut(table, last);
      table.answers = [];
      table.shoot(isWon ? last : 81, 600);
      table.fleet.isPaused = !isWon;
      table.settle();
      expect([table.labels(), table.answers]).toEqual([table.truth(), answers]);
      table.point(undefined);
      table.fleet.deal();
      table.wait(1500);
    }
  });
});

test('a board that was veiled until the game started is learned anew, with no question', () => {
  const table = new FleetTable();
  table.fleet.isWaiting = true;
  table.settle();
  table.fleet.isWaiting = false;
  table.wait(600);
  table.fire(11, 28, 13);
  expect([table.labels(), table.floor.spent, table.answers]).toEqual([
    table.truth(),
    3,
    ['empty', 'treasure'],
  ]);
});

test('a panel in the colour of a miss is no shot, however long it stays', () => {
  const table = taught();
  table.fleet.traits.toast = 20_000;
  table.shoot(38);
  table.wait(10_000);
  expect([table.labels().filter((label) => label === 'empty').length, table.status.report.isInStep]).toEqual([
    1,
    false,
  ]);
});

describe('a dialog that dims the board', () => {
  test('leaves the winning shot to be read, and its button is no miss', () => {
    const table = taught({ dialog: 'corner' });
    hitAllBut(table, 43);
    table.shoot(43);
    table.wait(3000);
    expect([table.labels(), table.answers.slice(2)]).toEqual([table.truth(), []]);
  });

  test('is not learned as new covers, however long it stays', () => {
    const table = taught({ dialog: 'corner' });
    table.fire(13, 57, 15, 17, 20, 22, 24);
    table.fleet.isPaused = true;
    table.wait(20_000);
    expect([table.labels(), table.status.report.status, table.status.question]).toEqual([
      table.truth(),
      'dimmed',
      undefined,
    ]);
  });

  test('is asked about where it hides the one tile that can win, though no pointer was seen', () => {
    const table = taught({ dialog: 'most', sinks: 'dark' });
    table.fire(80, 90, 40);
    hitAllBut(table, 43);
    table.shoot(43);
    table.settle();
    expect([table.labels(), table.answers.at(-1)]).toEqual([table.truth(), 'finished']);
  });
});

test('a veil in the colour of a miss hides the board, and turns no hit into a miss', () => {
  const table = taught({ veil: '#e8eceffa', cursor: 'beside' });
  table.fire(41, 65);
  table.fleet.isWaiting = true;
  table.point(undefined, 5000);
  expect([table.labels(), table.status.question]).toEqual([table.truth(), undefined]);
  table.fleet.isWaiting = false;
  table.fire(13);
  expect([table.labels(), table.answers]).toEqual([table.truth(), ['empty', 'treasure']]);
});

test('a hit that has come to look just like a miss is asked about', () => {
  const table = taught();
  table.fire(13, 15);
  table.fleet.ships = table.fleet.ships.filter((ship) => !ship.includes(28));
  table.fleet.games++;
  table.wait(1000);
  expect([table.labels()[28], table.status.report.isInStep]).toEqual(['treasure', false]);
  table.settle();
  expect([table.labels(), table.answers.slice(2)]).toEqual([table.truth(), ['empty']]);
});

test('marks that vanish and are drawn again are no other floor', () => {
  const table = taught();
  table.fire(13, 15, 17, 20, 22, 24);
  table.trace = () => expect([table.labels(), table.status.report.status]).toEqual([table.truth(), 'read']);
  table.fleet.isRedrawn = (tile) => tile > 20;
  table.wait(1600);
  table.fleet.isRedrawn = undefined;
  table.wait(1000);
  expect(table.status.report.isInStep).toBe(true);
});

test('a click’s hit is read at once, though a message much like a hit comes with it', () => {
  const table = taught({ source: 'overlay' });
  Object.assign(table.fleet.traits, { toast: 20_000, toastColour: '#c05040' });
  table.shoot(38);
  table.wait(1200);
  expect(table.labels()).toEqual(table.truth());
});

test.each(['window', 'overlay'])('a veil that leaves every tile flat ends no floor, in the %s', (source) => {
  const table = taught({ source, veil: '#a8c8e0e0', miss: 'dot', hit: 'cross' });
  table.fire(13, 15, 17, 20, 22, 41);
  table.fleet.isWaiting = true;
  table.wait(6000);
  expect([table.floor.number, table.labels(), table.status.report.status]).toEqual([
    1,
    table.truth(),
    'covered',
  ]);
});

test('a panel much like a miss, where the winning shot fell, is asked about', () => {
  const table = taught({ dialog: 'tile', hover: 'solid' });
  hitAllBut(table, 43);
  table.shoot(43, 600);
  table.settle();
  expect([table.labels(), table.answers.slice(2)]).toEqual([table.truth(), ['treasure']]);
});

test('a dialog in the colour of the covers hides the board, and its button is no miss', () => {
  const table = taught({ dialog: 'sea', sinks: 'dark' });
  table.fire(13, 15, 17, 80, 90, 41, 42, 43);
  table.fleet.isPaused = true;
  table.isSearchSlow = true;
  table.wait(6000);
  expect([table.floor.number, table.labels()]).toEqual([1, table.truth()]);
});

test('the winning shot behind a dialog in the colour of the covers sinks the last ship', () => {
  const table = taught({ dialog: 'sea', sinks: 'dark', hover: 'solid' });
  table.fire(13, 15, 17, 80, 90, 2, 3, 4, 5, 6, 38, 48, 58, 65, 75, 85, 41, 42);
  table.isSearchSlow = true;
  table.shoot(43, 600);
  table.settle();
  expect([table.floor.number, table.labels()]).toEqual([1, table.truth()]);
});

test('a button in the very colour of a miss, on the winning tile, is asked about', () => {
  const table = new FleetTable({ dialog: 'sea', hover: 'solid', sinks: 'dark' });
  table.fleet.deal();
  table.settle();
  table.fire(11, 13, 15, 17, ...table.fleet.ships.flat().filter((tile) => tile !== 64));
  table.isSearchSlow = true;
  table.shoot(64, 600);
  table.wait(4000);
  expect([table.labels()[64], table.status.question]).toEqual([1, { kind: 'click', tiles: [64] }]);
});

test('a winning hit under the pointer is read beside a small dialog that dims nothing', () => {
  const table = taught({ dialog: 'corner', veil: '#0000', cursor: 'hand', miss: 'cross' });
  hitAllBut(table, 43);
  table.shoot(43);
  table.wait(2000);
  expect([table.labels(), table.status.question]).toEqual([table.truth(), undefined]);
});

test("a dialog's corner in the colour of a hit is no winning hit, though only holes join it to the dialog", () => {
  const table = taught({ dialog: 'small', veil: '#0000' });
  table.fire(65, 67, 76);
  table.fleet.isPaused = true;
  table.wait(2000);
  expect(table.labels()).toEqual(table.truth());
});

test.each(['window', 'overlay'])(
  'a message on a ship that sinks is not learned as a wreck, in the %s',
  (source) => {
    const table = taught({ source, sinks: 'dark', toast: 1800, toastColour: '#f0c040' });
    table.fire(80, 90, 41, 42, 43, 2, 65);
    expect([table.labels(), table.floor.spent]).toEqual([table.truth(), 9]);
  },
);

test('a message in the colour of a miss is no shot, though it lies on only two covers', () => {
  const table = taught({ source: 'overlay', toast: 1100 });
  table.fire(42, 43, 44, 47, 52, 53, 54, 55, 56, 57, 80);
  expect([table.labels(), table.floor.spent]).toEqual([table.truth(), 13]);
});

test('wrecks and misses that all fell unseen are read, with no question', () => {
  const table = taught({ sinks: 'dark' });
  table.fire(80, 90);
  for (const tile of [2, 3, 4, 5, 6, 14, 41, 42, 43, 52]) table.fleet.shoot(tile, table.time);
  table.wait(4000);
  expect([table.labels(), table.status.question]).toEqual([table.truth(), undefined]);
});
