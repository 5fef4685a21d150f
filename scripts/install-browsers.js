// @ts-check
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { CHROMIUM, FIREFOX, findBrowser } from './launcher/find-browser.js';
import { ROOT, run } from './run.js';

/** The tests print Japanese words and emoji with the system's fonts. */
const FONTS = { 'fonts-noto-cjk': ':lang=ja', 'fonts-noto-color-emoji': ':charset=1f600:color=true' };
/** Watching a window is tested on a display of its own. By package, a program that it brings. */
const DESKTOP = { xvfb: 'Xvfb', xauth: 'xauth', openbox: 'openbox', xdotool: 'xdotool' };

/**
 * Finds or gets Chromium and Firefox, and names them in the environment for the tests.
 * @returns {Promise<void>}
 */
export async function installBrowsers() {
  if (process.getuid?.() === 0 && !spawnSync('apt-get', ['--version']).error) installFromApt();
  process.env[CHROMIUM.setting] = findBrowser(CHROMIUM) ?? (await download('CHROME'));
  process.env[FIREFOX.setting] = findBrowser(FIREFOX) ?? (await download('FIREFOX'));
}

/** @returns {void} */
function installFromApt() {
  const missing = [
    ...(findBrowser(CHROMIUM) ? [] : ['chromium']),
    ...(findBrowser(FIREFOX) ? [] : ['firefox-esr']),
    ...Object.entries(DESKTOP).flatMap(([name, program]) =>
      spawnSync('which', [program]).status === 0 ? [] : name,
    ),
    ...Object.entries(FONTS).flatMap(([name, pattern]) =>
      spawnSync('fc-list', [pattern]).stdout?.length ? [] : name,
    ),
  ];
  if (missing.length === 0) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', 'fontconfig', ...missing], { env });
}

/**
 * @param {'CHROME' | 'FIREFOX'} name
 * @returns {Promise<string>} The program's path.
 */
async function download(name) {
  const { Browser, detectBrowserPlatform, install, resolveBuildId } = await import('@puppeteer/browsers');
  const browser = Browser[name];
  try {
    const platform = detectBrowserPlatform();
    if (!platform) throw new Error('there is no build for this system');
    const buildId = await resolveBuildId(browser, platform, 'stable');
    const cacheDir = join(ROOT, 'node_modules', '.cache', 'browsers');
    return (await install({ browser, buildId, cacheDir, downloadProgressCallback: 'default' }))
      .executablePath;
  } catch (cause) {
    const { setting } = name === 'CHROME' ? CHROMIUM : FIREFOX;
    throw new Error(`The tests need ${browser}, and its download failed. Install it, or set ${setting}.`, {
      cause,
    });
  }
}
