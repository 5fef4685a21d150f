// Opens the overlay on the test game as a player would. The helpers of board.ts work on what they return.
import { anchorsOf } from '../../../engine/vision/fit-alignment.ts';
import { STELLA_TILING } from '../../game/scenes.ts';
import { settled } from './board.ts';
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

/** Opens the overlay on a game from `openGame`, and lines it up. It is then in Follow, or over a frame in View. */
export async function openOverlay(extension, game) {
  const overlay = await pressOverlay(extension, game.page);
  await align(game.page, await game.centres());
  return overlay;
}

/** Clicks a control where it is drawn. Over a bare fullscreen video, it is in reach only once the pointer is on it. */
export async function clickAt(control, options?) {
  const { x, y, width, height } = await control.boundingBox();
  await control.page().mouse.click(x + width / 2, y + height / 2, options);
}

/** 'View', 'Follow' or 'Edit'. */
export async function chooseMode(overlay, name) {
  await clickAt(overlay.getByRole('radio', { name }));
  await overlay.and(overlay.page().locator(`[data-mode="${name.toLowerCase()}"]`)).waitFor();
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
