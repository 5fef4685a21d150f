// What watching tells the player, and what the player can say back. All is plain data, so one view can show another's.
import type { Fault } from '../../shared/errors.ts';
import type { CutBoard } from '../reading/cut-board.ts';
import type { TileLabel } from '../reading/tile-art.ts';

/** Why the game's board cannot be seen. `missing` has never been found, and `lost` has gone from its place. */
type Blindness = 'blank' | 'dimmed' | 'covered' | 'missing' | 'lost' | 'frozen' | 'ended';

/** How the latest look at the picture ended. Only `read` has changed the floor. */
export type ReadingReport =
  | {
      readonly status: 'read';
      readonly changed: number;
      readonly isNewFloor: boolean;
      /** Tiles that could not be made out. */
      readonly unclear: readonly number[];
      /** Every tile has a sure reading, the floor equals them, and a layout fits. */
      readonly isInStep: boolean;
      /** No layout fits, though the player has confirmed the readings. */
      readonly doubtsTreasures: boolean;
    }
  | { readonly status: Blindness | 'searching' | 'otherFloor' | 'oldFloor' | 'practice' }
  | { readonly status: 'failed'; readonly fault: Fault };

/** It shows the first of `tiles`. The answer holds for all of them. */
export type TileQuestion = { readonly tiles: readonly number[] } & (
  | /** "What is this?" With `untouched`, every unknown tile may be that cover. */ {
      readonly kind: 'unknown';
      readonly untouched?: TileLabel;
      /** They are likely to be, if this one is. */
      readonly isLikelyUntouched?: boolean;
    }
  /** The player has set a tile that was read otherwise. Are all that look like it so? */
  | { readonly kind: 'disputed'; readonly label: TileLabel }
  /** No layout fits this reading; nothing could be seen of this click; or this hit may have sunk a treasure. */
  | { readonly kind: 'suspect' | 'click' | 'sunk' }
);

export interface ReadingStatus {
  readonly report?: ReadingReport;
  readonly question?: TileQuestion;
  /** The board as it was last seen. */
  readonly cutBoard?: CutBoard;
  /** The latest answer, while it is the last thing that happened. */
  readonly undoable?: { readonly tile: number; readonly label: TileLabel };
}

export type Reply =
  /** With `isForAll`, it also holds for every other tile that would be asked about in the same way. */
  | { readonly type: 'label'; readonly label: TileLabel; readonly isForAll?: boolean }
  | { readonly type: 'skip' | 'undo' }
  | { readonly type: 'floor'; readonly isNext: boolean };
