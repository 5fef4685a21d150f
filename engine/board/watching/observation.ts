import type { Sight } from '../reading/read-frame.ts';
import type { TileLabel } from '../reading/tile-art.ts';

/** What one picture shows of a floor, and what is known besides. */
export interface Observation {
  readonly sights: readonly Sight[];
  /** The unsure tiles that look alike, the largest group first. */
  readonly groups: readonly (readonly number[])[];
  /** The unsure tiles that are like nothing known, even with a pointer on it. */
  readonly strange: readonly number[];
  /** The unsure tiles that are mostly other than when they were last read: broken, changed or covered up. */
  readonly replaced: readonly number[];
  /** The labels whose art has been learned. */
  readonly known: readonly TileLabel[];
  /** What each tile showed when it was last read on this floor. Null if it has not been. */
  readonly earlier: readonly (TileLabel | null)[];
  /** The tiles that the player has clicked in the game and that have not changed since, in order. */
  readonly clicks: readonly number[];
  /** The picture follows the one before it by a moment, as in a stream. */
  readonly isLive: boolean;
}
