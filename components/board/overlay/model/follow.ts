import { isCovered } from '../../../../engine/board/game/floor.ts';
import { areaOf } from '../../../../engine/board/overlay/boxes.ts';
import type { Point } from '../../../../engine/board/position/geometry.ts';
import type { ClickListener } from './game-page.ts';
import type { OverlayModel } from './overlay-model.ts';

/**
 * Follow mode. While the game is watched, a click only tells that a change cost a shovel. Otherwise it is
 * taken for a hit, unless it is on a still picture.
 */
export function followClicks({ board, site, mode, reading }: OverlayModel): ClickListener {
  function tileAt(point: Point): number | undefined {
    const isFollowing = mode.current.value === 'follow' && site.stage.value === 'playing';
    // Once the floor is over, clicks on it are meant for the game's dialogs.
    return isFollowing && board.outlook.value.kind !== 'finished' ? site.tileAt(point) : undefined;
  }

  return {
    onPress(point) {
      const tile = tileAt(point);
      if (tile !== undefined && reading.isWatching.value) reading.click(tile);
    },
    onClick({ from, to, target }) {
      if (reading.isWatching.value || site.backdrop.value?.tag === 'img') return;
      const [tile, bounds] = [tileAt(from), site.board.value];
      if (tile === undefined || tile !== tileAt(to) || !bounds) return;
      // A stream's input layer is as large as its picture. The site's own buttons over the board are not.
      const isGames = !site.backdrop.value || areaOf(target) >= areaOf(bounds) / 2;
      if (isGames && isCovered(board.floor.state.value, tile)) board.input.use('dig', tile);
    },
    wantsRightClick: (point) => tileAt(point) !== undefined,
    onRightClick(point) {
      const tile = tileAt(point);
      if (tile !== undefined) board.input.claim(tile);
    },
  };
}
