// What only the web page does. The project `phone` runs the main flows of the other tests against it.
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { EVENTS } from '../../../assets/games/presets.ts';
import { axeViolations } from '../support/axe.ts';
import {
  button,
  chooseGame,
  dugTiles,
  openBoard,
  settled,
  spent,
  tile,
  tileTexts,
} from '../support/board.ts';
import { addWords, choose, previewed } from '../support/cards.ts';
import { launchForTest, launchWebForTest } from '../support/fixture.ts';
import { symbolsOn } from '../support/symbols.ts';
import { partsOf, untilKept } from '../support/web-page.ts';

const CODE = readFileSync(new URL('../../fixtures/formats/board-code-1.txt', import.meta.url), 'utf8').trim();
const BOARD = JSON.parse(
  readFileSync(new URL('../../fixtures/formats/board-1.json', import.meta.url), 'utf8'),
);
const PROFILE = new URL('../../fixtures/formats/profile-1.zip', import.meta.url);

const showTab = (page, name) => page.getByRole('tab', { name }).click();
const chosenGame = (page) => page.getByRole('combobox', { name: 'Game' }).locator(':checked').textContent();

test('one small visit installs the Board tab for offline use, and the card maker stays after its first use', async () => {
  const web = await launchWebForTest();
  const { host } = web;
  const asked = new Set();
  web.context.on('request', (request) => asked.add(request.url().slice(host.address.length)));
  let page = await web.context.newPage();
  await page.goto(`${host.address}index.html`);
  await settled(page);
  await untilKept(page, host, 'board');
  const cdp = await web.context.newCDPSession(page);
  expect((await cdp.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  expect(await button(page, 'Overlay').count()).toBe(0);
  expect(await axeViolations(page)).toEqual([]);

  const { board, cards } = partsOf(host.files);
  expect(cards.filter((file) => asked.has(file))).toEqual([]);
  const icons = readdirSync(join(host.files, 'icons')).map((name) => `icons/${name}`);
  const sizes = [...board, ...icons, 'index.html', 'service-worker.js', 'manifest.webmanifest'].map(
    (file) => gzipSync(readFileSync(join(host.files, file))).length,
  );
  // Even if the host lets nothing be cached, and each file comes twice.
  expect(2 * sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_500_000);

  host.goOffline();
  await web.restart();
  page = await openBoard(web);
  await tile(page, 0).tap();
  await page.getByText(/shovels to go/).waitFor();
  expect(await dugTiles(page)).toEqual([0]);
  await showTab(page, 'Cards');
  await page.getByText('not on this device yet').waitFor();

  await host.goOnline();
  await button(page, 'Reload').click();
  await untilKept(page, host, 'cards');
  host.goOffline();
  await page.reload();
  await previewed(page, 57);
});

test('tabs share a floor and a library, and a backup goes to the extension and comes back', async () => {
  const web = await launchWebForTest({ isPhone: false });
  const tabs = [await openBoard(web), await openBoard(web)];
  await chooseGame(tabs[0], 'Battleship');
  await tile(tabs[1], 99).waitFor();
  // Both at once.
  const misses = Array.from({ length: 60 }, (_, index) => index);
  const boxes = await Promise.all(misses.map((index) => tile(tabs[0], index).boundingBox()));
  await Promise.all(
    tabs.map(async ({ mouse }, turn) => {
      for (const { x, y, width } of boxes.filter((_, index) => index % 2 === turn))
        await mouse.click(x + width / 2, y + width / 2);
    }),
  );
  for (const page of tabs) await expect.poll(() => dugTiles(page)).toEqual(misses);
  for (const page of tabs) await showTab(page, 'Cards');
  await addWords(tabs[0], ['one', 'two']);
  await symbolsOn(tabs[1]).symbol('two').waitFor();
  await addWords(tabs[1], ['three']);
  await symbolsOn(tabs[0]).symbol('three').waitFor();

  // This browser refuses lasting storage, and says so until a backup is made.
  const [page] = tabs;
  const reminder = page.getByRole('status').filter({ hasText: 'may clear' });
  await reminder.waitFor();
  await page.reload();
  await button(page, 'Back up').click();
  const backup = await web.download(/^digspot-backup/);
  await page.reload();
  await symbolsOn(page).symbol('three').waitFor();
  expect(await reminder.count()).toBe(0);

  const extension = await launchForTest();
  const panel = await openBoard(extension);
  await restore(panel, backup);
  await expect.poll(() => spent(panel)).toBe(60);
  await chooseGame(panel, 'Sploosh Kaboom');
  await tile(panel, 9).click();
  await button(panel, 'Settings').click();
  await button(panel, 'Back up everything').click();
  await restore(page, await extension.download(/^digspot-backup/));
  await showTab(page, 'Board');
  await chooseGame(page, 'Sploosh Kaboom');
  expect(await dugTiles(page)).toEqual([9]);
});

test('an iPhone is reminded in its first visit, and its installed page offers to restore', async () => {
  const open = async (standalone) => {
    const web = await launchWebForTest();
    await web.context.addInitScript((value) => Object.assign(navigator, { standalone: value }), standalone);
    return { web, page: await openBoard(web) };
  };
  const { web, page } = await open(false);
  const reminder = page.getByRole('status').filter({ hasText: 'back up, add this page to the Home Screen' });
  await showTab(page, 'Cards');
  await page.locator('.card-grid li image').first().waitFor();
  await showTab(page, 'Board');
  await page.getByText(/shovels to go/).waitFor();
  expect(await button(page, /^Back up/).count(), 'with nothing to lose').toBe(0);

  // Nothing may move the board in the middle of a floor.
  const place = await tile(page, 0).boundingBox();
  await tile(page, 0).tap();
  await button(page, 'Back up').waitFor();
  expect([await reminder.count(), await tile(page, 0).boundingBox()]).toEqual([0, place]);
  await showTab(page, 'Cards');
  await addWords(page, ['one']);
  await reminder.waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Back up').click();
  const { path } = await web.download(/^digspot-backup/);
  await reminder.waitFor({ state: 'detached' });

  const { page: installed } = await open(true);
  await choose(installed, 'Restore a backup', path);
  await installed.getByText('The backup is restored.').waitFor();
  await expect.poll(() => dugTiles(installed)).toEqual([0]);
  await installed.reload();
  await settled(installed);
  expect(await button(installed, /^(Restore|Back up)/).count()).toBe(0);
});

async function restore(page, { path }) {
  await button(page, 'Settings').click();
  await choose(page, 'Restore a backup', path);
  await page.getByText('The backup is restored.').waitFor();
  await page.keyboard.press('Escape');
}

test('links open a game, an event and a shared board, and a shared screenshot reaches the reader', async () => {
  const web = await launchWebForTest();
  const page = await web.openPanel({ tab: 'board?game=splooshKaboom' });
  const follow = (link) => page.goto(`${web.host.address}#board?${link}`);
  await expect.poll(() => chosenGame(page)).toBe('Sploosh Kaboom');
  expect(new URL(page.url()).hash).toBe('#board');

  const odds = [];
  for (const { months } of EVENTS.slice(-2)) {
    await follow(`game=blueArchive&event=${months.at(-1)}`);
    await expect.poll(() => chosenGame(page)).toContain('Blue Archive');
    await expect.poll(() => tileTexts(page)).not.toEqual(odds.at(-1));
    odds.push(await tileTexts(page));
  }

  await showTab(page, 'Cards');
  for (let times = 0; times < 2; times++) await follow(`code=${CODE}`);
  await expect.poll(() => chosenGame(page)).toBe(BOARD.name);
  expect(await page.getByRole('option', { name: BOARD.name }).count()).toBe(1);
  for (const [link, answer] of [
    ['game=<b>chess', 'does not know: <b>chess'],
    ['event=1999-01', 'does not know: 1999-01'],
    [`code=${CODE.slice(0, -9)}`, /code/],
  ]) {
    await follow(link);
    await page.getByRole('alert').getByText(answer).waitFor();
    expect(await chosenGame(page)).toBe(BOARD.name);
  }

  // Android posts the form that the manifest describes.
  await untilKept(page, web.host, 'board');
  const { action, method, enctype, params } = JSON.parse(
    readFileSync(join(web.host.files, 'manifest.webmanifest'), 'utf8'),
  ).share_target;
  await chooseGame(page, 'Stella Sora');
  const buffer = Buffer.from(unzipSync(readFileSync(PROFILE))['screenshot.jpg']);
  await page.evaluate(
    (form) => document.body.insertAdjacentHTML('afterbegin', form),
    `<form action="${action}" method="${method}" enctype="${enctype}"><input type="file" name="${params.files[0].name}"></form>`,
  );
  await page.locator('form > input').setInputFiles({ name: 'shot.jpg', mimeType: 'image/jpeg', buffer });
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => document.forms[0].submit())]);
  await page.getByText('What is this?').waitFor();
});

