import { expect, test } from 'vitest';
import { nextFloor, openGameLog, play } from '../../../../engine/board/game/game-log.ts';
import { historyOf } from '../../../../engine/board/game/history.ts';
import { dealPractice, playOut } from '../../../../engine/board/game/practice.ts';
import { firedStep, freeQuestionsOf, questionOf } from '../../../../engine/board/game/question.ts';
import { after, hit, logAfter, skills, stateOf } from './support.ts';

const both = skills('normalFree', 'emptyFree');

test.each([0, 1])('with two skills that make it free, a shovel comes back once, by skill %i', (slot) => {
  const log = logAfter([{ type: 'stock', shovels: 9 }, hit(0), both, hit(3)]);
  const questions = freeQuestionsOf(stateOf(log));
  expect(questions.map(({ dig }) => dig)).toEqual([1, 1]);
  const state = stateOf(play(log, firedStep(questions[slot], [])));
  expect([questionOf(state), state.spent, state.stock]).toEqual([undefined, 1, 8]);
});

test('practice refunds a shovel once when both skills fire', () => {
  const start = after([]);
  const steps = Array.from({ length: 60 }, (_, seed) => {
    const { game, floor } = openGameLog('practice', start.game, dealPractice(start, both.skills, seed));
    return playOut(game, floor, [hit(0)]);
  });
  const twice = steps.filter((step) => step.filter(({ fired }) => fired).length === 2);
  expect(new Set(twice.map((step) => step.filter(({ type }) => type === 'refund').length))).toEqual(
    new Set([1]),
  );
});

test('History lists a floor whose shovels were all free, and not one that was only passed', () => {
  const log = nextFloor(nextFloor(logAfter([hit(0), { type: 'refund' }])));
  expect(historyOf(log)).toMatchObject([{ number: 1, spent: 0 }]);
});
