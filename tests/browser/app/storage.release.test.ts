// Storage that is full, damaged or from a later release, and backups of all of it.
import { fileURLToPath } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { button, chooseGame, dugTiles, grades, openBoard, tile } from '../support/board.ts';
import { addWords, choose, inLibrary, previewed, renameDeck } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';
import { symbolsOn } from '../support/symbols.ts';
import { chooseByPart, expectShown, openProfile, readProfile } from './profile.ts';

const sample = (name) => fileURLToPath(new URL(`../../fixtures/formats/${name}`, import.meta.url));
const stored = (page) => page.evaluate(() => chrome.storage.local.get());
const store = (page, entries) => page.evaluate((entries) => chrome.storage.local.set(entries), entries);
const storageIn = ({ bytes }) => JSON.parse(strFromU8(unzipSync(bytes)['digspot-backup.json'])).storage;

async function restore(page, file) {
  await button(page, 'Settings').click();
  await choose(page, 'Restore a backup', file);
}

test('with storage full, a move is in a backup and is saved later, and a restore changes nothing', async () => {
  const extension = await launchForTest({ limitedStorage: true });
  const page = await openBoard(extension);
  await tile(page, 0).click();
  await expect.poll(() => stored(page)).toHaveProperty('floors');
  await page.evaluate(async () => {
    const { local } = chrome.storage;
    const room = local.QUOTA_BYTES - (await local.getBytesInUse());
    await local.set({ filler: 'x'.repeat(room - 'filler""'.length) });
  });

  await tile(page, 8).click();
  await page.getByRole('alert').getByText('Storage is full').waitFor();
  expect(await dugTiles(page)).toEqual([0, 8]);
  expect(await axeViolations(page)).toEqual([]);

  await restore(page, sample('backup-1-with-stores-2.zip'));
  await button(page, 'Restore').click();
  await page.getByText('no room for this backup. Nothing was changed.').waitFor();
  for (const store of ['decks', 'pictures']) expect(await inLibrary(page, store, 'count')).toBe(0);
  await button(page, 'Back up everything').click();
  const { floors } = storageIn(await extension.download(/^digspot-backup/));
  expect(floors.data.tables[0].floor.steps.flat().map(({ tile }) => tile)).toEqual([0, 8]);
  await page.keyboard.press('Escape');

  await page.evaluate(() => chrome.storage.local.remove('filler'));
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await extension.restart();
  expect(await dugTiles(await openBoard(extension))).toEqual([0, 8]);
});

test('floors of a later release are set aside, can be exported, and are never overwritten', async () => {
  const [floors, said] = [{ version: 99, tunnels: [1, 2, 3] }, 'comes from a newer Digspot'];
  const extension = await launchForTest();
  await store(await extension.background(), { floors });
  const page = await openBoard(extension);
  await page.getByText(said).waitFor();
  await tile(page, 0).click();
  await button(page, 'Export').click();
  expect(storageIn(await extension.download(/set-aside-floors/))).toEqual({ floors });
  await button(page, 'Dismiss').click();
  await expect.poll(() => stored(page)).toHaveProperty('settings.data.noticed.0');

  await extension.restart();
  const again = await openBoard(extension);
  expect(await dugTiles(again)).toEqual([0]);
  expect(await again.getByText(said).count()).toBe(0);
  await button(again, 'Settings').click();
  await button(again, 'Export').click();
  expect(storageIn(await extension.download(/set-aside-floors/))).toEqual({ floors });
  expect(await axeViolations(again)).toEqual([]);
});

