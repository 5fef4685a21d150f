import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { sharedAnswer } from '../../../services/board/shared-answer.ts';

function setUp() {
  const job = vi.fn(({ tile }, { signal }) => sleep(0, 2 * tile, { signal }));
  const ask = sharedAnswer(job);
  const view = (tile) => {
    const asking = new AbortController();
    return { answer: ask({ tile }, { signal: asking.signal }).catch(() => 'cancelled'), asking };
  };
  return { job, view };
}

test('two views that ask the same share one run, and another question gets its own', async () => {
  const { job, view } = setUp();
  expect(await Promise.all([1, 1, 2].map((tile) => view(tile).answer))).toEqual([2, 2, 4]);
  expect(job).toHaveBeenCalledTimes(2);
});

test.each([0, 1])('when view %i cancels, the other still gets its answer', async (leaving) => {
  const { view } = setUp();
  const views = [view(1), view(1)];
  views[leaving].asking.abort();
  expect(await Promise.all(views.map(({ answer }) => answer))).toEqual([2, 2].with(leaving, 'cancelled'));
});
