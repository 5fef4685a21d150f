// Parts of the extension die, or race each other, while a floor is played.
import { expect, test } from 'vitest';
import { backtrack, shares } from '../../engine/board/odds/backtracking.ts';
import { rectangle } from '../../engine/board/odds/positions.ts';
import floors from '../../fixtures/stella-floors.json' with { type: 'json' };
import { openGame } from '../../game/open-game.ts';
import {
  button,
  dugTiles,
  openBoard,
  settled,
  setUpFloor,
  spent,
  tile,
  tileTexts,
  unfold,
} from '../support/board.ts';
import { killHost, killWorker, stopBackground } from '../support/faults.ts';
import { launchForTest } from '../support/fixture.ts';
import { align, pressOverlay } from '../support/overlay.ts';

const hardFloor = floors.at(-1);

test.each([
  ['the background worker is stopped', stopBackground],
  ['the solver’s worker dies', (extension) => killWorker(extension, 'proof')],
  ['the offscreen document dies', killHost],
])('a proof ends, and play goes on, when %s', async (_name, breakIt) => {
  const extension = await launchForTest();
  const page = await openBoard(extension);
  await setUpFloor(page, hardFloor);
  await page.getByText('Estimate').waitFor();
  await breakIt(extension);

  await page.getByText('Proven best').waitFor();
  await page.getByText(`${hardFloor.optimum.toFixed(1)} shovels to go`).waitFor();
  const before = await tileTexts(page);
  const normal = hardFloor.tiles.indexOf('2');
  await tile(page, normal).click();
  expect(await tileTexts(page)).not.toEqual(before);
  const other = await openBoard(extension);
  await expect.poll(() => dugTiles(other)).toContain(normal);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('moves count once each, though the background worker stops between them', async () => {
  const extension = await launchForTest();
  const page = await openBoard(extension);
  for (const index of [0, 5, 8, 20])
    await Promise.all([tile(page, index).click(), stopBackground(extension)]);

  const other = await openBoard(extension);
  await expect.poll(() => dugTiles(other)).toEqual([0, 5, 8, 20]);
  expect([await spent(page), await spent(other)]).toEqual([4, 4]);
});

test('a browser that is killed just after a move comes back with it, and can undo it', async () => {
  const extension = await launchForTest();
  const page = await openBoard(extension);
  await tile(page, 0).click();
  await tile(page, 8).click();
  const heatmap = await tileTexts(page);
  await extension.killAndRestart();

  const again = await openBoard(extension);
  expect(await tileTexts(again)).toEqual(heatmap);
  await button(again, 'Undo').click();
  expect(await dugTiles(again)).toEqual([0]);
});

test('rapid moves from two panels and an overlay end in the right position and heatmap', async () => {
  const cells = rectangle(6, 4);
  const treasures = [
    { shape: rectangle(2, 1), count: 1 },
    { shape: rectangle(3, 1), count: 1 },
  ];
  const extension = await launchForTest();
  const panels = [await openBoard(extension), await openBoard(extension)];
  await playBoard(panels[0], { cells, treasures, hits: 9 });
  const { page: gamePage } = await openGame(extension.context, { as: 'canvas', black: true });
  const overlay = await pressOverlay(extension, gamePage);
  await align(
    gamePage,
    cells.map(([x, y]) => ({ x: 480 + 40 * x, y: 200 + 40 * y })),
    { look: 'square', cells },
  );
  await button(overlay, 'Edit').click();
  const views = [...panels, overlay];

  // Each of the first 13 tiles breaks only if none of its nine hits, three from each view, is lost.
  const hits = Array.from({ length: 120 }, (_, move) => Math.floor(move / 9));
  await Promise.all(
    views.map((view, turn) =>
      clickAll(
        view,
        hits.filter((_, move) => move % 3 === turn),
      ),
    ),
  );

  const position = { grid: 'square', cells, treasures, hits: cells.map((_, index) => Number(index >= 13)) };
  const expected = shares(position, backtrack(position)).map((share) => `${Math.round(100 * share)}%`);
  for (const view of [...views, await openBoard(extension)]) {
    await expect.poll(() => spent(view)).toBe(120);
    expect(await dugTiles(view)).toEqual([...Array(13).keys()]);
    const chances = async () => (await tileTexts(view)).slice(13).map((text) => text.match(/\d+%/)[0]);
    await expect.poll(chances).toEqual(expected.slice(13));
  }
});

/** Imports a square board whose tiles all take that many hits. */
async function playBoard(page, { cells, treasures, hits }) {
  const durability = { hits: { fragile: 1, normal: hits, hard: hits, superHard: hits }, chains: false };
  const board = {
    format: 'digspot-board',
    version: 1,
    name: 'Rock',
    grid: 'square',
    cells,
    treasures,
    durability,
  };
  await unfold(page, 'More');
  await button(page, 'Import board').click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  await (await chooser).setFiles({
    name: 'rock.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(board)),
  });
  await tile(page, cells.length - 1).waitFor();
  await page.reload();
  await settled(page);
}

/** Clicks as fast as the browser takes input, without waiting for the view. */
async function clickAll(view, tiles) {
  await tile(view, Math.max(...tiles)).waitFor();
  const boxes = await view
    .locator('[data-cell]')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const { mouse } = tile(view, 0).page();
  for (const { x, y, width, height } of tiles.map((index) => boxes[index]))
    await mouse.click(x + width / 2, y + height / 2);
}
