// @ts-check
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM, FIREFOX, findBrowser } from './launcher/find-browser.js';
import { ROOT, run } from './run.js';

const CACHE = join(ROOT, 'node_modules', '.cache', 'browsers');

/** The tests print Japanese words and emoji with the system's fonts. */
const FONTS = { 'fonts-noto-cjk': ':lang=ja', 'fonts-noto-color-emoji': ':charset=1f600:color=true' };
/** Watching a window is tested on a display of its own. By package, a program that it brings. */
const DESKTOP = { xvfb: 'Xvfb', xauth: 'xauth', openbox: 'openbox', xdotool: 'xdotool' };
/** It brings a small browser of its own. */
const WEBKIT = 'libwebkit2gtk-4.1-0';

/**
 * Finds or gets Chromium, and names it in the environment for the tests.
 * @returns {Promise<void>}
 */
export async function installChromium() {
  installFromApt([
    ...(findBrowser(CHROMIUM) ? [] : ['chromium']),
    ...Object.entries(FONTS).flatMap(([name, pattern]) =>
      spawnSync('fc-list', [pattern]).stdout?.length ? [] : name,
    ),
  ]);
  process.env[CHROMIUM.setting] = findBrowser(CHROMIUM) ?? (await download('CHROME'));
}

/**
 * The same for what only the release tests need: Firefox, WebKit and a desktop.
 * @returns {Promise<void>}
 */
export async function installReleaseTools() {
  installFromApt([
    ...(findBrowser(FIREFOX) ? [] : ['firefox-esr']),
    ...(spawnSync('dpkg', ['--status', WEBKIT]).status === 0 ? [] : [WEBKIT]),
    ...Object.entries(DESKTOP).flatMap(([name, program]) =>
      spawnSync('which', [program]).status === 0 ? [] : name,
    ),
  ]);
  process.env.DIGSPOT_OLDEST_FIREFOX ??= unpackOldestFirefox() ?? '';
  process.env[FIREFOX.setting] = findBrowser(FIREFOX) ?? (await download('FIREFOX'));
}

/**
 * Does nothing for a user who cannot install with apt.
 * @param {string[]} missing
 * @returns {void}
 */
function installFromApt(missing) {
  if (process.getuid?.() !== 0 || spawnSync('apt-get', ['--version']).error) return;
  if (missing.length === 0) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', 'fontconfig', ...missing], { env });
}

/**
 * Firefox 140 is the oldest that Digspot runs in. Where apt offers it, it is unpacked beside the installed one.
 * @returns {string | undefined} The program's path.
 */
function unpackOldestFirefox() {
  const folder = join(CACHE, 'firefox-140');
  const program = join(folder, 'usr', 'lib', 'firefox-esr', 'firefox-esr');
  if (existsSync(program)) return program;
  const offered = spawnSync('apt-cache', ['madison', 'firefox-esr'], { encoding: 'utf8' }).stdout;
  const version = offered?.match(/ (140\.\S+)/)?.[1];
  if (!version) return undefined;
  mkdirSync(folder, { recursive: true });
  // A stale list of packages may name one that is gone.
  if (spawnSync('apt-get', ['download', `firefox-esr=${version}`], { cwd: folder }).status !== 0)
    return undefined;
  run('dpkg-deb', ['--extract', ...readdirSync(folder).filter((name) => name.endsWith('.deb')), '.'], {
    cwd: folder,
  });
  return program;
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
    return (await install({ browser, buildId, cacheDir: CACHE, downloadProgressCallback: 'default' }))
      .executablePath;
  } catch (cause) {
    const { setting } = name === 'CHROME' ? CHROMIUM : FIREFOX;
    throw new Error(`The tests need ${browser}, and its download failed. Install it, or set ${setting}.`, {
      cause,
    });
  }
}
