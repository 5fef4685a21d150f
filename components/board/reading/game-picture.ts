import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import type { CutBoard } from '../../../engine/board/reading/cut-board.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';

/** `frozen`: the source is known to have stopped, as a minimised window has. */
export type StreamState = 'running' | 'resized' | 'frozen';

/** Whatever shows the game: a screenshot, a shared window, or an element of a page. */
export interface GamePicture {
  find(tiling: Tiling): Promise<Alignment[]>;
  /** The board as it is now. */
  cut(tiling: Tiling, alignment: Alignment): Promise<CutBoard>;
  /** The tiles that Digspot's own controls hide in the latest cut. */
  readonly obscured?: () => readonly number[];
  /** Waits until it is time to look again. Only a picture that can be watched has this. */
  readonly next?: () => Promise<StreamState>;
}

/** A whole picture, to be shown to the player. */
export interface Snapshot {
  readonly url: string;
  readonly width: number;
  readonly height: number;
}

/** A screenshot or a shared window. */
export interface OpenedPicture extends GamePicture {
  snapshot(): Promise<Snapshot>;
  /** Its name among the kept alignments. */
  place(): string;
  /** Settles when the player or the browser stops sharing a window. */
  readonly ended?: Promise<void>;
  close(): void;
}

/** A board in a picture. */
export interface PlacedBoard {
  readonly picture: GamePicture;
  /** It was found there or lined up just now, rather than remembered from another time. */
  readonly isConfirmed: boolean;
  /** The player lined it up, so no search may move it. */
  readonly isByHand?: boolean;
  alignment(): Alignment;
  /** The board has been found elsewhere. */
  move(alignment: Alignment): void;
}
