import { expect, test } from 'vitest';
import { FleetTable } from './table.ts';

/** Watching begins after these shots. */
function joined(traits, shots, pointer) {
  const table = new FleetTable(traits);
  for (const tile of shots) table.fleet.shoot(tile, -1);
  table.fleet.pointer = pointer;
  table.settle();
  table.point(undefined);
  for (let round = 0; round < 3; round++) table.settle();
  return table;
}

const SHOTS = [11, 13, 20, 37, 57, 62, 99, 80, 90, 41, 42, 43, 28, 38];

test.each([
  ['wrecks from hits of nearly their colour', { sinks: 'slight' }],
  ['faint misses from covers', { sinks: 'dark', miss: 'faint' }],
  ['dots from the stripes of a cover', { sinks: 'dark', cover: 'waves', miss: 'dot' }],
  ['such dots off the middle', { sinks: 'dark', cover: 'waves', miss: 'offCentre', source: 'overlay' }],
  ['faint wrecks and misses at once, in the overlay', { sinks: 'slight', miss: 'faint', source: 'overlay' }],
])('a first look in mid-game tells %s', (_, traits) => {
  const table = joined(traits, SHOTS);
  expect([table.labels(), table.status.report.isInStep]).toEqual([table.truth(), true]);
  expect(table.answers.length).toBeLessThanOrEqual(4);
});

test.each(['dot', 'shade'])('the pointer on a cover makes no %s of a miss pass for a cover', (miss) => {
  const table = joined({ sinks: 'dark', miss, cursor: 'hand' }, SHOTS, 54);
  expect(table.labels()).toEqual(table.truth());
});

test.each([
  ['lettering', { cover: 'named', miss: 'dot' }],
  ['a picture', { backdrop: 'picture', miss: 'cross' }],
  ['a picture that it only tints', { backdrop: 'picture', miss: 'shade' }],
  ['a gradient that it only tints', { backdrop: 'gradient', miss: 'shade' }],
  ['such a gradient with framed tiles', { backdrop: 'gradient', cover: 'framed', miss: 'shade' }],
])('no mark on %s passes for a cover, nor a cover for a mark', (_, traits) => {
  const table = joined({ sinks: 'dark', ...traits }, SHOTS);
  expect([table.labels(), table.status.report.isInStep]).toEqual([table.truth(), true]);
  expect(table.answers.length).toBeLessThan(SHOTS.length);
});

test('on a picture a mark is asked about first, and only the player says that all the rest is covered', () => {
  const table = new FleetTable({ backdrop: 'picture', miss: 'cross' });
  table.fleet.shoot(37, -1);
  table.wait(2000);
  expect(table.status.question.tiles).toEqual([37]);
  table.reply({ type: 'label', label: 'empty' });
  table.reply({ type: 'label', label: 1 });
  expect(table.status.report.unclear.length).toBeGreaterThan(50);
  table.reply({ type: 'label', label: 1, isForAll: true });
  table.wait(600);
  expect([table.labels(), table.status.report.isInStep]).toEqual([table.truth(), true]);
});
