import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readBoardText } from '../../../engine/board/editor/board-file.ts';
import { backtrack, shares } from '../../engine/board/odds/backtracking.ts';
import { dug, rectangle, squares } from '../../engine/board/odds/positions.ts';
import { axeViolations } from '../support/axe.ts';
import { button, chooseGame, dugTiles, openBoard, spent, tile, tileTexts, unfold } from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';

const sample = (name) => fileURLToPath(new URL(`../../fixtures/formats/${name}`, import.meta.url));
const PHONE = { width: 320, height: 568 };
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

/** Playwright has taps, but no drag by touch. */
async function swipe(page, ...targets) {
  const session = await page.context().newCDPSession(page);
  const boxes = await Promise.all(targets.map((target) => target.boundingBox()));
  for (const [at, { x, y, width, height }] of boxes.entries()) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send('Input.dispatchTouchEvent', {
      type: at === 0 ? 'touchStart' : 'touchMove',
      touchPoints,
    });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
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
  await button(page, 'New board').dblclick();
  await dialog.getByText('30 tiles').waitFor();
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

  // The draft outlasts the panel.
  await page.close();
  ({ page, dialog } = await openTools(extension, { width: 320 }));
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
    .toMatch(/Grotto.*Grotto/);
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
  await enter(dialog, 'Rows', 5);
  for (const [count, cause] of [
    ['40', 'A board can have at most 40 treasures, and this one has 41.'],
    ['41', '40'],
  ]) {
    await dialog.getByLabel('Count of 2×1').fill(count);
    await button(dialog, 'Save and play').click({ clickCount: 2 });
    expect(await dialog.getByRole('alert').first().textContent()).toContain(cause);
    expect(await dialog.getByLabel('Count of 2×1').inputValue()).toBe(count);
    await enter(dialog, 'Count of 2×1', 1);
  }
  await enter(dialog, 'Columns', 1);
  await dialog.getByLabel('Treasures may touch').uncheck();
  await dialog.getByText('These treasures do not fit on the board.').waitFor();
  await button(dialog, 'Clear all').click();
  await button(dialog, 'Save and play').click();
  expect(await alert()).toBe('The board has no tiles.');
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await button(page, 'New board').click();
  expect(await dialog.getByRole('alert').count()).toBe(0);
  await button(dialog, 'Cancel').click();

  // Round 2 of the event of 2026-08 hides one 4×2, four 2×2 and three 2×1.
  await chooseGame(page, 'Blue Archive');
  await button(page, 'Next round').first().click();
  await tile(page, 0).click();
  await button(page, 'Edit board').click();
  await enter(dialog, 'Count of 4×2', 0);
  await enter(dialog, 'Count of 2×2', 0);
  await button(dialog, 'Save and play').click();
  const edited = percents(dug(squares(9, 5, [[2, 1, 3]]), [0])).slice(1);
  await expect.poll(async () => (await tileTexts(page)).slice(1), PATIENT).toEqual(edited);
  expect([await savedNames(page), await spent(page)]).toEqual([['Blue Archive (edited)'], 1]);
  await page.getByText('Round 2', { exact: true }).waitFor();

  // A marked tile goes only once the player has agreed.
  await button(page, 'Edit board').click();
  await spot(dialog.getByRole('group', { name: 'Tiles' }), 1, 1).click();
  await button(dialog, 'Save and play').click({ clickCount: 2 });
  await dialog.getByText('1 tile that you have marked is not on the new board.').waitFor();
  expect(await dugTiles(page)).toEqual([0]);
  await button(dialog, 'Save anyway').click();
  await expect.poll(async () => [(await tileTexts(page)).length, await dugTiles(page)]).toEqual([44, []]);
  await button(page, 'Undo').click();
  await expect.poll(async () => [(await tileTexts(page)).length, await dugTiles(page)]).toEqual([45, [0]]);
});

test('a finger draws a rectangle, copies a round and sets a limit, at 320 px', async () => {
  const { page, dialog } = await openTools(await launchForTest({ hasTouch: true, viewport: PHONE }), PHONE);
  await button(page, 'New board').tap();
  await button(dialog, '2×1').tap();
  const shape = dialog.getByRole('group', { name: /^Shape of/ });
  await shape.evaluate((grid) => grid.scrollIntoView({ block: 'center' }));
  const scrolled = await dialog.evaluate(({ scrollTop }) => scrollTop);
  await swipe(page, spot(shape, 1, 1), spot(shape, 3, 2));
  await button(dialog, '3×2').waitFor();
  expect(await dialog.evaluate(({ scrollTop }) => scrollTop)).toBe(scrolled);
  await spot(shape, 3, 2).tap();
  await button(dialog, '5 tiles').waitFor();
  for (const name of ['3×2', '2×1']) {
    await button(dialog, 'Undo').tap();
    await button(dialog, name).waitFor();
  }

  await button(dialog, 'Add round').tap();
  await button(dialog, 'Remove 3×1').tap();
  await dialog.getByLabel('Copy of…').selectOption({ label: 'Round 1' });
  await button(dialog, '3×1').waitFor();
  expect(await dialog.getByLabel('Copy of…').locator('option:checked').textContent()).toBe('Copy of…');

  await dialog.getByText('Only that tile').tap();
  await dialog.getByLabel('The game tells when a treasure is finished').tap();
  await dialog.getByLabel('Each floor allows only so many hits').tap();
  await dialog.getByLabel('Hits allowed').fill('12');
  expect(await dialog.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
  await button(dialog, 'Save and play').tap();
  await button(page, 'Share board').tap();
  const shared = readBoardText(await dialog.getByLabel('Board code').inputValue());
  expect(shared).toMatchObject({ limit: 12, callsSunk: true });
  expect(shared.rounds).toEqual([shared.rounds[0], shared.rounds[0]]);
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
