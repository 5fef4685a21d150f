// Games that mark the water around a sunk ship by themselves.
import { expect, test } from 'vitest';
import { taught } from './table.ts';

const SURROUNDED = { surrounds: true, miss: 'dot', hit: 'cross' };
/** The shots of `taught`. */
const TAUGHT = 2;

function expectFollowed(table, shots) {
  expect([table.labels(), table.floor.spent]).toEqual([table.truth(), TAUGHT + shots]);
}

test.each([
  ['window', false, 0],
  ['window', true, 0],
  ['overlay', false, 1500],
  ['overlay', true, 1500],
])(
  'a first wreck is not taken for its water, which costs nothing (%s, may touch: %s, answered after %d ms)',
  (source, mayTouch, ms) => {
    const table = taught({ ...SURROUNDED, sinks: 'dark', source, mayTouch });
    table.fire(41, 42);
    table.shoot(43);
    table.wait(ms);
    table.settle();
    expectFollowed(table, 3);
    expect(table.answers).toEqual(['empty', 'treasure', 'finished']);
  },
);

test.each([
  ['window', true],
  ['overlay', false],
])('the one tile that is left to mark costs nothing (%s, may touch: %s)', (source, mayTouch) => {
  const table = taught({ ...SURROUNDED, source, mayTouch });
  table.fire(70, 71, 81, 80, 90);
  expectFollowed(table, 5);
});

test('a tile of water that shows a picture after the rest costs nothing', () => {
  const table = taught(SURROUNDED);
  table.fire(65, 75);
  table.fleet.isRedrawn = (tile) => tile === 55;
  table.shoot(85);
  table.wait(300);
  table.fleet.isRedrawn = undefined;
  table.settle();
  expectFollowed(table, 3);
});

test('a hit and a miss beside it that show in one picture cost a shovel each', () => {
  const table = taught(SURROUNDED);
  table.shoot(42);
  table.fire(52);
  expectFollowed(table, 2);
});

test.each([false, true])('a message that comes with the water is none of it (may touch: %s)', (mayTouch) => {
  const table = taught({ ...SURROUNDED, mayTouch, sinks: 'dark', toast: 1100, toastColour: '#405030' });
  table.fire(80, 90, 65, 75, 85);
  expectFollowed(table, 5);
});

test('a miss beside a hit is no water, though every cover dims with it', () => {
  const table = taught({ miss: 'shade', cover: 'checked', dims: 1200, hover: 'tint' });
  table.fire(42, 52, 32, 27);
  expectFollowed(table, 4);
});
