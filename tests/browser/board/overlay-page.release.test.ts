import { expect, test } from 'vitest';
import { openGame } from '../../game/open-game.ts';
import { button, dugTiles, settled, tileTexts } from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';
import {
  alignOverlay,
  drift,
  modeOf,
  overlayOf,
  pressCommand,
  pressOverlay,
  switchTo,
} from '../support/overlay.ts';

const CONTROLS = { name: 'Overlay controls' };

/** The types of the listeners that any script has on the window and the document. */
async function listenersOf(page) {
  const session = await page.context().newCDPSession(page);
  const contexts = [];
  session.on('Runtime.executionContextCreated', ({ context }) => contexts.push(context));
  await session.send('Runtime.enable');
  const types = [];
  for (const { id: contextId } of contexts.filter(({ origin }) => origin.startsWith('chrome-extension:'))) {
    for (const expression of ['window', 'document']) {
      const { result } = await session.send('Runtime.evaluate', { expression, contextId });
      const { listeners } = await session.send('DOMDebugger.getEventListeners', {
        objectId: result.objectId,
      });
      types.push(...listeners.map(({ type }) => type));
    }
  }
  await session.detach();
  return types;
}

test('a strict CSP and careless CSS change nothing, nor do made-up events, and closing leaves nothing', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { hostile: true, black: true });
  const { page } = game;
  await page.evaluate(() => {
    const [sheet] = document.styleSheets;
    sheet.insertRule(
      '* { --page: red !important; --space-2: 90px !important; letter-spacing: 9px; direction: rtl }',
    );
    sheet.insertRule('html { filter: blur(0); font-size: 3px !important }');
  });
  const markup = await page.content();
  const overlay = await alignOverlay(extension, game);
  const card = overlay.getByRole('region', CONTROLS);
  expect(await card.evaluate((element) => getComputedStyle(element).letterSpacing)).toBe('normal');
  expect(await card.evaluate((element) => getComputedStyle(element).backgroundColor)).toBe(
    'rgb(247, 245, 240)',
  );
  expect(await drift(overlay, await game.centres())).toBeLessThan(2);
  await page.evaluate(() => document.styleSheets[0].insertRule('html { zoom: 0.8 }'));
  await expect.poll(async () => drift(overlay, await game.centres())).toBeLessThan(2);
  await page.evaluate(() => document.styleSheets[0].deleteRule(0));
  await expect.poll(async () => drift(overlay, await game.centres())).toBeLessThan(2);

  for (const mode of ['edit', 'follow']) {
    await switchTo(overlay, mode);
    if (mode === 'edit') await game.click(0);
    const before = await tileTexts(overlay);
    await page.evaluate(
      ({ x: clientX, y: clientY }) => {
        const { shadowRoot } = document.querySelector('digspot-overlay');
        const init = { bubbles: true, composed: true, clientX, clientY };
        const controls = [...shadowRoot.querySelectorAll('[data-cell], button, label, input')];
        for (const target of [document.querySelector('video'), ...controls]) {
          for (const type of ['pointerdown', 'pointerup', 'click', 'contextmenu']) {
            target.dispatchEvent(new PointerEvent(type, init));
          }
          for (const key of ['n', 'z', 'Enter'])
            target.dispatchEvent(new KeyboardEvent('keydown', { ...init, key }));
        }
      },
      (await game.centres())[20],
    );
    expect(await tileTexts(overlay)).toEqual(before);
    expect([await dugTiles(overlay), await modeOf(overlay)]).toEqual([[0], mode]);
    expect(await overlay.locator('[data-asked]').count()).toBe(0);
  }

  // A page that draws itself anew throws out what it does not know.
  await page.evaluate(() => document.querySelector('digspot-overlay').remove());
  await expect.poll(() => card.isVisible()).toBe(true);

  expect(await listenersOf(page)).toContain('pointerdown');
  await button(overlay, 'Close the overlay').click();
  await overlay.waitFor({ state: 'detached' });
  expect(await page.content()).toBe(markup);
  expect(await listenersOf(page)).toEqual([]);

  await game.click(1);
  await settled(await pressOverlay(extension, page));
  expect(await dugTiles(overlay)).toEqual([0]);
  await pressOverlay(extension, page);
  await overlay.waitFor({ state: 'detached' });
});

test('where it cannot open, the popup, the panel and the command say why', async () => {
  const extension = await launchForTest();
  const [page] = extension.context.pages();
  await page.goto('chrome://version');
  const popup = await extension.openPopup(page);
  await button(popup, 'Overlay').click();
  expect(await popup.getByRole('alert').textContent()).toMatch(/allows no overlay on this page/);
  await popup.close();

  await pressCommand(extension);
  const told = await extension.page('popup.html');
  expect(await told.getByRole('alert').textContent()).toMatch(/allows no overlay on this page/);
  await told.close();

  const panel = await extension.openSidePanel(page);
  const game = await openGame(extension.context);
  await button(panel, 'Overlay').click();
  expect(await panel.getByRole('alert').textContent()).toMatch(/click Digspot’s icon in the toolbar/);
  await button(panel.getByRole('dialog'), 'Close').click();

  await (await extension.openPopup(game.page)).close();
  await button(panel, 'Overlay').click();
  await settled(overlayOf(game.page));
});
