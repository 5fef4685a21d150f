import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { backtrack, shares } from '../../engine/board/odds/backtracking.ts';
import { rectangle, squares } from '../../engine/board/odds/positions.ts';
import { axeViolations } from '../support/axe.ts';
import { button, chooseGame, dugTiles, openBoard, tile, tileTexts, unfold } from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';

const sample = (name) => fileURLToPath(new URL(`../../fixtures/formats/${name}`, import.meta.url));
const PATIENT = { timeout: 30_000 };

const games = (page) => page.getByRole('combobox', { name: 'Game' });
const savedNames = async (page) => (await games(page).locator('option').allTextContents()).slice(5);
const currentName = (page) => games(page).locator('option:checked').textContent();
const spot = (grid, column, row) => grid.getByLabel(`Column ${column}, row ${row}`, { exact: true });
const percents = (position) =>
  shares(position, backtrack(position)).map((share) => `${Math.round(100 * share)}%`);

async function openTools(extension, options?) {
  const page = await openBoard(extension, options);
  await unfold(page, 'More');
  return { page, dialog: page.getByRole('dialog') };
}

async function enter(view, label, value) {
  await view.getByLabel(label, { exact: true }).fill(String(value));
  await view.getByLabel(label, { exact: true }).blur();
}

async function importText(page, text) {
  await page.getByLabel('Board code').fill(text);
  await button(page, 'Import code').click();
}

async function importFile(page, path) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  await (await chooser).setFiles(path);
}

test('a board is painted, played, kept over a restart, changed and deleted', async () => {
  const extension = await launchForTest();
  let { page, dialog } = await openTools(extension, { width: 320 });
  await button(page, 'New board').click();
  await dialog.getByLabel('Board name').fill('<b>Cave</b>');
  await enter(dialog, 'Columns', 5);
  await enter(dialog, 'Rows', 4);

  // One quick drag erases the last row, and the keyboard erases a corner.
  const tiles = dialog.getByRole('group', { name: 'Tiles' });
  await spot(tiles, 1, 4).hover();
  await page.mouse.down();
  await spot(tiles, 5, 4).hover();
  await page.mouse.up();
  await dialog.getByText('15 tiles').waitFor();
  await button(dialog, 'Undo').click();
  await dialog.getByText('20 tiles').waitFor();
  await button(dialog, 'Clear all').click();
  await page.keyboard.press('ControlOrMeta+z');
  await spot(tiles, 3, 3).focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'Space'])
    await page.keyboard.press(key);

  // The line of three becomes an L that may mirror, and nothing may touch.
  await button(dialog, '3×1').click();
  await spot(dialog.getByRole('group', { name: /^Shape of/ }), 1, 2).click();
  await dialog.getByLabel('May mirror').check();
  await dialog.getByLabel('Treasures may touch').uncheck();
  await unfold(dialog, 'Hits per grade');
  await dialog.getByLabel('Normal').selectOption('2');
  const position = squares(5, 4, [[2, 1, 1]], { cells: rectangle(5, 4).slice(0, -1), mayTouch: false });
  position.treasures.push({ shape: [...rectangle(3, 1), [0, 1]], count: 1, mirror: true });
  await dialog.getByText(`${backtrack(position).length} possible layouts`).waitFor();
  await unfold(dialog, 'More');
  expect(await axeViolations(page)).toEqual([]);

  await page.keyboard.press('Escape');
  await button(page, 'New board').click();
  await button(dialog, 'Save and play').click();
  await expect.poll(() => tileTexts(page), PATIENT).toEqual(percents(position));
  await tile(page, 0).click();
  expect(await dugTiles(page)).toEqual([]);
  await tile(page, 0).click();
  await expect.poll(() => dugTiles(page)).toEqual([0]);

  // A new name keeps the floor.
  await button(page, 'Edit board').click();
  await dialog.getByLabel('Board name').fill('<i>Grotto</i>');
  await button(dialog, 'Save and play').click();
  await expect
    .poll(() => page.evaluate('chrome.storage.local.get().then(JSON.stringify)'))
    .not.toContain('Cave');
  await extension.restart();
  ({ page, dialog } = await openTools(extension));
  expect([await savedNames(page), await dugTiles(page)]).toEqual([['<i>Grotto</i>'], [0]]);

  await button(page, 'Edit board').click();
  await button(dialog, 'Delete board').click();
  await button(dialog, 'Delete for good').click();
  await expect.poll(() => savedNames(page)).toEqual([]);
  expect(await currentName(page)).toBe('Stella Sora');
});

