import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PRESETS, STELLA_SORA } from '../../../assets/games/presets.ts';
import { outcomesAt } from '../../../components/board/play/advice/outcomes.ts';
import { BoardModel } from '../../../components/board/play/model/board-model.ts';
import { createOddsModel } from '../../../components/board/play/model/odds-model.ts';
import { positionOf } from '../../../engine/board/game/floor.ts';
import { floorsStore } from '../../../engine/board/game/floors.ts';
import { jobs as advice } from '../../../services/board/jobs/advice.ts';
import { jobs as odds } from '../../../services/board/jobs/odds.ts';
import { after, dugTiles, preset, skills, strip } from '../../engine/board/game/support.ts';
import { storeOf } from './store-of.ts';

// The jobs ask the browser how much memory they may take.
vi.stubGlobal('navigator', { userAgent: '' });

function modelOf(game = STELLA_SORA, release = () => {}) {
  const closing = new AbortController();
  onTestFinished(() => closing.abort());
  return new BoardModel({
    store: storeOf(floorsStore(game)),
    odds: { quick: odds.detailedOdds, exact: odds.detailedOdds },
    advice: { quick: advice.quick, full: advice.quick, finishChance: advice.finishChance, release },
    closed: closing.signal,
  });
}

test('a floor gets its expected shovels even if the first is spent before the advice comes', async () => {
  const { input, floor } = modelOf(strip(4, 2));
  input.press(0);
  // A middle tile finds the pair two times in three, and otherwise tells where it is: 2 + 1/3.
  await expect.poll(() => floor.log.value.floor.expected).toBeCloseTo(7 / 3);
});

test("a small board's odds come with the move, and a large board's follow it", async () => {
  const small = modelOf(strip(4, 2));
  small.input.press(0);
  expect(small.odds.current.value.probability).toEqual([0, 0.5, 1, 0.5]);

  const large = modelOf(PRESETS.find(({ id }) => id === 'battleship'));
  expect(large.odds.isWaiting.value).toBe(true);
  await expect.poll(() => large.odds.current.value?.probability.length).toBe(100);
});

test('a sample is shown until the exact count is done', async () => {
  let finishCount = (_odds) => {};
  const jobs = {
    quick: async () => ({ exact: false }),
    exact: () =>
      new Promise((resolve) => {
        finishCount = resolve;
      }),
  };
  const position = signal(positionOf(after([], preset('battleship'))));
  const { current } = createOddsModel({ position, floor: signal('') }, jobs);
  await expect.poll(() => current.value).toEqual({ exact: false });
  finishCount({ exact: true });
  await expect.poll(() => current.value).toEqual({ exact: true });
});

test('a drag while a treasure is being placed adds to that treasure', () => {
  const { input, floor } = modelOf();
  input.claim(10);
  input.drag([3, 6]);
  const state = floor.state.value;
  expect([state.finds, dugTiles(state)]).toEqual([[{ cells: [3, 6, 10], treasure: 3 }], [10]]);
});

test('the Treasure brush is put down after a drag, as after a click', () => {
  const { input } = modelOf();
  input.chooseBrush('treasure');
  input.drag([10, 3]);
  expect(input.mode.value).toEqual({ kind: 'brush', brush: 'dig' });
});

test('a finished floor asks for no tiles of a skill', () => {
  const model = modelOf(strip(4, 2));
  model.floor.play([skills('treasureFragile')]);
  model.input.drag([0, 1]);
  model.digOut();
  expect([model.outlook.value.kind, model.input.mode.value.kind]).toEqual(['finished', 'brush']);
});

test('a board that is edited smaller keeps no cursor or menu on a tile that has gone', () => {
  const { input, floor } = modelOf(strip(6, 2));
  input.use('edit', 5);
  floor.edit('strip', { game: strip(4, 2), shift: [0, 0] });
  expect([input.cursor.value, input.editing.value]).toEqual([undefined, undefined]);
});