test('one action backs up everything, and one adds it to another browser’s games and decks', async () => {
  const first = await launchForTest();
  const page = await openBoard(first);
  await chooseGame(page, 'Sploosh Kaboom');
  await tile(page, 9).click();
  await chooseGame(page, 'Stella Sora');
  await tile(page, 0).click();
  await page.getByRole('tab', { name: 'Cards' }).click();
  await addWords(page, ['one', 'two', 'three']);
  await renameDeck(page, 'Numbers');
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await button(page, 'Back up everything').click();
  const { name, bytes } = await first.download(/^digspot-backup-\d{4}-\d\d-\d\d\.zip$/);
  const backup = { name, mimeType: 'application/zip', buffer: Buffer.from(bytes) };

  const other = await openBoard(await launchForTest());
  await chooseGame(other, 'Battleship');
  await tile(other, 50).click();
  await chooseGame(other, 'Stella Sora');
  await tile(other, 20).click();
  await restore(other, { name: 'notes.zip', mimeType: 'application/zip', buffer: Buffer.from('notes') });
  await other.getByText('not a Digspot backup').waitFor();
  expect(await dugTiles(other)).toEqual([20]);

  // Both have played Stella Sora, and only that is asked about.
  await choose(other, 'Restore a backup', backup);
  await other.getByRole('dialog').getByRole('radiogroup', { name: 'Stella Sora' }).waitFor();
  expect(await other.getByRole('dialog').getByRole('radiogroup').count()).toBe(1);
  expect(await axeViolations(other)).toEqual([]);
  await button(other, 'Restore').click();
  await other.getByText('The backup is restored.').waitFor();
  expect(await dugTiles(other)).toEqual([20]);

  await choose(other, 'Restore a backup', backup);
  await other.getByText('Use the backup’s').click();
  await button(other, 'Restore').click();
  await other.getByText('The backup is restored.').waitFor();
  await other.getByText('Replaced by a backup').waitFor();
  await other.keyboard.press('Escape');
  await expect.poll(() => dugTiles(other)).toEqual([0]);
  await chooseGame(other, 'Battleship');
  expect(await dugTiles(other)).toEqual([50]);
  await chooseGame(other, 'Sploosh Kaboom');
  expect(await dugTiles(other)).toEqual([9]);
  await other.getByRole('tab', { name: 'Cards' }).click();
  await other.getByRole('option', { name: 'Numbers' }).waitFor({ state: 'attached' });
});

test('a backup of 1.0.0 opens whole, with its settings and set-aside data', async () => {
  const page = await openBoard(await launchForTest());
  await restore(page, sample('backup-1.zip'));
  await page.getByRole('dialog', { name: '設定' }).getByText('boards').waitFor();
  await page.keyboard.press('Escape');
  expect(await dugTiles(page)).toEqual([0, 8]);
  await page.getByRole('tab', { name: 'カード' }).click();
  await page.locator('select').first().selectOption({ label: 'Numbers' });
  await previewed(page, 7);
  await page.getByRole('button', { name: 'triangle' }).waitFor();
});

test('a backup of 1.1.0 opens whole, with its decks in their order', async () => {
  const page = await openBoard(await launchForTest(), { width: 480, height: 800 });
  await restore(page, sample('backup-1-with-stores-2.zip'));
  await page.getByText('The backup is restored.').waitFor();
  await page.keyboard.press('Escape');
  await expectShown({ ...readProfile('profile-2.zip'), page });
  const decks = await page.locator('select').first().getByRole('option').allTextContents();
  expect(decks.slice(-2)).toEqual(['Words', 'Blocks']);
});

test('a whole profile of 1.0.0 opens as that release showed it, and goes on', async () => {
  const profile = await openProfile('profile-1.zip');
  const { extension, page, shown } = profile;
  await expectShown(profile);
  expect((await symbolsOn(page).artwork('sun')).shows(50, 50, 0xee9900)).toBe(true);

  await extension.restart();
  const again = await openBoard(extension);
  expect(await grades(again)).toEqual(shown.screenshot);
  await chooseByPart(again, 'Sploosh Kaboom');
  await button(again, 'Redo').click();
  expect(await dugTiles(again)).toContain(36);
  await chooseByPart(again, 'Blue Archive');
  for (let undone = 0; undone < 4; undone++) await button(again, 'Undo').click();
  expect(await dugTiles(again)).toContain(13);
});
