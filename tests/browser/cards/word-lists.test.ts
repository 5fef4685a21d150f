import { expect, it } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { choose } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';
import { symbolsOn } from '../support/symbols.ts';

/** Pastes as Word does, with a picture of what was copied. */
function paste(page, text, html = '') {
  return page.evaluate(
    ([text, html]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      clipboardData.setData('text/html', html);
      clipboardData.items.add(new File(['x'], 'image.png', { type: 'image/png' }));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [text, html],
  );
}

it('shows each list as a table, and adds what the user made of it', async () => {
  const page = await (await launchForTest()).openPanel({ tab: 'cards' });
  await page.setViewportSize({ width: 320, height: 640 });
  const { button, dialog, symbol, names, reportOn } = symbolsOn(page);
  const add = dialog.getByRole('button', { name: /^Add/ });

  const tooMany = Array.from({ length: 1001 }, (_, at) => `w${at}`).join('\n');
  await button('Words').click();
  await dialog.getByRole('textbox').fill(tooMany);
  await dialog.getByRole('alert').getByText(/1,000/).waitFor();
  expect([await add.isDisabled(), await dialog.getByRole('textbox').inputValue()]).toEqual([true, tooMany]);
  await page.keyboard.press('Escape');

  const rows = ['Hanzi|Pinyin|English', '牛|niú|cow', '羊|yáng|sheep', '2<sup>3</sup>|bā|eight'];
  await paste(
    page,
    'lost',
    `<table>${rows.map((row) => `<tr><td>${row.replaceAll('|', '<td>')}`).join('')}</table>`,
  );
  await expect.poll(() => add.innerText()).toBe('Add 3 symbols');
  expect(await dialog.getByRole('checkbox', { name: /^Hanzi/ }).isChecked()).toBe(false);
  expect(await dialog.locator('.list-table').evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(
    0,
  );
  expect(await axeViolations(page)).toEqual([]);
  await dialog.getByLabel('Column 2').selectOption('Translation');
  await dialog.getByRole('checkbox', { name: /^羊/ }).uncheck();
  expect((await reportOn(() => add.click())).text).toBe('Added 2 symbols.');
  expect(await names()).toEqual(['niú', 'bā']);
  await symbol('2³').waitFor();

  await choose(page, 'Pictures', 'tests/fixtures/lists/thai-excel-874.txt');
  expect(await dialog.getByLabel('Encoding').inputValue()).toBe('cp874');
  await add.click();
  await symbol('วัว').waitFor();

  // No font has a character for private use that is as far out as this.
  await paste(page, 'a\u{10fffd}\né');
  await add.click();
  await page.getByText('This computer has no font for:').waitFor();
  await page.getByRole('button', { name: 'Save PDF' }).click();
  await page
    .getByRole('alert')
    .getByText(/would print as boxes/)
    .waitFor();
  const titleOf = (name) => symbol(name).getAttribute('title');
  expect([await titleOf('a\u{10fffd}'), await titleOf('é')]).toEqual([
    expect.stringContaining('no font'),
    expect.not.stringContaining('no font'),
  ]);
});
