// A virtual screen with a window manager, for tests of what happens between windows.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { until } from './extension.ts';

/** Starts Xvfb and openbox. Programs that are given `env` open their windows there. */
export async function openDesktop() {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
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
