import { expect, test, vi } from 'vitest';
import { Interruption, withRetries } from '../../../services/shared/compute/retry.ts';

function interruptedBy(...kinds) {
  const attempt = vi.fn().mockResolvedValue('done');
  for (const kind of kinds) attempt.mockRejectedValueOnce(new Interruption(kind));
  return attempt;
}

test('a job outlives two deaths of its runner, and any number of deliberate stops', async () => {
  expect(await withRetries(interruptedBy('died', 'stopped', 'stopped', 'died', 'stopped'))).toBe('done');
});

test('a job that kills its runner three times is given up', async () => {
  await expect(withRetries(interruptedBy('died', 'died', 'died'))).rejects.toMatchObject({
    code: 'job-died',
  });
});

test("a job's own error is not retried", async () => {
  const attempt = vi.fn().mockRejectedValue(new Error('bad input'));
  await expect(withRetries(attempt)).rejects.toThrow('bad input');
  expect(attempt).toHaveBeenCalledOnce();
});

test('a cancelled job fails at once, though its work goes on', async () => {
  const job = new AbortController();
  const result = withRetries(() => new Promise(() => {}), job.signal);
  job.abort();
  await expect(result).rejects.toMatchObject({ name: 'AbortError' });
});
