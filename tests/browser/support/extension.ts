// The built extension in a real Chromium, for tests and benchmarks.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { CHROMIUM, findBrowser } from '../../../scripts/launcher/find-browser.js';
import { removeFolder, temporaryFolder } from './folders.ts';
import { requestsIn } from './network.ts';

// Makes the real side panel, popup and offscreen document appear among the pages.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';

const BUILD = fileURLToPath(new URL('../../../.output/chrome-mv3', import.meta.url));
const PATIENCE_MS = 60_000;

/** Waits for `find` to give something. */
export async function until(what, find) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/**
 * Starts Chromium on a fresh profile. `limitedStorage` drops the `unlimitedStorage` permission, so that a test
 * can fill the quota. `args` go to Chromium, and other options to Playwright's context.
 */
export async function launch({
  limitedStorage = false,
  editManifest = (manifest) => manifest,
  ...options
} = {}) {
  const folder = temporaryFolder('digspot-test-');
  const build = join(folder, 'extension');
  cpSync(BUILD, build, { recursive: true });
  const manifest = editManifest(JSON.parse(readFileSync(join(build, 'manifest.json'), 'utf8')));
  if (limitedStorage)
    manifest.permissions = manifest.permissions.filter((name) => name !== 'unlimitedStorage');
  writeFileSync(join(build, 'manifest.json'), JSON.stringify(manifest));
  const extension = new Extension(folder, options);
  await extension.start();
  return extension;
}

class Extension {
  /** Uncaught errors in the extension's pages. */
  errors = [];
  requests = [];
  #taken = new Set();

  constructor(folder, options) {
    this.folder = folder;
    this.options = options;
    this.downloads = join(folder, 'downloads');
    this.netLog = join(folder, 'net-log.json');
  }

  async start() {
    const { args = [], ...options } = this.options;
    const profile = join(this.folder, 'profile');
    mkdirSync(join(profile, 'Default'), { recursive: true });
    mkdirSync(this.downloads, { recursive: true });
    const preferences = { download: { default_directory: this.downloads, prompt_for_download: false } };
    writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
    this.context = await chromium.launchPersistentContext(profile, {
      executablePath: findBrowser(CHROMIUM),
      viewport: null,
      ignoreDefaultArgs: ['--disable-extensions'],
      args: [
        `--log-net-log=${this.netLog}`,
        '--enable-unsafe-extension-debugging',
        '--window-size=1280,900',
        '--disable-gpu',
        '--disable-quic',
        ...args,
      ],
      ...options,
    });
    this.context.setDefaultTimeout(PATIENCE_MS);
    this.context.on('weberror', (error) => {
      if (error.page()?.url().startsWith('chrome-extension:')) this.errors.push(error.error().stack);
    });
    this.cdp = await this.context.browser().newBrowserCDPSession();
    // Playwright would rename downloads, and so hide a wrong file name.
    await this.cdp.send('Browser.setDownloadBehavior', { behavior: 'default' });
    await this.#install();
  }

  async #install(formerWorker?) {
    this.id = (await this.cdp.send('Extensions.loadUnpacked', { path: join(this.folder, 'extension') })).id;
    await until('a new background worker', async () => (await this.background()) !== formerWorker);
  }

  url(path) {
    return `chrome-extension://${this.id}/${path}`;
  }

  background() {
    return until('the background worker', () => this.context.serviceWorkers().at(-1));
  }

  /** Waits for the browser to open one of the extension's pages, such as `offscreen.html`. */
  async page(path, except = []) {
    const page = await until(path, () =>
      this.context.pages().find((page) => page.url() === this.url(path) && !except.includes(page)),
    );
    await page.waitForLoadState();
    return page;
  }

  /** Clicks the toolbar icon over the tab `over`, which opens the real popup and grants activeTab. */
  async openPopup(over = this.context.pages()[0]) {
    await over.bringToFront();
    const { targetInfos } = await this.cdp.send('Target.getTargets', { filter: [{ type: 'tab' }] });
    const { targetId } = targetInfos.find(({ url }) => url === over.url());
    const earlier = this.context.pages();
    await this.cdp.send('Extensions.triggerAction', { id: this.id, targetId });
    const popup = await this.page('popup.html', earlier);
    await popup.getByRole('main').waitFor();
    return popup;
  }

  /** Opens the real side panel, by the real popup's "Open board". */
  async openSidePanel(over?) {
    const earlier = this.context.pages();
    const popup = await this.openPopup(over);
    await clickThatCloses(popup.getByRole('button').first());
    return this.page('sidepanel.html', earlier);
  }

  /** Opens the panel's page in a tab, where its size and colours can be chosen. */
  async openPanel({ tab = 'board', width = 360, height = 720, ...media } = {}) {
    const page = await this.context.newPage();
    await page.setViewportSize({ width, height });
    await page.emulateMedia(media);
    await page.goto(this.url(`sidepanel.html#${tab}`));
    await page.getByRole('tabpanel').waitFor();
    return page;
  }

  /** Waits for a saved file that no earlier call has given, under the name that the user would see. */
  async download(pattern = /./) {
    // Chromium makes an empty file first.
    const isFilled = (name) => statSync(join(this.downloads, name), { throwIfNoEntry: false })?.size > 0;
    const isNew = (name) =>
      pattern.test(name) && !/^\.|\.crdownload$/.test(name) && !this.#taken.has(name) && isFilled(name);
    const name = await until(`a download like ${pattern}`, () => readdirSync(this.downloads).find(isNew));
    this.#taken.add(name);
    const path = join(this.downloads, name);
    return { name, path, bytes: new Uint8Array(readFileSync(path)) };
  }

  /** Closes every page and installs the extension anew, which erases all that it stored. */
  async reset() {
    const [earlier, worker] = [this.context.pages(), await this.background()];
    await this.context.newPage();
    await this.cdp.send('Extensions.uninstall', { id: this.id });
    await Promise.all(earlier.map((page) => page.close()));
    await this.#install(worker);
    for (const name of readdirSync(this.downloads)) rmSync(join(this.downloads, name));
    this.#taken.clear();
  }

  async restart() {
    await this.#stop();
    await this.start();
  }

  /** Ends the browser with no chance to tidy up, and starts it again. */
  async killAndRestart() {
    const { processInfo } = await this.cdp.send('SystemInfo.getProcessInfo');
    const closed = this.context.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    await closed;
    await this.restart();
  }

  /** Fails if the extension made a network request, or left an error uncaught. */
  async close() {
    await this.#stop();
    await removeFolder(this.folder);
    if (this.requests.length > 0) throw new Error(`Network requests: ${this.requests.join(', ')}`);
    if (this.errors.length > 0) throw new Error(`Uncaught errors:\n${this.errors.join('\n')}`);
  }

  async #stop() {
    await this.context.close();
    this.requests.push(...requestsIn(this.netLog));
  }
}

/** Clicks a button whose page may close before the click is confirmed. */
export async function clickThatCloses(button) {
  await button.waitFor();
  await button.click().catch((error) => {
    if (!/closed/.test(error.message)) throw error;
  });
}
