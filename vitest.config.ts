import { defineConfig } from 'vitest/config';

// Vitest would leave one of two cores idle.
const ON_EVERY_CORE = { maxWorkers: '100%' };

const IN_A_BROWSER = {
  testTimeout: 180_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
  maxWorkers: 2,
};

/** Too slow for every `npm test`: installs, other browsers, the web page, a desktop, crashes, access and photos. */
const RELEASE_TESTS = 'tests/**/*.release.test.ts';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**', RELEASE_TESTS],
          testTimeout: 120_000,
          ...ON_EVERY_CORE,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          exclude: [RELEASE_TESTS],
          ...IN_A_BROWSER,
          sequence: { groupOrder: 1 },
        },
      },
      { test: { name: 'release', include: [RELEASE_TESTS], ...IN_A_BROWSER, sequence: { groupOrder: 2 } } },
      {
        // Main flows once more, against the web page: on a phone, by touch, and offline.
        test: {
          name: 'phone',
          include: [
            'tests/browser/board/skills.release.test.ts',
            'tests/browser/cards/printing.release.test.ts',
          ],
          env: { DIGSPOT_TEST_TARGET: 'phone' },
          ...IN_A_BROWSER,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
