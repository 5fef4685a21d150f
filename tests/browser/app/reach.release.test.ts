// Languages, access and privacy of the parts that both tabs share.
import { expect, onTestFinished, test } from 'vitest';
import { serveGame } from '../../game/server.ts';
import { axeViolations } from '../support/axe.ts';
import { advisedTile, button, openBoard } from '../support/board.ts';
import { launch } from '../support/extension.ts';
import { launchForTest } from '../support/fixture.ts';

const tabs = (page) => page.getByRole('tab').allTextContents();

test('the language follows the browser, and a switch reaches every view and outlives a restart', async () => {
  const extension = await launchForTest({ locale: 'ja-JP' });
  const [page, other] = [await openBoard(extension), await openBoard(extension)];
  expect(await tabs(page)).toEqual(['ボード', 'カード']);
  await button(page, '設定').click();
  await page.getByRole('dialog').getByRole('combobox').selectOption({ label: '한국어' });
  await expect.poll(() => tabs(other)).toEqual(['보드', '카드']);
  expect(await other.locator('html').getAttribute('lang')).toBe('ko');

  await extension.restart();
  await button(await extension.openPopup(), '보드 열기').waitFor();
});

test.each(['light', 'dark'])('axe finds nothing in the %s popup and settings', async (colorScheme) => {
  const extension = await launchForTest({ colorScheme });
  const popup = await extension.openPopup();
  await button(popup, 'Make cards').waitFor();
  expect(await axeViolations(popup)).toEqual([]);

  const page = await openBoard(extension, { colorScheme });
  await button(page, 'Settings').press('Enter');
  await page.getByRole('dialog').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.locator('[aria-label="Settings"]:focus').waitFor();
});

test.each(['board', 'cards'])(
  'at double zoom of the narrowest panel, the %s tab needs no sideways scrolling',
  async (tab) => {
    const page = await (await launchForTest()).openPanel({ tab, width: 160, height: 360 });
    await button(page, /^(Next floor|Save PDF)$/).waitFor();
    // The legend and the advice are the widest parts, and come last.
    if (tab === 'board') await advisedTile(page);
    else await page.locator('.card-grid li').first().waitFor();
    for (const font of ['system-ui', 'serif', 'monospace']) {
      await page.evaluate((font) => document.documentElement.style.setProperty('--font', font), font);
      const overflowing = await page
        .locator('html, .panel-view, .panel-view > *')
        .evaluateAll((boxes) =>
          boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || box.tagName),
        );
      expect(overflowing, font).toEqual([]);
    }
  },
);

test('no key reaches the board behind a dialog, even with nothing in focus', async () => {
  const page = await openBoard(await launchForTest());
  await button(page, 'Settings').click();
  await page.keyboard.press('n');
  await page.locator(':focus').blur();
  await page.keyboard.press('n');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await page.getByText('Floor 1', { exact: true }).count()).toBe(1);
});

test('the extension cannot reach a server, and the tests would notice if it did', async () => {
  const server = await serveGame();
  onTestFinished(server.close);
  const request = (page) =>
    page.evaluate(
      (url) =>
        fetch(url, { mode: 'no-cors' }).then(
          () => 'sent',
          () => 'refused',
        ),
      server.origin,
    );
  expect(await request(await openBoard(await launchForTest()))).toBe('refused');

  const unguarded = await launch({ bypassCSP: true });
  await request(await openBoard(unguarded));
  await expect(unguarded.close()).rejects.toThrow(`Network requests: ${server.origin}`);
});
