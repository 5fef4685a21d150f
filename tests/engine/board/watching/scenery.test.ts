import { expect, test } from 'vitest';
import { begun, FleetTable } from './table.ts';

function atSea(traits, shots = []) {
  const table = new FleetTable(traits);
  for (const tile of shots) table.fleet.shoot(tile, -1);
  table.wait(3000);
  table.settle();
  return table;
}

test.each([
  ['a cross in the colour of drifting foam', { backdrop: 'water', miss: 'foam' }],
  ['a mist in that colour', { backdrop: 'water', miss: 'mist', source: 'overlay' }],
  ['a peg in the colour of swaying foam', { backdrop: 'swell', miss: 'peg' }],
])('%s is read once it has stood still, and goes with the game', (_, traits) => {
  const table = atSea(traits);
  for (const tile of [11, 28, 99]) {
    table.shoot(tile);
    table.wait(2000);
    table.settle();
  }
  expect([table.labels(), table.status.report.isInStep]).toEqual([table.truth(), true]);
  expect(table.answers.length).toBeLessThanOrEqual(4);
  table.fleet.deal();
  table.wait(3000);
  expect([table.floor.number, table.labels()]).toEqual([2, table.truth()]);
});

test('such marks are read when watching begins after them', () => {
  const table = atSea({ backdrop: 'water', miss: 'foam' }, [11, 13, 28, 57]);
  expect([table.labels(), table.status.report.isInStep]).toEqual([table.truth(), true]);
});

test.each(['gradient', 'picture'])(
  'on a known %s, a tint never passes for a cover from elsewhere',
  (backdrop) => {
    const table = begun({ backdrop, miss: 'shade' });
    table.fire(11, 28);
    expect(table.labels()).toEqual(table.truth());
    for (const tile of [13, 20, 37, 57, 62, 99]) table.fleet.shoot(tile, -1);
    table.start();
    table.settle();
    expect([table.labels(), table.status.report.isInStep]).toEqual([table.truth(), true]);
  },
);

test('water that a slow capture shows twice in one pose has not come to rest', () => {
  const table = new FleetTable({ backdrop: 'water', source: 'overlay' });
  for (const [second, pose] of [0, 1, 1, 2, 3, 4, 5].entries()) {
    table.send({ type: 'picture', cut: table.fleet.cut(200 * pose) }, 1000 * second);
    if (second < 3) expect(table.status.report).toBeUndefined();
  }
  expect(table.status.report).toMatchObject({ status: 'read', isInStep: true });
});
