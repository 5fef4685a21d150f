import { expect, onTestFinished, test } from 'vitest';
import { serveGame } from '../../game/server.ts';
import { countMatches, readSheets } from '../../support/pdf-cards.ts';
import { until } from '../support/extension.ts';
import { FIREFOXES, launchFirefox } from '../support/firefox.ts';
import { removeFolder, temporaryFolder } from '../support/folders.ts';

const gradeOf = (root, index) => root.querySelector(`[data-cell="${index}"]`).dataset.grade;
const clickTile = (root, index) =>
  root
    .querySelector(`[data-cell="${index}"]`)
    .dispatchEvent(new root.defaultView.MouseEvent('click', { bubbles: true }));
const textOf = (root, selector) => root.querySelector(selector).textContent;

async function launchForTest(program) {
  const firefox = await launchFirefox(program);
  onTestFinished(firefox.close);
  return firefox;
}

test.each(FIREFOXES)(
  '%s: the sidebar shows odds and advice, and follows a hit that the overlay has watched',
  async (_, program) => {
    const server = await serveGame();
    onTestFinished(server.close);
    const { browser, pressInPopup, inView } = await launchForTest(program);
    await pressInPopup('Open board');
    await expect.poll(() => inView('sidebar', textOf, '.board-tab')).toContain('10,912 layouts');
    await expect.poll(() => inView('sidebar', textOf, '.advice')).toContain('shovels to go');

    const [page] = await browser.pages();
    await page.goto(`${server.origin}/?as=canvas&floor=1&seed=9`);
    await page.waitForFunction(() => window.game);
    const inOverlay = (selector) => page.$(`digspot-overlay >>> ${selector}`);
    await pressInPopup('Overlay');
    const centres = await page.evaluate(() => window.game.centres());
    const click = (index) => page.mouse.click(centres[index].x, centres[index].y);
    await (await until('a question', () => inOverlay('[data-label="fragile"]'))).click();
    await expect.poll(() => inView('sidebar', gradeOf, 10)).toBe('fragile');
    await until('the heatmap', () => inOverlay('.heatmap-tiles[aria-busy="false"]'));

    await click(10);
    // No hole has been seen yet, so Digspot asks what the click has left.
    const [asked, { faces }] = [
      await until('a second question', () => inOverlay('[data-asked]')),
      await page.evaluate(() => window.game.state()),
    ];
    const face = faces[await asked.evaluate(({ dataset }) => dataset.asked)];
    await (await asked.$(`[data-label="${face}"]`)).click();
    await expect.poll(() => inView('sidebar', gradeOf, 10)).toBe('dug');
    const overlayText = async () => (await inOverlay('[data-cell="9"]')).evaluate((tile) => tile.textContent);
    await expect.poll(overlayText).toMatch(/^\d+%$/);
    expect(await inView('sidebar', textOf, '[data-count="counted"]')).toContain('1');
  },
);

test.each(FIREFOXES)(
  '%s: "Make cards" saves the classic deck, and the floor outlives a restart',
  async (_, program) => {
    const profile = temporaryFolder('digspot-firefox-profile-');
    let firefox = await launchFirefox(program, profile);
    onTestFinished(() => firefox.close().finally(() => removeFolder(profile)));
    await firefox.pressInPopup('Open board');
    await until('a click', () => firefox.inView('sidebar', clickTile, 10));
    await expect.poll(() => firefox.inView('sidebar', gradeOf, 10)).toBe('dug');
    await firefox.pressInPopup('Make cards');
    const sheets = await readSheets(await firefox.download(/^Digspot cards\.pdf$/));
    expect(sheets).toHaveLength(10);
    expect(countMatches(sheets.flatMap(({ cards }) => cards))).toEqual({ 1: (57 * 56) / 2 });

    await firefox.close();
    firefox = await launchFirefox(program, profile);
    await firefox.pressInPopup('Open board');
    await expect.poll(() => firefox.inView('sidebar', gradeOf, 10)).toBe('dug');
  },
);
