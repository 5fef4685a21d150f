import { describe, expect, test } from 'vitest';
import { begun, taught } from './table.ts';

describe('a page that scrolls', () => {
  test.each([5, 37.3])('by %d pixels is followed, and changes no tile', (pixels) => {
    const table = taught();
    table.fire(13, 57);
    table.fleet.scroll = pixels;
    table.wait(4000);
    table.fire(15);
    expect([table.labels(), table.floor.number, table.floor.spent]).toEqual([table.truth(), 1, 5]);
    expect(table.answers).toHaveLength(2);
  });

  test('never moves a board that was lined up by hand', () => {
    const table = taught({}, { isByHand: true });
    const { alignment } = table;
    table.fleet.scroll = 15;
    table.wait(6000);
    expect([table.alignment, table.floor.spent]).toEqual([alignment, 2]);
  });
});

test('nothing is asked about a resized board until a search has placed it', () => {
  const table = taught();
  table.send({ type: 'resized' });
  table.fleet.scroll = 7;
  table.trace = () => expect(table.status.question).toBeUndefined();
  table.wait(5000);
  expect([table.alignment, table.status.report.isInStep]).toEqual([table.fleet.alignment, true]);
});

describe('a fresh board whose covers have the colour of the page', () => {
  function dealt() {
    const table = taught({ page: '#8fc1e3', dialog: 'corner' });
    table.fleet.isPaused = true;
    table.wait(6000);
    table.fleet.isPaused = false;
    table.fleet.deal();
    const { alignment } = table;
    return [table, { ...alignment, y: alignment.y - alignment.scaleY }];
  }

  test('stays, though a search that began beside the dialog finds it a row off', () => {
    const [table, off] = dealt();
    table.send({ type: 'picture', cut: table.fleet.cut(table.time) });
    table.find(off);
    expect(table.alignment).toEqual(table.fleet.alignment);
  });

  test('is not confirmed by a slow search of where it lay before the page moved', () => {
    const [table] = dealt();
    const before = table.alignment;
    table.isSearchSlow = true;
    table.wait(2000);
    table.fleet.scroll = 15;
    table.wait(4000);
    table.find(before);
    expect(table.watch.place).toMatchObject({ isInDoubt: true, isChecked: false });
  });

  test('is followed when it jumps by a whole tile before the first shot', () => {
    const table = begun({ page: '#8fc1e3' });
    table.fleet.scroll = 37.3;
    table.wait(2500);
    table.fire(11, 28);
    expect([table.alignment, table.labels()]).toEqual([table.fleet.alignment, table.truth()]);
  });

  test('is not in step until a search has found it, a row from where the last one lay', () => {
    const [table] = dealt();
    table.fleet.scroll = -37.3;
    table.trace = () =>
      expect(table.status.report.isInStep && table.alignment.y !== table.fleet.alignment.y).toBeFalsy();
    table.settle();
    table.fire(13);
    expect([table.labels(), table.floor.number]).toEqual([table.truth(), 2]);
  });
});

test('a frame that changes colour around a fresh board starts no search', () => {
  const table = begun();
  table.requests = [];
  table.isSearchSlow = true;
  table.fleet.traits.page = '#c03020';
  table.fleet.games++;
  table.wait(2500);
  expect([table.requests, table.status.report.isInStep]).toEqual([[], true]);
});

test('a board that jumps aside at each turn is not taken for moving scenery', () => {
  const table = taught({}, { isByHand: true });
  for (const tile of [13, 15, 17]) {
    table.shoot(tile);
    for (const scroll of [4, 0]) {
      table.fleet.scroll = scroll;
      table.wait(750);
      expect(table.watch.scenery.moving).toBeUndefined();
    }
  }
  table.settle();
  expect([table.labels(), table.answers]).toEqual([table.truth(), ['empty', 'treasure']]);
});

test('a fresh board that moves is followed, though it is shot at before a search has found it', () => {
  const table = taught();
  table.fleet.deal();
  table.settle();
  table.isSearchSlow = true;
  table.fleet.scroll = 50;
  table.wait(1000);
  table.shoot(13);
  table.wait(1000);
  table.isSearchSlow = false;
  table.settle();
  table.fire(21);
  expect([table.alignment, table.labels()]).toEqual([table.fleet.alignment, table.truth()]);
});
