import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createAdviceModel } from '../../../components/board/play/advice/advice-model.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { squares } from '../../engine/board/odds/positions.ts';

const position = squares(4, 1, [[2, 1, 1]]);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function adviceWith(costs, optimal = false) {
  const expectedShovels = Math.min(...costs);
  return {
    cell: costs.indexOf(expectedShovels),
    expectedShovels,
    costs,
    optimal,
    chance: [0.3, 0.6, 0.6, 0.3],
    bySkills: false,
    prospect: optimal ? 'nothing' : 'proof',
  };
}

/** A job that answers only when the test says so, even after it was cancelled. */
function heldJob() {
  const calls = [];
  const job = (_, { signal }) => new Promise((resolve, reject) => calls.push({ signal, resolve, reject }));
  const settle =
    (how) =>
    (value, at = -1) => {
      calls.at(at)[how](value);
      return vi.advanceTimersByTimeAsync(0);
    };
  return Object.assign(job, { calls, answer: settle('resolve'), fail: settle('reject') });
}

function setUp() {
  const question = signal({ position, skills: [], revision: 0 });
  const [quick, full] = [heldJob(), heldJob()];
  const move = () => {
    question.value = { ...question.value, revision: question.value.revision + 1 };
  };
  return { model: createAdviceModel(question, { quick, full }), question, quick, full, move };
}

test('shows the estimate at once, and then the proof', async () => {
  const { model, quick, full } = setUp();
  expect(model.state.value.status).toBe('waiting');
  await quick.answer(adviceWith([4, 3, 3.5, 4]));
  expect(model.advice.value).toMatchObject({ cell: 1, optimal: false, isProving: true });
  await full.answer(adviceWith([3.25, 3, 2.5, 3.5], true));
  await vi.runAllTimersAsync();
  expect(model.advice.value).toMatchObject({
    cell: 2,
    expectedShovels: 2.5,
    optimal: true,
    isProving: false,
  });
});

test('a move cancels stale work, whose late answers are never shown', async () => {
  const { model, quick, full, move } = setUp();
  await quick.answer(adviceWith([4, 3, 3.5, 4]));
  move();
  expect(full.calls[0].signal.aborted).toBe(true);
  expect(model.advice.value).toBeUndefined();
  move();
  expect(quick.calls.map(({ signal }) => signal.aborted)).toEqual([true, true, false]);
  await full.answer(adviceWith([1, 2, 2, 2], true));
  await quick.answer(adviceWith([1, 2, 2, 2]), 1);
  await vi.runAllTimersAsync();
  expect(model.state.value).toMatchObject({ status: 'waiting', last: { cell: 1 } });
  expect(full.calls).toHaveLength(1);
});

test('does not jump to an equally good tile, at the proof or at the next move', async () => {
  const { model, quick, full, move } = setUp();
  await quick.answer(adviceWith([4, 3.5, 3, 4]));
  await full.answer(adviceWith([4, 3, 3 + 1e-12, 4], true));
  expect(model.advice.value).toMatchObject({ cell: 2, optimal: true });
  move();
  await quick.answer(adviceWith([2, 2, 2, 3], true));
  expect(model.advice.value.cell).toBe(2);
});

test('after a proof, shows an estimate only if the next proof is slow', async () => {
  const { model, quick, full, move } = setUp();
  await quick.answer(adviceWith([4, 3, 3.5, 4], true));
  move();
  await quick.answer(adviceWith([2, 3, 3, 3]));
  expect(model.advice.value).toBeUndefined();
  await vi.advanceTimersByTimeAsync(100);
  expect(model.advice.value).toMatchObject({ cell: 0, isProving: true });
  expect(full.calls).toHaveLength(1);
});

test('seeks no proof where none is worth it', async () => {
  const { model, quick, full } = setUp();
  await quick.answer({ ...adviceWith([4, 3, 3.5, 4]), prospect: 'nothing' });
  expect(model.advice.value).toMatchObject({ optimal: false, isProving: false });
  expect(full.calls).toEqual([]);
});

test('after a move has cut the weighing of more tiles short, the next waits for a pause', async () => {
  const { model, quick, full, move } = setUp();
  const estimate = { ...adviceWith([4, 3, 3.5, 4]), prospect: 'moreTiles' };
  await quick.answer(estimate);
  move();
  await full.fail(new Error('cancelled'));
  for (const _ of [1, 2]) {
    await quick.answer(estimate);
    await vi.advanceTimersByTimeAsync(2000);
    expect(model.advice.value).toMatchObject({ cell: 1, isProving: false });
    move();
  }
  await quick.answer(estimate);
  expect(full.calls).toHaveLength(1);
  await vi.runAllTimersAsync();
  await full.answer(adviceWith([4, 3, 2.5, 4]));
  expect(model.advice.value.cell).toBe(2);
  move();
  await quick.answer(estimate);
  expect(full.calls).toHaveLength(3);
});

test('keeps the estimate when the proof fails, and names the fault when the estimate does', async () => {
  const { model, quick, full, move } = setUp();
  await quick.answer(adviceWith([4, 3, 3.5, 4]));
  await full.fail(new Error('out of memory'));
  expect(model.advice.value).toMatchObject({ cell: 1, optimal: false, isProving: false });
  move();
  await quick.fail(new DigspotError('undecided', 'no layout turned up'));
  expect(model.state.value).toMatchObject({ status: 'failed', fault: { code: 'undecided' } });
});

test('stops working when there is no question, or when it is disposed of', () => {
  const { model, question, quick } = setUp();
  question.value = null;
  expect(model.state.value.status).toBe('none');
  question.value = { position, skills: [], revision: 1 };
  model.dispose();
  expect(quick.calls.map(({ signal }) => signal.aborted)).toEqual([true, true]);
});
