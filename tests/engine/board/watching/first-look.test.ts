import { expect, test } from 'vitest';
import { FleetTable } from './table.ts';

/** Watching begins after these shots. */
function joined(traits, shots, pointer) {
  const table = new FleetTable(traits);
  for (const tile of shots) table.fleet.shoot(tile, -1);
  table.fleet.pointer = pointer;
  table.settle();
  table.point(undefined);
  table.settle();
  return table;
}

const SHOTS = [11, 13, 20, 37, 57, 62, 99, 80, 90, 41, 42, 43, 28, 38];

test.each([
  ['wrecks from hits of nearly their colour', { sinks: 'slight' }],
  ['faint misses from covers', { sinks: 'dark', miss: 'faint' }],
  ['both at once, in the overlay', { sinks: 'slight', miss: 'faint', source: 'overlay' }],
])('a first look in mid-game tells %s', (_, traits) => {
  const table = joined(traits, SHOTS);
  expect([table.labels(), table.status.report.isInStep]).toEqual([table.truth(), true]);
  expect(table.answers.length).toBeLessThanOrEqual(4);
});

test.each(['dot', 'shade'])('the pointer on a cover makes no %s of a miss pass for a cover', (miss) => {
  const table = joined({ sinks: 'dark', miss, cursor: 'hand' }, SHOTS, 54);
  expect(table.labels()).toEqual(table.truth());
});
