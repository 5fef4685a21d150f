// The symbols of the Cards tab, as a user reaches them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes `files`, given as contents by path, into a new folder of the extension's. Gives the folder and the paths. */
export function writeFolder(extension, name, files) {
  const folder = join(extension.folder, name);
  const paths = Object.entries(files).map(([file, content]) => {
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  });
  return { folder, paths };
}

export function symbolsOn(page) {
  const view = page.locator('.symbols-view');
  const grid = view.getByRole('toolbar', { name: /^Symbols (in the deck|left out)$/ });
  const report = view.getByRole('status').filter({ has: page.getByRole('button', { name: 'Dismiss' }) });
  const button = (name) => view.getByRole('button', { name, exact: true });
  /** A word's button is named by the word and then its translation. */
  const symbol = (name) =>
    grid
      .getByRole('button', { name, exact: true })
      .or(grid.locator(`[aria-label^=${JSON.stringify(`${name}, `)}]`));

  /** Does `action`, and gives the text of the report on it, with the cause for each file that was skipped. */
  async function reportOn(action) {
    if (await report.isVisible()) await report.getByRole('button', { name: 'Dismiss' }).click();
    await action();
    const text = await report.innerText();
    const rows = await report.getByRole('listitem').allInnerTexts();
    return { text, skipped: Object.fromEntries(rows.map((row) => row.split('\n'))) };
  }

  return {
    view,
    button,
    symbol,
    reportOn,
    dialog: page.getByRole('dialog'),
    names: () => grid.getByRole('button').allTextContents(),
    pick: (paths, label = 'Pictures') =>
      reportOn(async () => {
        const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(label).click()]);
        await chooser.setFiles(paths);
      }),
    /** Drags real files or folders from the desktop. */
    drop: (files) =>
      reportOn(async () => {
        const cdp = await page.context().newCDPSession(page);
        const drag = { x: 100, y: 200, data: { items: [], files, dragOperationsMask: 1 } };
        for (const type of ['dragEnter', 'dragOver', 'drop']) {
          await cdp.send('Input.dispatchDragEvent', { type, ...drag });
        }
      }),
    /** Picks files that open a dialog, and adds what it shows. */
    pickAndAdd: (paths, label = 'Pictures') =>
      reportOn(async () => {
        const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(label).click()]);
        await chooser.setFiles(paths);
        await page.getByRole('dialog').getByRole('button', { name: /^Add/ }).click();
      }),
    addWords: (list) =>
      reportOn(async () => {
        await button('Words').click();
        await page.getByRole('dialog').getByRole('textbox').fill(list);
        await page.getByRole('dialog').getByRole('button', { name: /^Add/ }).click();
      }),
    /** Waits until every photo has been cut out. */
    cutsEnded: () => view.getByRole('progressbar').waitFor({ state: 'detached' }),
    artwork: (name) => artworkOf(symbol(name).locator('img')),
  };
}

const SIDE = 100;

/** What an image shows, on a grid of 100 by 100. */
async function artworkOf(image) {
  const data = await image.evaluate(async ({ src }, side) => {
    const loaded = Object.assign(new Image(), { src });
    await loaded.decode();
    const context = new OffscreenCanvas(side, side).getContext('2d');
    context.drawImage(loaded, 0, 0, side, side);
    return [...context.getImageData(0, 0, side, side).data];
  }, SIDE);
  const at = (x, y) => data.slice((y * SIDE + x) * 4, (y * SIDE + x + 1) * 4);
  const steps = Array.from({ length: SIDE }, (_, step) => step);
  const rows = steps.map((y) => steps.some((x) => at(x, y)[3] >= 128));
  const columns = steps.map((x) => steps.some((y) => at(x, y)[3] >= 128));
  const span = (inked) => inked.lastIndexOf(true) - inked.indexOf(true) + 1;
  return {
    width: span(columns),
    height: span(rows),
    /** Stretches of ink from top to bottom. */
    bands: rows.filter((inked, y) => inked && !rows[y - 1]).length,
    /** How far across it has ink that shows on white. */
    darkSpan: span(steps.map((x) => steps.some((y) => at(x, y)[3] >= 64 && at(x, y)[2] < 200))),
    isClear: (x, y) => at(x, y)[3] === 0,
    /** Whether the point is opaque, and as near to `colour` as lossy formats keep it. */
    shows: (x, y, colour, tolerance = 24) =>
      [colour >> 16, (colour >> 8) & 255, colour & 255, 255].every(
        (value, channel) => Math.abs(at(x, y)[channel] - value) <= tolerance,
      ),
  };
}
