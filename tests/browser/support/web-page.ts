// The built web page in a real Chromium that poses as a phone. It answers to the same calls as the extension,
// so that the extension's tests can run against it.
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { CHROMIUM, findBrowser } from '../../../scripts/launcher/find-browser.js';
import { serve } from '../../../scripts/launcher/serve.js';
import { until } from './extension.ts';
import { removeFolder, temporaryFolder } from './folders.ts';

const BUILD = fileURLToPath(new URL('../../../.output/web', import.meta.url));
const SUB_PATH = 'games/dig spot/';
const LONG_PRESS_MS = 800;

const PHONE = {
  isMobile: true,
  hasTouch: true,
  viewport: { width: 360, height: 720 },
  userAgent:
    'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36',
};

/** Serves a copy of the build from a sub-path. */
export async function hostWebPage() {
  const folder = temporaryFolder('digspot-web-');
  const files = join(folder, 'site', SUB_PATH);
  cpSync(BUILD, files, { recursive: true });
  let server = await serve(join(folder, 'site'), { port: 0 });
  const address = new URL(SUB_PATH, server.url);
  return {
    folder,
    files,
    address: address.href,
    goOffline: () => server.close(),
    async goOnline() {
      server = await serve(join(folder, 'site'), { port: Number(address.port) });
    },
    close() {
      server.close();
      return removeFolder(folder);
    },
  };
}

export async function launchWebPage({ isPhone = true, ...options } = {}) {
  const web = new WebPage(await hostWebPage(), { ...(isPhone && PHONE), ...options });
  await web.start();
  return web;
}

/** Runs in the page. How many files the offline copy has of each part. */
async function keptParts() {
  const names = await caches.keys();
  const sizes = await Promise.all(names.map(async (name) => (await (await caches.open(name)).keys()).length));
  return (
    navigator.serviceWorker.controller &&
    Object.fromEntries(names.map((name, at) => [name.split(' ').at(-1), sizes[at]]))
  );
}

/** The parts of a build, as its service worker lists them. */
export function partsOf(files) {
  const [, parts] = readFileSync(join(files, 'service-worker.js'), 'utf8').match(/\bparts:(\{.*?\})/s);
  return new Function(`return ${parts}`)();
}

export function untilKept(page, host, part) {
  const { length } = partsOf(host.files)[part];
  return until(
    `the offline copy of ${part}`,
    async () => (await page.evaluate(keptParts))?.[part] === length,
  );
}

class WebPage {
  /** Uncaught errors, breaches of the content security policy, and requests beyond the page's own files. */
  faults = [];
  #downloads = [];

  constructor(host, options) {
    this.host = host;
    this.folder = host.folder;
    this.options = options;
  }

  async start() {
    const { args = [], ...options } = this.options;
    mkdirSync(join(this.folder, 'profile'), { recursive: true });
    this.context = await chromium.launchPersistentContext(join(this.folder, 'profile'), {
      executablePath: findBrowser(CHROMIUM),
      args: ['--disable-gpu', ...args],
      ...options,
    });
    this.context.setDefaultTimeout(60_000);
    this.context.on('weberror', (error) => this.faults.push(error.error().stack));
    this.context.on(
      'console',
      (line) => /Content Security Policy/.test(line.text()) && this.faults.push(line.text()),
    );
    this.context.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(this.host.address))
        this.faults.push(request.url());
    });
    this.context.on('page', (page) => page.on('download', (download) => this.#downloads.push(download)));
  }

  async openPanel({ tab = 'board', width = 360, height = 720, ...media } = {}) {
    const page = await this.context.newPage();
    await page.setViewportSize({ width, height });
    await page.emulateMedia(media);
    await page.goto(`${this.host.address}#${tab}`);
    await page.getByRole('tabpanel').waitFor();
    return page;
  }

  async download(pattern = /./) {
    const isWanted = (download) => pattern.test(download.suggestedFilename());
    const download = await until(`a download like ${pattern}`, () => this.#downloads.find(isWanted));
    this.#downloads = this.#downloads.filter((other) => other !== download);
    const [name, path] = [download.suggestedFilename(), join(this.folder, download.suggestedFilename())];
    await download.saveAs(path);
    return { name, path, bytes: new Uint8Array(readFileSync(path)) };
  }

  async restart() {
    await this.context.close();
    await this.start();
  }

  async close() {
    await this.context.close();
    await this.host.close();
    if (this.faults.length > 0) throw new Error(this.faults.join('\n'));
  }
}

/** Holds a finger on the first point, and moves it through the others. */
export async function touch(page, points, holdMs = 0) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', points[0]);
  await page.waitForTimeout(holdMs);
  for (const point of points.slice(1)) await send('touchMove', point);
  await send('touchEnd');
  await cdp.detach();
}

export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** From now on in this test file, a click is a tap, and a right click a long press. */
export function clickByTouch(page) {
  Object.getPrototypeOf(page.locator('body')).click = async function ({ button, ...options } = {}) {
    if (button === 'right') await touch(this.page(), [await centreOf(this)], LONG_PRESS_MS);
    else await this.tap(options);
  };
}
