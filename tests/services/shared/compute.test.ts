// A pool, with runners at the far end of real ports.
import { afterEach, expect, test, vi } from 'vitest';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { createPool } from '../../../services/shared/compute/pool.ts';
import { endpointOf } from '../../../services/shared/compute/port.ts';
import { serveJobs } from '../../../services/shared/compute/remote-jobs.ts';

afterEach(() => vi.useRealTimers());

function portPair() {
  const ends = [0, 1].map(() => ({ message: () => {}, close: () => {} }));
  return ends.map((here, at) => ({
    post: (text) => queueMicrotask(() => ends[1 - at].message(text)),
    close: () => ends[1 - at].close(),
    onMessage: (message) => Object.assign(here, { message }),
    onClose: (close) => Object.assign(here, { close }),
  }));
}

/** `job` gets its input, its control, and its runner. */
function poolOf(job, rules?) {
  const runners = [];
  const pool = createPool(() => {
    const [near, far] = portPair().map((port) => endpointOf(Promise.resolve(port)));
    const runner = { number: runners.length, die: far.close, isEnded: false };
    runners.push(runner);
    serveJobs(far, async ({ input }, control) => job(input, control, runner));
    const end = () => Object.assign(runner, { isEnded: true });
    return { endpoint: near, ready: Promise.resolve(), died: near.closed, end };
  }, rules);
  return { runners, run: (input?, control = {}) => pool({ lane: 'any', name: 'any', input }, control) };
}

const forever = () => new Promise(() => {});

test('bytes cross unchanged, and every report comes before the result', async () => {
  const { run } = poolOf((input, { report }) => {
    for (const byte of input.bytes) report(byte);
    return input;
  });
  const input = { bytes: Uint8Array.of(0, 255, 7), name: '宝' };
  const reports = [];
  expect(await run(input, { report: (byte) => reports.push(byte) })).toEqual(input);
  expect(reports).toEqual([0, 255, 7]);
});

test('a job outlives two deaths of its runner, and is given up at the third', async () => {
  const dying = (deaths) =>
    poolOf((_input, _control, { number, die }) => (number < deaths ? (die() ?? forever()) : 'done'));
  expect(await dying(2).run()).toBe('done');
  await expect(dying(3).run()).rejects.toMatchObject({ code: 'job-died' });
});

test("a job's own error keeps its code, and is not tried again", async () => {
  const job = vi.fn().mockRejectedValue(new DigspotError('no-room', 'too small', { card: 2 }));
  await expect(poolOf(job).run()).rejects.toMatchObject({ code: 'no-room', details: { card: 2 } });
  expect(job).toHaveBeenCalledOnce();
});

test('a cancellation fails the job at once and reaches its work', async () => {
  const signals = [];
  const { run } = poolOf((_input, { signal }) => signals.push(signal) && forever());
  const job = new AbortController();
  const result = run(null, { signal: job.signal });
  await vi.waitUntil(() => signals[0]);
  job.abort();
  await expect(result).rejects.toMatchObject({ name: 'AbortError' });
  await vi.waitUntil(() => signals[0].aborted);
});

test('a runner that ignores a cancellation is replaced, as often as it takes, and its other jobs run again', async () => {
  vi.useFakeTimers();
  const { run, runners } = poolOf((_input, _control, { number }) => (number < 4 ? forever() : 'done'));
  const bystander = run();
  for (let stops = 0; stops < 4; stops++) {
    const job = new AbortController();
    run(null, { signal: job.signal }).catch(() => {});
    job.abort();
    await vi.advanceTimersByTimeAsync(2000);
  }
  expect(await bystander).toBe('done');
  expect(runners.map(({ isEnded }) => isEnded)).toEqual([true, true, true, true, false]);
});

test('jobs spread over as many runners as are allowed, and one at a time needs only one', async () => {
  const { run } = poolOf((_input, _control, { number }) => number, { size: 2 });
  expect([await run(), await run()]).toEqual([0, 0]);
  expect(await Promise.all([run(), run(), run(), run()])).toEqual([0, 1, 0, 1]);
});

test('an idle runner ends in time, and at once after a failure', async () => {
  vi.useFakeTimers();
  const { run, runners } = poolOf((fails) => (fails ? Promise.reject(new Error('offline')) : 'done'), {
    idleMs: 3000,
  });
  await run(false);
  await vi.advanceTimersByTimeAsync(2900);
  expect(runners[0].isEnded).toBe(false);
  await vi.advanceTimersByTimeAsync(200);
  expect(runners[0].isEnded).toBe(true);
  await expect(run(true)).rejects.toThrow('offline');
  await vi.advanceTimersByTimeAsync(1);
  expect(runners[1].isEnded).toBe(true);
});
