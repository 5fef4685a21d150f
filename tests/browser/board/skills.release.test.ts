import { expect, test } from 'vitest';
import {
  advisedTile,
  button,
  call,
  dugTiles,
  grades,
  openBoard,
  setUpFloor,
  spent,
  tile,
  tilesThatAre,
  tileTexts,
  unfold,
} from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';

async function pickSkills(page, ...names) {
  await button(page, 'Pick 2 (optional)').click();
  for (const name of names) await button(page, name).click();
}

test('the panel asks just what a skill did, and each answer can be undone', async () => {
  const page = await openBoard(await launchForTest());
  await pickSkills(page, /^First hit/, /^Hit on a normal tile/);
  await page.getByText('Estimate').waitFor();
  expect(await page.locator('.board-tab').evaluate((tab) => tab.scrollTop)).toBe(0);

  await tile(page, 3).click();
  await call(page, 'Which 3 tiles were hit?').waitFor();
  const aside = await tilesThatAre(page, 'aside');
  expect([...Array(21).keys()].filter((each) => !aside.includes(each))).toEqual([0, 1, 6, 7, 10]);
  for (const each of [20, 0, 1, 10]) await tile(page, each).click();
  expect([await dugTiles(page), await spent(page)]).toEqual([[0, 1, 3, 10], 1]);
  expect(await page.getByText(/^Was the shovel/).count()).toBe(0);
  await button(page, 'Undo').click();
  await button(page, 'Didn’t fire').click();
  expect(await dugTiles(page)).toEqual([3]);

  await unfold(page, 'More');
  await page.getByLabel(/^Stock/).fill('40');
  await page.keyboard.press('Enter');
  await tile(page, 5).click();
  await page.getByText('39 in stock').waitFor();
  await page.getByText('Was the shovel on 6 free?').waitFor();
  await page.keyboard.press('g');
  await page.getByText('40 in stock').waitFor();
  expect(await spent(page)).toBe(1);

  await setUpFloor(page, { signals: '234' });
  await page.getByText('40 in stock').waitFor();
  await button(page, 'Pick 2 (optional)').click();
  const choices = await page.locator('.skills-choices button').allTextContents();
  expect([choices.length, choices[0], choices[1]]).toEqual([
    11,
    expect.stringMatching(/^First hit/),
    expect.stringMatching(/^Hit on/),
  ]);
  await button(page, /^On entering/).click();
  await call(page, 'Which 3 tiles turned fragile?').waitFor();
  for (const each of [0, 8, 19]) await tile(page, each).click();
  expect((await grades(page)).flatMap((grade, each) => (grade === 'fragile' ? [each] : []))).toEqual([
    0, 8, 19,
  ]);
});

test('what skills do can be recorded with no skill chosen', async () => {
  const page = await openBoard(await launchForTest());
  await tile(page, 0).click();
  for (const [each, correction] of [
    [20, 'Free hit'],
    [8, 'Fragile'],
    [12, 'Marked by a skill'],
  ]) {
    await tile(page, each).focus();
    await page.keyboard.press('e');
    await button(call(page, `Tile ${each + 1}`), correction).click();
  }
  await unfold(page, 'More');
  await button(page, 'That shovel was free').click();
  const shown = async () => [
    await dugTiles(page),
    (await grades(page))[8],
    (await tileTexts(page))[12] === '100%',
    await spent(page),
  ];
  expect(await shown()).toEqual([[0, 20], 'fragile', true, 0]);
  for (let undone = 0; undone < 4; undone++) await page.keyboard.press('Control+z');
  expect(await shown()).toEqual([[0], 'normal', false, 1]);
});

test('practice plays a hidden floor out, and leaves the real one alone', async () => {
  const page = await openBoard(await launchForTest());
  await tile(page, 4).click();
  const real = await tileTexts(page);
  await button(page, 'Try it without the game').click();
  await call(page, 'Support skills').locator('p').nth(1).waitFor();

  await page.getByRole('checkbox', { name: 'Advice' }).uncheck();
  await call(page, 'Advice is off').waitFor();
  expect(await tilesThatAre(page, 'advised')).toEqual([]);
  await page.getByRole('checkbox', { name: 'Advice' }).check();

  await tile(page, await advisedTile(page)).click();
  const first = await tileTexts(page);
  expect(first).not.toContain('empty?');
  await button(page, 'Undo').click();
  await button(page, 'Redo').click();
  expect(await tileTexts(page)).toEqual(first);

  const finished = call(page, 'Floor finished');
  while (!(await finished.isVisible())) {
    const next = page.locator('[data-part="advised"] [data-cell], [data-part="toDig"] [data-cell]').first();
    await next.or(finished).waitFor();
    if (await next.isVisible()) await next.click();
    await tileTexts(page);
  }

  await button(page, /^Next floor/).click();
  await page.getByText('3 to find').waitFor();
  await button(page, 'Leave').click();
  expect([await tileTexts(page), await spent(page)]).toEqual([real, 1]);
  await unfold(page, 'More');
  await button(page, 'Import board').waitFor();
  expect(await page.getByText('History').count()).toBe(0);
});
