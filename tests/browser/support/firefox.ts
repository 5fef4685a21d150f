// The built extension in a real Firefox. WebDriver cannot see a popup or a sidebar, so they are reached from
// the browser's own window.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { FIREFOX, findBrowser } from '../../../scripts/launcher/find-browser.js';
import { until } from './extension.ts';
import { connectToWindow, DEVTOOLS_PREFERENCES, freePort } from './firefox-window.ts';
import { removeFolder, temporaryFolder } from './folders.ts';

const BUILD = fileURLToPath(new URL('../../../.output/firefox-mv3', import.meta.url));
const ANSWER_MS = 5000;

/** The installed Firefox and, if `npm test` could get it, the oldest that Digspot runs in. */
export const FIREFOXES = [
  ['Firefox', findBrowser(FIREFOX)],
  ['Firefox 140', process.env.DIGSPOT_OLDEST_FIREFOX],
].filter(([, program]) => program);

/** Loads Digspot as a temporary add-on. Without `userDataDir`, the profile is a new one. */
export async function launchFirefox(executablePath = findBrowser(FIREFOX), userDataDir?) {
  const downloads = temporaryFolder('digspot-firefox-');
  const port = await freePort();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    userDataDir,
    args: ['--start-debugger-server', String(port)],
    defaultViewport: null,
    timeout: 120_000,
    extraPrefsFirefox: {
      ...DEVTOOLS_PREFERENCES,
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
      'security.allow_unsafe_subscript_loads': true,
    },
  });
  const id = await browser.installExtension(BUILD);
  const evaluate = await connectToWindow(port);
  /** Runs an expression in the browser's window, where `extension` is Digspot. */
  const inWindow = (expression) =>
    evaluate(`(async (extension) => ${expression})(WebExtensionPolicy.getByID('${id}').extension)`);

  /** Runs `work(document, ...args)` as user input in the open view of that type. Gives undefined if none answers. */
  function inView(type, work, ...args) {
    const reply = `digspot-${crypto.randomUUID()}`;
    const script = `{
      const input = content?.windowUtils.setHandlingUserInput(true);
      try { sendAsyncMessage('${reply}', (${work})(content.document, ...${JSON.stringify(args)})); }
      catch { sendAsyncMessage('${reply}'); }
      finally { input?.destruct(); }
    }`;
    return inWindow(`new Promise((resolve) => {
      const manager = [...extension.views].find((view) => view.viewType === '${type}')?.xulBrowser?.messageManager;
      if (!manager) return resolve();
      // A view that is still loading, or closing, drops the script.
      setTimeout(resolve, ${ANSWER_MS});
      manager.addMessageListener('${reply}', function once({ data }) {
        manager.removeMessageListener('${reply}', once);
        resolve(data);
      });
      manager.loadFrameScript('data:,' + ${JSON.stringify(encodeURIComponent(script))}, false);
    })`);
  }

  return {
    browser,
    inView,
    /** Clicks the toolbar icon, then the popup's button of that name. */
    async pressInPopup(name) {
      await inWindow(`ChromeUtils.importESModule('resource://gre/modules/ExtensionParent.sys.mjs')
        .ExtensionParent.apiManager.global.browserActionFor(extension).triggerAction(window)`);
      await until(`the button ${name}`, () => inView('popup', press, name));
    },
    async download(pattern) {
      const read = () =>
        readdirSync(downloads)
          .filter((name) => pattern.test(name))
          .map((name) => readFileSync(join(downloads, name)));
      // Firefox makes an empty file first.
      return new Uint8Array(
        await until(`a download like ${pattern}`, () => read().find(({ length }) => length > 0)),
      );
    },
    async close() {
      await browser.close();
      await removeFolder(downloads);
    },
  };
}

function press(document, name) {
  const button = [...document.querySelectorAll('button:enabled')].find(
    ({ textContent }) => textContent === name,
  );
  button?.click();
  return Boolean(button);
}
