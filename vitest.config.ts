import { defineConfig } from 'vitest/config';

const IN_A_BROWSER = {
  testTimeout: 180_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
  // On two busy cores a view can miss a deadline once.
  retry: 1,
  // Much of a browser test is waiting, so two run at once.
  maxWorkers: 2,
};

/** Too slow for every `npm test`: installs, other browsers, the web page, a desktop, crashes, access and photos. */
const RELEASE_TESTS = [
  'tests/browser/app/{faults,firefox,launcher,package,reach,storage}.test.ts',
  'tests/browser/board/{access,overlay-access,window}.test.ts',
  'tests/browser/cards/{library,print-targets,stickers,symbol-files}.test.ts',
  'tests/browser/web/*.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**'],
          testTimeout: 120_000,
          // Vitest would leave one of two cores idle.
          maxWorkers: '100%',
        },
      },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          exclude: RELEASE_TESTS,
          ...IN_A_BROWSER,
          sequence: { groupOrder: 1 },
        },
      },
      { test: { name: 'release', include: RELEASE_TESTS, ...IN_A_BROWSER, sequence: { groupOrder: 2 } } },
      {
        // The main flows once more, against the web page: on a phone, by touch, and offline.
        test: {
          name: 'phone',
          include: ['tests/browser/board/{presets,skills}.test.ts', 'tests/browser/cards/printing.test.ts'],
          env: { DIGSPOT_TEST_TARGET: 'phone' },
          ...IN_A_BROWSER,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
