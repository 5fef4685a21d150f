import type { Frame } from '../../../engine/board/reading/frame.ts';
import type { TileLabel } from '../../../engine/board/reading/tile-art.ts';
import type { TileQuestion } from '../../../engine/board/watching/tile-question.ts';
import type { Fault } from '../../../engine/shared/errors.ts';

/** Why the game's board cannot be seen. `missing` has never been found, and `lost` has gone from its place. */
type Blindness = 'blank' | 'dimmed' | 'covered' | 'missing' | 'lost' | 'frozen' | 'ended';

/** How the latest look at the picture ended. Only `read` has changed the floor. */
export type ReadingReport =
  | {
      readonly status: 'read';
      readonly changed: number;
      readonly isNewFloor: boolean;
      /** Covered tiles that could not be made out. */
      readonly unclear: readonly number[];
    }
  | { readonly status: Blindness | 'searching' | 'otherFloor' | 'oldFloor' | 'practice' }
  | { readonly status: 'failed'; readonly fault: Fault };

/** All that is shown of reading. It is plain data, so that one view can show another's. */
export interface ReadingStatus {
  readonly report?: ReadingReport;
  readonly question?: TileQuestion;
  /** The board as it was last seen. */
  readonly frame?: Frame;
}

/** What the player can say to a status. */
export type Reply =
  | { readonly type: 'label'; readonly label: TileLabel; readonly isForAll?: boolean }
  | { readonly type: 'skip' }
  | { readonly type: 'floor'; readonly isNext: boolean };