test('the editor refuses what is past a limit or unfinished, and saves an edited preset as a copy', async () => {
  const { page, dialog } = await openTools(await launchForTest(), { colorScheme: 'dark' });
  const alert = () => dialog.getByRole('alert').textContent();
  await button(page, 'New board').click();
  await enter(dialog, 'Columns', 21);
  await enter(dialog, 'Rows', 20);
  expect(await alert()).toBe('A board can have at most 400 tiles, and this one has 420.');
  await enter(dialog, 'Count of 2×1', 40);
  expect(await alert()).toBe('A board can have at most 40 treasures, and this one has 41.');
  expect(await dialog.getByLabel('Count of 2×1').inputValue()).toBe('1');
  await enter(dialog, 'Columns', 1);
  await dialog.getByLabel('Treasures may touch').uncheck();
  await dialog.getByText('These treasures do not fit on the board.').waitFor();
  await button(dialog, 'Clear all').click();
  await button(dialog, 'Save and play').click();
  expect(await alert()).toBe('The board has no tiles.');
  expect(await axeViolations(page)).toEqual([]);
  await button(dialog, 'Cancel').click();

  await chooseGame(page, 'Blue Archive');
  await button(page, 'Edit board').click();
  await dialog.getByText('2,662,809,982 possible layouts').waitFor();
  await dialog.getByLabel('Round', { exact: true }).selectOption({ label: 'Round 7 and later' });
  await dialog.getByText('2,532,321,650 possible layouts').waitFor();
  await dialog.getByLabel('Round', { exact: true }).selectOption({ label: 'Round 1' });
  await enter(dialog, 'Count of 3×1', 0);
  await enter(dialog, 'Count of 3×2', 0);
  await button(dialog, 'Save and play').click();
  await expect.poll(() => tileTexts(page), PATIENT).toEqual(percents(squares(9, 5, [[1, 2, 2]])));
  expect(await savedNames(page)).toEqual(['Blue Archive (edited)']);
});

test('a board travels as a code or a file, and a bad one changes nothing', async () => {
  const extension = await launchForTest();
  const { page, dialog } = await openTools(extension, { width: 320 });
  const stella = await tileTexts(page);
  await button(page, 'Share board').click();
  const code = await dialog.getByLabel('Board code').inputValue();
  await button(dialog, 'Copy code').click();
  await dialog.getByText('The code is copied.').waitFor();
  await button(dialog, 'Save file').click();
  const file = await extension.download();
  expect(file.name).toBe('Stella Sora.board.json');
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');

  await button(page, 'Import board').click();
  await dialog.locator('textarea:focus').waitFor();
  await page.keyboard.press('ControlOrMeta+v');
  expect(await dialog.getByLabel('Board code').inputValue()).toBe(code);
  const stored = () => page.evaluate('chrome.storage.local.get()');
  const before = await stored();
  const refusal = () => expect.poll(() => dialog.getByRole('alert').textContent());
  await importText(page, code.slice(0, -9));
  await refusal().toContain('The end of this code is missing');
  const bad = join(extension.folder, 'bad.json');
  for (const [text, cause] of [
    [readFileSync(file.path, 'utf8').replace('"hex"', '"round"'), '“grid” cannot be "round"'],
    [' '.repeat(3 * 2 ** 20), 'at most 1 MB, and this one is 3 MB'],
    ['PK\x03\x04', 'not a Digspot board'],
  ]) {
    writeFileSync(bad, text);
    await importFile(page, bad);
    await refusal().toContain(cause);
  }
  expect(await axeViolations(page)).toEqual([]);
  expect(await stored()).toEqual(before);

  await importText(page, `Try this:\n${code.match(/.{1,30}/g).join(' \n> ')}\nGood luck!`);
  await expect.poll(() => savedNames(page)).toEqual(['Stella Sora (2)']);
  expect(await tileTexts(page)).toEqual(stella);
  for (const path of [file.path, sample('board-1.json'), sample('board-code-1.txt')]) {
    await button(page, 'Import board').click();
    await importFile(page, path);
    await dialog.waitFor({ state: 'detached' });
  }
  expect(await savedNames(page)).toEqual(['Stella Sora (2)', '浜辺 Beach 🏖']);
  expect([await currentName(page), (await tileTexts(page)).length]).toEqual(['浜辺 Beach 🏖', 9]);
});
