import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { until } from './extension.ts';

const FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--remote-debugging-port=0',
  'about:blank',
];

/** Runs a `digspot` command on `profile`, and gives `use` the side panel that it opens. */
export async function withLaunchedPanel(command, profile, use) {
  const env = { ...process.env, DIGSPOT_PROFILE: profile };
  const launcher = spawn(command, FLAGS, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(launcher, 'exit');
  try {
    const [said] = await Promise.race([once(launcher.stdout, 'data'), exited]);
    if (!String(said).startsWith('Digspot is open')) throw new Error(`The launcher failed: ${said}`);
    const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
    const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts();
    await use(
      await until('the side panel', () =>
        context.pages().find((page) => page.url().endsWith('/sidepanel.html')),
      ),
    );
  } finally {
    launcher.kill();
    await exited;
  }
}
