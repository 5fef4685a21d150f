import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Asks for a window in a browser that refuses with `message` after `delay` ms. */
async function refused(message, delay) {
  vi.useFakeTimers({ toFake: ['Date'] });
  async function getDisplayMedia() {
    vi.advanceTimersByTime(delay);
    throw new DOMException(message, 'NotAllowedError');
  }
  vi.stubGlobal('navigator', { mediaDevices: { getDisplayMedia } });
  const { shareWindow } = await import('../../../services/board/reading/shared-window.ts');
  return shareWindow();
}

test('closing the picker is no fault', async () => {
  expect(await refused('Permission denied', 1500)).toBeUndefined();
});

test.each([
  ['an administrator', 'Permission denied', 20],
  ['the system', 'Permission denied by system', 1500],
  ['a page’s policy', 'Access to the feature "display-capture" is disallowed by permissions policy.', 1500],
])('a capture that %s forbids says so', async (_, message, delay) => {
  await expect(refused(message, delay)).rejects.toMatchObject({ code: 'sharing-refused' });
});
