import type { Point } from '../../../../engine/board/position/geometry.ts';
import type { PointerListener } from './game-page.ts';
import type { OverlayModel } from './overlay-model.ts';

/** The player's pointer in the game. A press records nothing: it tells that a change of its tile cost a shovel. */
export function followPointer({ board, site, takesInput, reading }: OverlayModel): PointerListener {
  function tileAt(point: Point | undefined): number | undefined {
    const isFollowing = site.stage.value === 'playing' && !takesInput.value;
    return point && isFollowing ? site.tileAt(point) : undefined;
  }

  return {
    onPoint: (point) => reading.point(tileAt(point)),
    onPress(point) {
      const tile = tileAt(point);
      if (tile !== undefined) reading.click(tile);
    },
    takeRightClick(point) {
      // Once the floor is over, clicks on it are meant for the game's dialogs.
      const tile = ['finished', 'lost'].includes(board.outlook.value.kind) ? undefined : tileAt(point);
      if (tile !== undefined) board.input.claim(tile);
      return tile !== undefined;
    },
  };
}
