// The web page in Firefox, and in WebKit if DIGSPOT_WEBKIT_DRIVER names its driver. Playwright drives neither
// as it is installed, so they share one flow of their own.
import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { countMatches, readSheets } from '../../support/pdf-cards.ts';
import { until } from '../support/extension.ts';
import { FIREFOXES } from '../support/firefox.ts';
import { hostWebPage, untilKept } from '../support/web-page.ts';
import { launchWebKit } from '../support/webkit.ts';

const PICTURE = readFileSync(new URL('../../fixtures/pictures/plain.png', import.meta.url));

async function openFirefox(executablePath) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  return { page: await browser.newPage(), close: () => browser.close() };
}

const driver = process.env.DIGSPOT_WEBKIT_DRIVER;
const BROWSERS = [
  ...FIREFOXES.map(([name, program]) => [name, () => openFirefox(program)]),
  ...(driver ? [['WebKit', () => launchWebKit(driver)]] : []),
];

/** Runs in the page. */
function addPicture(bytes) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([new Uint8Array(bytes)], 'plain.png', { type: 'image/png' }));
  const input = document.querySelector('.symbols-view input[type=file]');
  input.files = transfer.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Runs in the page. Leaves in `saved` the next file that the page saves. */
function catchFile() {
  HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => Object.assign(window, { saved: reader.result.split(',')[1] });
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
}

test.each(BROWSERS)('%s: the page plays a floor and saves a deck, offline', async (name, open) => {
  const host = await hostWebPage();
  onTestFinished(host.close);
  const { page, close } = await open();
  onTestFinished(close);
  const shows = (selector, text) =>
    expect
      .poll(
        () => page.evaluate((selector) => document.querySelector(selector)?.textContent ?? '', selector),
        {
          timeout: 60_000,
        },
      )
      .toContain(text);

  await page.goto(host.address);
  await shows('.board-tab', '10,912 layouts');
  await page.click('[data-cell="10"]');
  await shows('[data-cell="9"]', '60%');
  await shows('.board-tab', 'shovels to go');
  await untilKept(page, host, 'board');
  await page.click('#tab-cards');
  await untilKept(page, host, 'cards');

  host.goOffline();
  await page.reload();
  await shows('.save-bar', 'Save PDF');
  // WebKit's driver has only private windows, whose IndexedDB takes no pictures.
  if (name !== 'WebKit') {
    await page.evaluate(addPicture, [...PICTURE]);
    await shows('.symbols-view [role=toolbar]', 'plain');
  }
  await page.evaluate(catchFile);
  await page.evaluate(() =>
    [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Save PDF').click(),
  );
  const saved = await until('the PDF', () => page.evaluate(() => window.saved));
  const sheets = await readSheets(new Uint8Array(Buffer.from(saved, 'base64')));
  expect(countMatches(sheets.flatMap(({ cards }) => cards))).toEqual({ 1: (57 * 56) / 2 });

  await page.click('#tab-board');
  await shows('[data-cell="9"]', '60%');
});
