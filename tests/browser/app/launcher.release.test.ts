import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { EXTENSION_ID } from '../../../scripts/launcher/profile.js';
import { until } from '../support/extension.ts';
import { removeFolder, temporaryFolder } from '../support/folders.ts';
import { withLaunchedPanel } from '../support/launcher.ts';

const folder = temporaryFolder('digspot-launcher-');
afterAll(() => removeFolder(folder));

/** Installs the launcher in `place`, with a build whose background answers with `name`. */
function install(place, name) {
  const root = join(folder, place);
  rmSync(root, { recursive: true, force: true });
  for (const path of ['scripts/launcher', '.output/chrome-mv3', 'package.json'])
    cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  const answer = `;chrome.runtime.onMessage.addListener((ask, _, reply) => { if (ask === 'build?') reply('${name}'); });`;
  appendFileSync(join(root, '.output/chrome-mv3/background.js'), answer);
  return join(root, 'scripts/launcher/digspot.js');
}

const buildBehind = (panel) => panel.evaluate(() => chrome.runtime.sendMessage('build?'));

test('an update reaches the background, and allowing file access or Incognito disables nothing', async () => {
  const profile = join(folder, 'profile');
  await withLaunchedPanel(install('package', 'first'), profile, async (panel) => {
    expect(await buildBehind(panel)).toBe('first');
    await panel.evaluate(() => chrome.storage.local.set({ kept: 1 }));
  });
  await withLaunchedPanel(install('package', 'second'), profile, async (panel) => {
    expect(await buildBehind(panel)).toBe('second');
    const settings = await panel.context().newPage();
    await settings.goto('chrome://extensions');
    const info = () => settings.evaluate((id) => chrome.developerPrivate.getExtensionInfo(id), EXTENSION_ID);
    const { fileAccess } = await info();
    const change = { extensionId: EXTENSION_ID, fileAccess: !fileAccess.isActive, incognitoAccess: true };
    await settings.evaluate((update) => chrome.developerPrivate.updateExtensionConfiguration(update), change);
    await until('the reload', () => panel.isClosed());
    await expect.poll(async () => (await info().catch(() => undefined))?.state).toBe('ENABLED');
    // As a profile is left by a launcher that does not turn Developer mode on.
    await settings.evaluate(() =>
      chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: false }),
    );
  });
  rmSync(join(folder, 'package'), { recursive: true });
  await withLaunchedPanel(install('moved', 'third'), profile, async (panel) => {
    expect(await buildBehind(panel)).toBe('third');
    expect(await panel.evaluate(() => chrome.storage.local.get('kept'))).toEqual({ kept: 1 });
  });
});

test('a Snap gets its profile and a copy of the build in a folder that it may use', () => {
  const [home, browser] = [join(folder, 'home'), join(folder, 'snap/bin/chromium')];
  mkdirSync(join(folder, 'snap/bin'), { recursive: true });
  writeFileSync(browser, '#!/bin/sh\necho "$@" >&2\nexit 1\n', { mode: 0o755 });
  const env = { ...process.env, HOME: home, DIGSPOT_BROWSER: browser, DIGSPOT_PROFILE: '' };
  const { stderr } = spawnSync(install('snapped', 'snap'), ['--headless'], { env, encoding: 'utf8' });
  const profile = join(home, 'snap/chromium/common/digspot');
  expect(stderr).toContain(`--user-data-dir=${profile}`);
  expect(readFileSync(join(profile, 'Digspot/background.js'), 'utf8')).toContain("reply('snap')");
});
