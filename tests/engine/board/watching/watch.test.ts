import { describe, expect, test } from 'vitest';
import { isFinished } from '../../../../engine/board/game/finds.ts';
import { positionOf } from '../../../../engine/board/game/floor.ts';
import { detailedOdds } from '../../../../engine/board/odds/detailed-odds.ts';
import { mayHaveSunk, sinkingStep } from '../../../../engine/board/watching/sinkings.ts';
import { FleetTable, Table } from './table.ts';

// The drawn fleet lies on 2 to 6, 28 to 58 downward, 41 to 43, 65 to 85 downward, and 80 and 90.
function begun(traits = {}, place = {}) {
  const table = new FleetTable(traits, place);
  table.settle();
  return table;
}

/** It knows a miss and a hit. */
function taught(traits = {}, place = {}) {
  const table = begun(traits, place);
  table.fire(11, 28);
  return table;
}

const screenshotOf = (table) => {
  table.start({ isLive: false });
  table.send({ type: 'picture', cut: table.fleet.cut(Infinity) });
};

test('a whole game takes three answers, and its recording replays to the same floor', () => {
  const table = begun({ miss: 'dot', hover: 'tint', sinks: 'dark', source: 'overlay' });
  expect(table.playOut(1)).toEqual([]);
  expect(table.answers).toEqual(['empty', 'treasure', 'finished']);
  const again = new Table(table.game);
  for (const [event, time] of table.events) again.send(event, time);
  expect(again.labels()).toEqual(table.truth());
  expect([isFinished(again.floor), again.floor.spent, again.floor.count]).toEqual([
    true,
    table.shots,
    'counted',
  ]);
});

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

test('it is not in step while a change has no reading', () => {
  const table = begun();
  table.shoot(11);
  table.wait(300);
  expect(table.status.report.isInStep).toBe(false);
  table.wait(1000);
  table.reply({ type: 'skip' });
  expect(table.status).toMatchObject({ question: undefined, report: { isInStep: false, unclear: [11] } });
});

test('quick shots all count, with or without clicks', () => {
  for (const source of ['window', 'overlay']) {
    const table = taught({ source });
    for (const tile of [13, 14, 38, 15, 16]) table.shoot(tile, 160);
    table.settle();
    expect([table.labels(), table.floor.spent]).toEqual([table.truth(), 7]);
  }
});

describe('sinkings that the game does not show', () => {
  test('leave the ship neither afloat nor sunk, until one press says so', () => {
    const table = taught();
    table.fire(80, 90, 81, 91);
    // Only a ship that is afloat would have to go on to 70.
    const chanceAbove = () => detailedOdds(positionOf(table.floor)).probability[70];
    expect(chanceAbove()).toBeGreaterThan(0);
    expect(chanceAbove()).toBeLessThan(1);
    expect(mayHaveSunk(table.floor)).toBe(90);
    table.play(sinkingStep(table.floor, 90));
    expect([table.labels()[80], positionOf(table.floor).callsSunk]).toEqual(['finished', true]);
  });

  test('are asked about on a screenshot, with no certainty until then', () => {
    const table = taught();
    for (const tile of [80, 90]) table.fleet.shoot(tile, 0);
    screenshotOf(table);
    expect([table.status.question.kind, positionOf(table.floor).callsSunk]).toEqual(['sunk', false]);
    table.reply({ type: 'label', label: 'finished' });
    expect([table.status.question, table.labels()[90]]).toEqual([undefined, 'finished']);
  });
});

test('once a sinking has shown, a ship that is not repainted is afloat', () => {
  const table = taught({ sinks: 'dark' });
  table.fire(80, 90, 41, 42);
  expect(table.floor.finds).toContainEqual(expect.objectContaining({ cells: [80, 90], treasure: 3 }));
  expect([mayHaveSunk(table.floor), positionOf(table.floor).callsSunk]).toEqual([undefined, true]);
});

describe('a wrong answer', () => {
  function misled() {
    const table = begun();
    table.shoot(11);
    table.wait(1500);
    table.reply({ type: 'label', label: 'treasure' });
    return table;
  }

  test.each([
    ['its own button', (table) => table.reply({ type: 'undo' })],
    ['Undo', (table) => table.undo()],
  ])('is taken back by %s, and asked again', (_, takeBack) => {
    const table = misled();
    takeBack(table);
    table.wait(1500);
    expect([table.labels()[11], table.floor.spent, table.status.question.tiles]).toEqual([1, 0, [11]]);
    table.settle();
    table.fire(13);
    expect([table.labels(), table.floor.spent, table.answers]).toEqual([table.truth(), 2, ['empty']]);
  });

  test('is the first suspect when no layout fits, and one answer mends all that it misread', () => {
    const table = misled();
    table.conflict = (floor) =>
      floor.finds.length > 2 ? floor.finds.flatMap(({ cells }) => cells) : undefined;
    for (const tile of [13, 15]) table.shoot(tile, 600);
    table.wait(1000);
    expect([table.status.question.kind, table.status.report.isInStep]).toEqual(['suspect', false]);
    table.reply({ type: 'label', label: 'empty' });
    expect([table.labels(), table.floor.spent]).toEqual([table.truth(), 3]);
  });
});

