// Plays the Board tab, and reads it, as a player would. `view` is a page, or a locator around an overlay.
import { until } from './extension.ts';

const SHAPES = { 1: 'Single', 2: 'Pair', 3: 'Line', 4: 'Triangle' };
const BRUSHES = { 1: 'Fragile', 3: 'Hard', 4: 'Super hard' };

export const tile = (view, index) => view.locator(`[data-cell="${index}"]`);

export const button = (view, name) => view.getByRole('button', { name, exact: typeof name === 'string' });

/** A part of the tab, such as the banner, by its title. */
export const call = (view, name) => view.getByRole('region', { name });

/** Waits until the heatmap answers the floor as it is now. */
export async function settled(view) {
  await view.locator('.heatmap-tiles[aria-busy="false"]').waitFor();
}

/** Opens the Board tab in a page of its own, with its first odds. */
export async function openBoard(extension, options?) {
  const page = await extension.openPanel({ tab: 'board', ...options });
  await settled(page);
  return page;
}

/** Per tile: its text, such as `38%`, once the odds are current. */
export async function tileTexts(view) {
  await settled(view);
  return view.locator('[data-cell]').allTextContents();
}

/** Per tile: `fragile`, `normal`, `hard`, `superHard` or `dug`. */
export function grades(view) {
  return view.locator('[data-cell]').evaluateAll((tiles) => tiles.map((each) => each.dataset.grade));
}

export async function dugTiles(view) {
  return (await grades(view)).flatMap((grade, index) => (grade === 'dug' ? [index] : []));
}

/** The tiles that are `advised`, `toDig`, `picked`, `aside`, `conflict` or `editing`. */
export function tilesThatAre(view, part) {
  return view
    .locator(`[data-part="${part}"] [data-cell]`)
    .evaluateAll((tiles) => tiles.map((each) => Number(each.dataset.cell)));
}

export async function advisedTile(view) {
  const [advised] = await until('advice', async () => {
    const tiles = await tilesThatAre(view, 'advised');
    return tiles.length > 0 && tiles;
  });
  return advised;
}

export async function spent(view) {
  return Number(await view.locator('[data-spent]').getAttribute('data-spent'));
}

export async function chooseGame(view, name) {
  await view.getByRole('combobox', { name: 'Game' }).selectOption({ label: name });
  await settled(view);
}

/** Goes to the next floor and enters a row of stella-floors.json, a click at a time. */
export async function setUpFloor(view, { tiles = '', signals }) {
  await button(view, 'Next floor').click();
  for (const signal of signals) await button(view, SHAPES[signal]).click();
  for (const [grade, brush] of Object.entries(BRUSHES).filter(([grade]) => tiles.includes(grade))) {
    await button(view, brush).click();
    for (const [index, each] of [...tiles].entries()) if (each === grade) await tile(view, index).click();
    await button(view, 'Done').click();
  }
  await settled(view);
}

/** "Treasure here" on the first of the tiles, and then the thumbnail of all of them if the panel asks. */
export async function findTreasure(view, tiles) {
  await tile(view, tiles[0]).click({ button: 'right' });
  if ((await view.locator('.placement-picker').count()) === 0) return;
  await view.locator(`[data-placement="${tiles.toSorted((one, other) => one - other)}"]`).click();
}

/** Takes up a brush, which may be folded away. */
export async function takeBrush(view, name) {
  const brush = button(view.locator('.brushes'), name);
  if (!(await brush.isVisible())) await button(view, 'Mark').click();
  await brush.click();
}

export async function drag(page, ...path) {
  await tile(page, path[0]).hover();
  await page.mouse.down();
  for (const index of path.slice(1)) await tile(page, index).hover();
  await page.mouse.up();
}

/** Unfolds "More" and the sections named after it. */
export async function unfold(view, ...names) {
  for (const name of names) await view.locator('summary').getByText(name, { exact: true }).click();
}