/** Makes the host's files those of another release: each has a new name, and the tab has a new label. */
function publishNextVersion(files) {
  const names = readdirSync(join(files, 'assets'));
  const next = (name) => name.replace(/.\.(\w+)$/, '~.$1');
  for (const name of [
    'index.html',
    'service-worker.js',
    ...names.filter((name) => /\.(m?js|css)$/.test(name)).map((name) => `assets/${name}`),
  ]) {
    const text = names.reduce(
      (text, old) => text.replaceAll(old, next(old)),
      readFileSync(join(files, name), 'utf8'),
    );
    writeFileSync(
      join(files, name),
      text.replace(/("app\.tab\.board":.)Board/, '$1Board 2').replace(/\bid:(.)[0-9a-f]{12}/, 'id:$1next'),
    );
  }
  for (const name of names) renameSync(join(files, 'assets', name), join(files, 'assets', next(name)));
}

test('an update waits for the user and for other tabs, and keeps the card maker offline', async () => {
  const web = await launchWebForTest();
  const page = await web.openPanel({ tab: 'cards' });
  await untilKept(page, web.host, 'cards');
  await showTab(page, 'Board');
  await tile(page, 0).tap();
  publishNextVersion(web.host.files);

  const other = await openBoard(web);
  await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(page, 'Update').click();
  await page.getByText('Close Digspot’s other tabs').waitFor();
  for (const each of [page, other]) expect(await each.getByRole('tab').first().textContent()).toBe('Board');
  await other.close();

  web.host.goOffline();
  await button(page, 'Update').click();
  await page.getByRole('tab', { name: 'Board 2' }).waitFor();
  await settled(page);
  expect(await dugTiles(page)).toEqual([0]);
  await showTab(page, 'Cards');
  await previewed(page, 57);
  expect(await page.evaluate(() => caches.keys())).toEqual(
    ['board', 'cards'].map(() => expect.stringContaining(' next ')),
  );
});