test('when the readings are confirmed and no layout fits, the treasures are in doubt', () => {
  const table = taught();
  table.conflict = () => [11, 28];
  table.settle();
  expect(table.answers.slice(2)).toEqual(['empty', 'treasure']);
  expect(table.status.report).toMatchObject({ isInStep: false, doubtsTreasures: true });
});

describe('a floor', () => {
  test('ends when the watched game deals anew', () => {
    const table = taught();
    table.fleet.deal();
    table.settle();
    expect([table.floor.number, table.labels()]).toEqual([2, table.truth()]);
  });

  test.each([true, false])('does not end unasked at the first look at another board (live: %s)', (isLive) => {
    const table = taught();
    table.fleet.deal();
    if (isLive) {
      table.start();
      table.wait(3000);
    } else screenshotOf(table);
    expect([table.status.report.status, table.floor.number, table.floor.spent]).toEqual(['otherFloor', 1, 2]);
    table.reply({ type: 'floor', isNext: true });
    expect([table.floor.number, table.labels()]).toEqual([2, table.truth()]);
  });
});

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

test('where nothing can be seen, a click spends nothing until the player says what it gave', () => {
  const table = new FleetTable({ source: 'overlay' });
  table.fleet.isBlack = true;
  table.wait(1500);
  for (const tile of [11, 12, 28]) table.shoot(tile, 600);
  expect([table.status.report.status, table.status.question, table.floor.spent]).toEqual([
    'blank',
    { kind: 'click', tiles: [11] },
    0,
  ]);
  for (const label of ['empty', 1, 'treasure']) table.reply({ type: 'label', label });
  expect([[11, 12, 28].map((tile) => table.labels()[tile]), table.floor.spent]).toEqual([
    ['empty', 1, 'treasure'],
    2,
  ]);
});

describe.each(['window', 'overlay'])('a dialog that hides the last shot, in the %s,', (source) => {
  /** Gives the one tile that is left to hit. */
  function almostWon(table) {
    for (const tile of table.fleet.ships.flat().slice(0, -1)) table.shoot(tile, 600);
    table.settle();
    return table.fleet.ships.flat().at(-1);
  }

  test('is asked about once, and then known for a win, but no other dialog is', () => {
    const table = taught({ source, dialog: true, hover: 'tint' });
    for (const [isWon, answers] of [
      [true, ['treasure']],
      [true, []],
      [false, ['empty']],
    ]) {
      const last = almostWon(table);
      table.answers = [];
      table.shoot(isWon ? last : 54, 600);
      table.fleet.isPaused = !isWon;
      table.settle();
      expect([table.labels(), table.answers]).toEqual([table.truth(), answers]);
      table.point(undefined);
      table.fleet.deal();
      table.wait(1500);
    }
  });
});

test.each(['window', 'overlay'])('a first sinking much like two hits is asked about, in the %s', (source) => {
  const table = taught({ source, sinks: 'shaded' });
  table.fire(80, 90);
  expect([table.labels(), table.answers.slice(2)]).toEqual([table.truth(), ['finished']]);
});

test('a sinking takes in its last hit, though that flashes for longer', () => {
  const table = taught({ sinks: 'dark', flash: 700 });
  table.fire(38, 48, 58);
  expect(table.labels()).toEqual(table.truth());
});

test('a highlight that was taken for a miss gives way to the hit that follows', () => {
  const table = taught({ hover: 'pale' });
  table.point(38, 2000);
  table.fire(38);
  expect([table.labels(), table.floor.spent]).toEqual([table.truth(), 3]);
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

test('nothing is asked about a resized board until a search has placed it', () => {
  const table = taught();
  table.send({ type: 'resized' });
  table.fleet.scroll = 7;
  table.trace = () => expect(table.status.question).toBeUndefined();
  table.wait(5000);
  expect([table.alignment, table.status.report.isInStep]).toEqual([table.fleet.alignment, true]);
});

test('a question outlasts a picture that freezes', () => {
  const table = begun();
  table.shoot(11);
  table.wait(1500);
  table.send({ type: 'frozen' }, table.time + 4000);
  table.reply({ type: 'label', label: 'empty' });
  expect(table.labels()[11]).toBe('empty');
});

test('on a screenshot with scenery and marks, "covered" is not spread to the marks', () => {
  const table = new FleetTable({ backdrop: 'picture', miss: 'cross', hit: 'cross' });
  for (const tile of [11, 13, 57, 28, 41]) table.fleet.shoot(tile, 0);
  screenshotOf(table);
  for (let asked = 0; table.status.question?.kind === 'unknown' && asked < 100; asked++)
    table.reply({ type: 'label', label: table.fleet.labelOf(table.status.question.tiles[0]) });
  expect(table.labels()).toEqual(table.truth());
});

test('a sinking that shows on one tile finishes the hits that must be the same ship', () => {
  const table = taught({ sinks: 'last' });
  table.fire(90, 80);
  expect(table.labels()).toEqual(table.truth());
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
