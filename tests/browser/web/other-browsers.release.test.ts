// The web page in Firefox and, where it is installed, WebKitGTK. Playwright drives neither as it is installed, so
// they share one flow of their own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { countMatches, readSheets } from '../../support/pdf-cards.ts';
import { until } from '../support/extension.ts';
import { FIREFOXES } from '../support/firefox.ts';
import { hostWebPage, untilKept } from '../support/web-page.ts';
import { launchWebKit, WEBKIT } from '../support/webkit.ts';

const BACKUP = readFileSync(new URL('../../fixtures/formats/backup-1-with-stores-2.zip', import.meta.url));
const PICTURE = readFileSync(new URL('../../fixtures/pictures/plain.png', import.meta.url));

async function openFirefox(executablePath, host) {
  const userDataDir = join(host.folder, 'firefox');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    userDataDir,
    timeout: 120_000,
  });
  return { page: await browser.newPage(), close: () => browser.close() };
}

const BROWSERS = [
  ...FIREFOXES.map(([name, program]) => [name, (host) => openFirefox(program, host)]),
  ...(WEBKIT ? [['WebKit', launchWebKit]] : []),
];

/** Runs in the page. */
function pickFile(selector, name, bytes) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([new Uint8Array(bytes)], name));
  const input = document.querySelector(selector);
  input.files = transfer.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Runs in the page. Presses the button, and leaves in `saved` the file that the page then saves. */
function saveBy(name) {
  window.saved = undefined;
  HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => Object.assign(window, { saved: reader.result.split(',')[1] });
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
  const button = [...document.querySelectorAll('button:enabled')].find(
    ({ textContent }) => textContent === name,
  );
  button?.click();
  return Boolean(button);
}

const picturesIn = (zip) => Object.entries(unzipSync(zip)).filter(([name]) => name.startsWith('pictures/'));

test.each(BROWSERS)(
  '%s: floors and pictures outlive a restart, and are saved offline',
  async (_name, open) => {
    const host = await hostWebPage();
    let { page, close } = await open(host);
    onTestFinished(() => close().finally(host.close));
    const textOf = (selector) =>
      page.evaluate((selector) => document.querySelector(selector)?.textContent ?? '', selector);
    const shows = (selector, text) =>
      expect.poll(() => textOf(selector), { timeout: 60_000 }).toContain(text);
    async function savedBy(name) {
      await until(name, () => page.evaluate(saveBy, name));
      return new Uint8Array(
        Buffer.from(await until('the file', () => page.evaluate(() => window.saved)), 'base64'),
      );
    }

    await page.goto(host.address);
    await shows('.board-tab', '10,912 layouts');
    await page.click('[data-cell="10"]');
    await shows('[data-cell="9"]', '60%');
    await shows('.board-tab', 'shovels to go');
    await page.click('[aria-label="Settings"]');
    await shows('dialog', 'Restore a backup');
    await page.evaluate(pickFile, 'dialog input[type=file]', 'backup.zip', [...BACKUP]);
    await shows('dialog', 'Keep mine');
    await page.evaluate(saveBy, 'Restore');
    await shows('dialog', 'The backup is restored.');
    await untilKept(page, host, 'board');

    await page.goto(`${host.address}index.html#cards`);
    await shows('.save-bar', 'Save PDF');
    await page.evaluate(() => {
      const decks = document.querySelector('select');
      decks.value = [...decks.options].find(({ text }) => text === 'Blocks').value;
      decks.dispatchEvent(new Event('change', { bubbles: true }));
    });
    await shows('[role=toolbar]', 'orange');
    await page.evaluate(pickFile, '.symbols-view input[type=file]', 'plain.png', [...PICTURE]);
    await shows('[role=toolbar]', 'plain');
    await savedBy('Save PDF');
    await untilKept(page, host, 'cards');

    await close();
    ({ page, close } = await open(host));
    host.goOffline();
    await page.goto(`${host.address}#cards`);
    await shows('[role=toolbar]', 'plain');
    const sheets = await readSheets(await savedBy('Save PDF'));
    expect(countMatches(sheets.flatMap(({ cards }) => cards))).toEqual({ 1: (7 * 6) / 2 });
    await page.click('#tab-board');
    await shows('[data-cell="9"]', '60%');
    await page.click('[aria-label="Settings"]');
    const pictures = picturesIn(await savedBy('Back up everything'));
    expect(pictures).toEqual(expect.arrayContaining(picturesIn(BACKUP)));
    expect(pictures.length).toBeGreaterThan(picturesIn(BACKUP).length);
  },
);
