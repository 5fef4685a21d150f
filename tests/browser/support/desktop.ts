// A virtual screen with a window manager, for tests of what happens between windows.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { CHROMIUM, findBrowser } from '../../../scripts/launcher/find-browser.js';
import { steer } from '../../game/open-game.ts';
import { serveGame } from '../../game/server.ts';
import { launch, until } from './extension.ts';

const TITLE = 'Test game';
/** Playwright would keep a hidden page's timers at full speed. */
const UNTHROTTLED = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

/** Starts Xvfb and openbox. Programs that are given `env` open their windows there. */
export async function openDesktop() {
  // Without -noreset it restarts whenever its last client leaves, and drops the next one that is connecting.
  const screen = spawn(
    'Xvfb',
    ['-noreset', '-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const [display] = await once(screen.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}` };
  const manager = spawn('openbox', { env, stdio: 'ignore' });
  const xdotool = (...words) =>
    execFileSync('xdotool', words.map(String), { env, encoding: 'utf8', stdio: 'pipe' }).trim();
  /** Waits until xdotool has an answer. */
  const answerTo = (...words) =>
    until(`xdotool ${words.join(' ')}`, () => {
      try {
        return xdotool(...words);
      } catch {
        return undefined;
      }
    });
  await answerTo('get_num_desktops');
  return {
    env,
    xdotool,
    windowNamed: (title) => answerTo('search', '--onlyvisible', '--limit', 1, '--name', title),
    close() {
      manager.kill();
      screen.kill();
    },
  };
}

/** The test game in a program of its own, and beside it a browser whose window picker takes that window. */
export async function openClient({ size = '1100,660', ...query } = {}) {
  const [desktop, server] = await Promise.all([openDesktop(), serveGame()]);
  const { env, xdotool } = desktop;
  const address = `${server.origin}/framed?${new URLSearchParams({ as: 'canvas', ...query })}`;
  const client = await chromium.launchPersistentContext('', {
    executablePath: findBrowser(CHROMIUM),
    ...{ env, headless: false, viewport: null },
    args: [`--app=${address}`, `--window-size=${size}`, '--window-position=0,0', '--disable-gpu'],
  });
  const page = await until('the game', () => client.pages().find((each) => each.url() === address));
  const game = await steer(page);
  const gameWindow = await desktop.windowNamed(TITLE);
  const extension = await launch({
    ...{ env, headless: false },
    ignoreDefaultArgs: ['--disable-extensions', ...UNTHROTTLED],
    args: [
      `--auto-select-window-capture-source-by-title=${TITLE}`,
      '--window-size=800,900',
      '--window-position=1120,0',
    ],
  });

  return {
    extension,
    game: {
      ...game,
      /** A click of the desktop's own pointer, which stays on the tile. */
      async click(tile) {
        const { x, y } = (await game.centres())[tile];
        const [left, top] = await page.evaluate(() => [screenX, screenY + outerHeight - innerHeight]);
        xdotool('mousemove', Math.round(left + x), Math.round(top + y), 'click', 1);
      },
      /** An xdotool command, such as `windowminimize`. */
      window: (command, ...values) => xdotool(command, gameWindow, ...values),
      close: () => client.close(),
    },
    async minimiseBrowser() {
      await (await extension.background()).evaluate(async () => {
        const [{ id }] = await chrome.windows.getAll({ windowTypes: ['normal'] });
        await chrome.windows.update(id, { state: 'minimized' });
      });
    },
    env,
    async close() {
      try {
        await Promise.all([client.close(), extension.close()]);
      } finally {
        server.close();
        desktop.close();
      }
    },
  };
}
