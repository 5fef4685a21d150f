// Opens the overlay on the test game as a player would. The helpers of board.ts work on what they return.
import { anchorsOf } from '../../../engine/board/reading/fit-alignment.ts';
import { STELLA_TILING } from '../../game/scenes.ts';
import { button, settled } from './board.ts';
import { clickThatCloses } from './extension.ts';

export const overlayOf = (page) => page.locator('digspot-overlay .overlay');

/** Presses "Overlay" in the real popup, which opens the overlay or closes it. */
export async function pressOverlay(extension, page) {
  const popup = await extension.openPopup(page);
  await clickThatCloses(popup.getByRole('button', { name: /^(Overlay|オーバーレイ)$/ }));
  if (!popup.isClosed()) await popup.waitForEvent('close');
  return overlayOf(page);
}

/** Clicks the tiles that the overlay asks for, given every tile's centre. */
export async function align(page, centres, tiling = STELLA_TILING) {
  await page.locator('.align-surface').waitFor();
  for (const { tile } of anchorsOf(tiling)) await page.mouse.click(centres[tile].x, centres[tile].y);
  await settled(overlayOf(page));
}

/** Opens the overlay on a game from `openGame`, where it finds the board. */
export async function openOverlay(extension, game) {
  const overlay = await pressOverlay(extension, game.page);
  await settled(overlay);
  return overlay;
}

/** The same on a `black` game, which has to be lined up by hand. */
export async function alignOverlay(extension, game) {
  const overlay = await pressOverlay(extension, game.page);
  await align(game.page, await game.centres());
  return overlay;
}

/** Clicks a control where it is drawn. Over a bare fullscreen video, it is in reach only once the pointer is on it. */
export async function clickAt(control, options?) {
  const { x, y, width, height } = await control.boundingBox();
  await control.page().mouse.click(x + width / 2, y + height / 2, options);
}

/** Presses Edit, and waits for the mode that this leads to: 'edit' or 'follow'. */
export async function switchTo(overlay, mode) {
  await clickAt(button(overlay, 'Edit'));
  await overlay.and(overlay.page().locator(`[data-mode="${mode}"]`)).waitFor();
}

export const modeOf = (overlay) => overlay.getAttribute('data-mode');

/** How far the overlay's tile that is most out of place lies from its true centre, in pixels. */
export async function drift(overlay, centres) {
  const boxes = await overlay
    .locator('[data-cell] .tile-reach')
    .evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().toJSON()));
  if (boxes.length !== centres.length) return Infinity;
  const gaps = boxes.map(({ x, y, width, height }, tile) =>
    Math.hypot(x + width / 2 - centres[tile].x, y + height / 2 - centres[tile].y),
  );
  return Math.max(...gaps);
}

export async function tilesUnderCard(overlay, game) {
  const { x, y, width, height } = await overlay.locator('.overlay-card').boundingBox();
  const isNear = (centre, start, length) => centre > start - 20 && centre < start + length + 20;
  return (await game.centres()).filter((centre) => isNear(centre.x, x, width) && isNear(centre.y, y, height));
}

/** What the browser does for Alt+Shift+D, but for granting activeTab. Key presses of a test never reach it. */
export async function pressCommand(extension) {
  const background = await extension.background();
  await background.evaluate(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    chrome.commands.onCommand.dispatch('overlay', tab);
  });
}

const GRADES = { fragile: 'fragile', 1: 'normal', 2: 'hard', 3: 'superHard', empty: 'dug', treasure: 'dug' };

/** The test game's tiles, as `grades` would give them. */
export async function gradesIn(game) {
  return (await game.state()).faces.map((face) => GRADES[face]);
}

/** Enters the test game's signals, on a floor that asks for them. */
export async function pickSignals(overlay, game) {
  for (const tiles of (await game.state()).treasures) {
    const [first, , last] = tiles
      .toSorted((one, other) => one - other)
      .map((tile) => STELLA_TILING.cells[tile]);
    const isLine = last?.every((axis, index) => (axis - first[index]) % 2 === 0);
    await button(overlay, ['Single', 'Pair', isLine ? 'Line' : 'Triangle'][tiles.length - 1]).click();
  }
}
