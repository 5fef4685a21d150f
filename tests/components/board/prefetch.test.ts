import { expect, test, vi } from 'vitest';
import { withPrefetch } from '../../../components/board/play/model/prefetch.ts';

test('prefetched work is done once, and answers only its own question', async () => {
  const double = vi.fn(async (number) => 2 * number);
  const { job, prefetch } = withPrefetch(double);
  prefetch(1);
  prefetch(2);
  expect([await job(2, {}), await job(3, {})]).toEqual([4, 6]);
  expect(double.mock.calls.map(([number, { signal }]) => [number, signal?.aborted])).toEqual([
    [1, true],
    [2, false],
    [3, undefined],
  ]);
});

test('a guess that failed is asked again', async () => {
  const { job, prefetch } = withPrefetch(
    vi.fn().mockRejectedValueOnce(new Error('died')).mockResolvedValue('odds'),
  );
  prefetch(1);
  expect(await job(1, {})).toBe('odds');
});