test('the advice for one game is not left standing over another', async () => {
  const { advice, floor } = modelOf(strip(4, 2));
  await expect.poll(() => advice.state.value.status).toBe('ready');
  floor.store.dispatch({ type: 'open', game: STELLA_SORA });
  expect(advice.state.value).toEqual({ status: 'waiting' });
});

test('the lesson stays through setting up, and goes with the first finished floor', () => {
  const model = modelOf();
  model.nextFloor();
  for (const kind of [1, 1, 1]) model.signals.pick(kind);
  for (const pair of [
    [0, 2],
    [1, 4],
    [10, 17],
  ])
    model.input.drag(pair);
  model.digOut();
  expect(model.isTeaching.value).toBe(true);
  model.nextFloor();
  expect(model.isTeaching.value).toBe(false);
});

test('the expected shovels follow when the treasures are corrected afterwards', async () => {
  const { input, floor } = modelOf(strip(4, 2));
  input.press(0);
  await expect.poll(() => floor.log.value.floor.expected).toBeCloseTo(7 / 3);
  floor.play([{ type: 'treasures', treasures: strip(4, 1).treasures }]);
  await expect.poll(() => floor.log.value.floor.expected).toBeCloseTo(2.5);
  floor.send('undo');
  await expect.poll(() => floor.log.value.floor.expected).toBeCloseTo(7 / 3);
});

test('an error and a half-made pick of signals do not outlast their board', () => {
  const model = modelOf(strip(3, 2, 2));
  model.practice.deal();
  model.input.drag([0, 2]);
  expect([model.practice.fault.value.code, model.input.isDragRefused.value]).toEqual(['no-practice', true]);
  model.floor.open(STELLA_SORA);
  model.signals.pick(1);
  model.floor.edit(STELLA_SORA.id, { game: { ...STELLA_SORA, signals: undefined }, shift: [0, 0] });
  expect([model.practice.fault.value, model.input.isDragRefused.value]).toEqual([undefined, false]);
  expect(model.outlook.value.kind).toBe('open');
});

test('a board that is out of use asks for no advice, and frees what its proofs kept', async () => {
  const release = vi.fn();
  const model = modelOf(STELLA_SORA, release);
  await expect.poll(() => model.advice.advice.value?.isProving, { timeout: 30_000 }).toBe(false);
  model.setInUse(false);
  expect([model.advice.state.value.status, release.mock.calls.length]).toEqual(['none', 1]);
});

test('a tile that an earlier release offered as treasure still asks whether it is empty', () => {
  const { floor, input } = modelOf();
  const tiles = [{ tile: 10, hits: 0, fragile: false }];
  floor.play([{ type: 'reading', tiles, unsure: [], struck: [], offered: [10] }]);
  expect(input.doubted.value).toEqual([10]);
});

test('no input spends a shovel past the limit, and the last one may still turn out to be a find', () => {
  const model = modelOf({ ...strip(7, 2), reveal: 'hit', limit: 2 });
  const { input, floor, outlook } = model;
  input.use('treasure', 3);
  input.drag([0, 1]);
  input.press(4);
  input.press(6);
  input.apply({ correction: { tile: 6, is: 'empty' } });
  expect([outlook.value.kind, dugTiles(floor.state.value)]).toEqual(['lost', [3, 4]]);
  input.claim(4);
  expect(outlook.value.kind).toBe('finished');
});

test('the answer "empty" asks nothing more of its tile, and breaks a hard one', async () => {
  const durability = { hits: { normal: 2 }, chains: true };
  const model = modelOf({ ...strip(6, 2), durability });
  await expect.poll(() => model.advised.value).toBeDefined();
  const [tile, state] = [model.advised.value, model.floor.state.value];
  expect(outcomesAt(state, model.advice.advice.value)).toEqual(['dig', 'empty', 'treasure']);
  model.playAdvised('empty');
  const after = model.floor.state.value;
  expect([dugTiles(after), after.spent, model.input.doubted.value]).toEqual([[tile], 2, []]);
});
