import { describe, expect, test } from 'vitest';
import { isFinished } from '../../../../engine/board/game/finds.ts';
import { positionOf } from '../../../../engine/board/game/floor.ts';
import { detailedOdds } from '../../../../engine/board/odds/detailed-odds.ts';
import { mayHaveSunk, sinkingStep } from '../../../../engine/board/watching/sinkings.ts';
import { begun, FleetTable, Table, taught } from './table.ts';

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
