// Storage that is full, damaged or from a later release, and backups of all of it.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { button, chooseGame, dugTiles, openBoard, tile } from '../support/board.ts';
import { addWords, choose, previewed, renameDeck } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';

const SAMPLE = fileURLToPath(new URL('../../fixtures/formats/backup-1.zip', import.meta.url));
const PROFILE = new URL('../../fixtures/formats/profile-1.zip', import.meta.url);

const stored = (page) => page.evaluate(() => chrome.storage.local.get());
const store = (page, entries) => page.evaluate((entries) => chrome.storage.local.set(entries), entries);
const storageIn = ({ bytes }) => JSON.parse(strFromU8(unzipSync(bytes)['digspot-backup.json'])).storage;

async function restore(page, file) {
  await button(page, 'Settings').click();
  await choose(page, 'Restore a backup', file);
}

test('a move that full storage refuses is said to be unsaved, and is saved once there is room', async () => {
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

  await page.evaluate(() => chrome.storage.local.remove('filler'));
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await extension.restart();
  expect(await dugTiles(await openBoard(extension))).toEqual([0, 8]);
});

test.each([
  ['damaged', { version: 1, revision: 3, views: [], data: { tables: 'oops' } }, 'is damaged'],
  ['newer', { version: 99, tunnels: [1, 2, 3] }, 'comes from a newer Digspot'],
])('%s floors are set aside, can be exported, and are never overwritten', async (_name, floors, said) => {
  const extension = await launchForTest();
  await store(await extension.background(), { floors });
  const page = await openBoard(extension);
  await page.getByText(said).waitFor();
  await tile(page, 0).click();
  await button(page, 'Export').click();
  expect(storageIn(await extension.download(/set-aside-floors/))).toEqual({ floors });
  await button(page, 'Dismiss').click();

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
  const backup = await first.download(/^digspot-backup-\d{4}-\d\d-\d\d\.zip$/);

  const other = await openBoard(await launchForTest());
  await chooseGame(other, 'Battleship');
  await tile(other, 50).click();
  await chooseGame(other, 'Stella Sora');
  await tile(other, 20).click();
  await restore(other, { name: 'notes.zip', mimeType: 'application/zip', buffer: Buffer.from('notes') });
  await other.getByText('not a Digspot backup').waitFor();
  expect(await dugTiles(other)).toEqual([20]);

  // Both have played Stella Sora, and only that is asked about.
  await choose(other, 'Restore a backup', backup.path);
  await other.getByRole('dialog').getByRole('radiogroup', { name: 'Stella Sora' }).waitFor();
  expect(await other.getByRole('dialog').getByRole('radiogroup').count()).toBe(1);
  expect(await axeViolations(other)).toEqual([]);
  await button(other, 'Restore').click();
  await other.getByText('The backup is restored.').waitFor();
  expect(await dugTiles(other)).toEqual([20]);

  await choose(other, 'Restore a backup', backup.path);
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

test('a backup of version 1 opens whole, with its settings and set-aside data', async () => {
  const page = await openBoard(await launchForTest());
  await restore(page, SAMPLE);
  await page.getByRole('dialog', { name: '設定' }).getByText('boards').waitFor();
  await page.keyboard.press('Escape');
  expect(await dugTiles(page)).toEqual([0, 8]);
  await page.getByRole('tab', { name: 'カード' }).click();
  await page.locator('select').first().selectOption({ label: 'Numbers' });
  await previewed(page, 7);
  await page.getByRole('button', { name: 'triangle' }).waitFor();
});

test('an invalid command is left out and reported, and the rest of its batch is kept', async () => {
  const extension = await launchForTest();
  const page = await openBoard(extension);
  // As a faulty view would, it gives a hit on a tile that cannot be, between two good ones.
  await page.evaluate(() => {
    const send = chrome.runtime.sendMessage.bind(chrome.runtime);
    const hit = (command, tile) => ({
      ...command,
      step: [{ type: 'hit', tile }, ...(tile === 5 ? [{ type: 'stock', shovels: -1 }] : [])],
    });
    chrome.runtime.sendMessage = (message) => {
      const play = message.request?.commands?.find(({ type }) => type === 'play');
      if (!play) return send(message);
      chrome.runtime.sendMessage = send;
      return send({
        ...message,
        request: { ...message.request, commands: [0, 5, 8].map((tile) => hit(play, tile)) },
      });
    };
  });
  await tile(page, 0).click();
  await page.getByRole('alert').getByText('One change could not be applied').waitFor();
  expect(await dugTiles(page)).toEqual([0, 8]);
  expect(await dugTiles(await openBoard(extension))).toEqual([0, 8]);
});

test('in a large profile a move stores only itself, and a damaged one takes nothing earlier with it', async () => {
  const extension = await launchForTest();
  const { floors } = JSON.parse(strFromU8(unzipSync(readFileSync(PROFILE))['storage.json']));
  await store(await extension.background(), { floors });
  const page = await openBoard(extension);
  await chooseGame(page, 'Battleship');
  const other = await openBoard(extension);
  await page.bringToFront();
  const written = await page.evaluateHandle(() => {
    const changes = [];
    chrome.storage.local.onChanged.addListener((change) => changes.push(change));
    return changes;
  });
  for (const index of [70, 72, 74]) await tile(page, index).click();
  await expect.poll(() => dugTiles(other)).toEqual([0, 33, 55, 70, 72, 74]);
  const changes = await written.jsonValue();
  expect(JSON.stringify(changes).length).toBeLessThan(JSON.stringify(floors).length / 4);

  await button(page, 'Settings').click();
  await button(page, 'Back up everything').click();
  const backup = storageIn(await extension.download(/backup/));
  expect(Object.keys(backup)).toEqual(['floors']);
  expect(JSON.stringify(backup)).toContain('"tile":74');

  const last = Object.keys(changes.at(-1)).find((key) => /\d$/.test(key));
  await Promise.all([page.close(), other.close()]);
  await store(await extension.background(), { [last]: 'oops' });
  const again = await openBoard(extension);
  await again.getByText('is damaged').waitFor();
  expect(await dugTiles(again)).toEqual([0, 33, 55, 70, 72]);
});
