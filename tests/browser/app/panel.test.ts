import { expect, test } from 'vitest';
import { settled } from '../support/board.ts';
import { clickThatCloses } from '../support/extension.ts';
import { launchForTest } from '../support/fixture.ts';

const shownTab = (page) => page.getByRole('tab', { selected: true }).textContent();

test('the panel remembers its tab, and a browser with no side panel opens the board in a tab', async () => {
  const extension = await launchForTest();
  const panel = await extension.openSidePanel();
  await panel.getByRole('tab', { name: 'Cards' }).click();
  await panel.reload();
  expect(await shownTab(panel)).toBe('Cards');

  const popup = await extension.openPopup();
  await popup.evaluate(() => Object.defineProperty(chrome, 'sidePanel', { value: undefined }));
  await popup.evaluate(
    () => globalThis.browser && Object.defineProperty(browser, 'sidePanel', { value: undefined }),
  );
  await clickThatCloses(popup.getByRole('button', { name: 'Open board' }));
  await settled(await extension.page('sidepanel.html#board'));
});
