import { type DetailedOdds, survey } from '../../../engine/board/odds/detailed-odds.ts';
import type { Position } from '../../../engine/board/position/position.ts';

export const jobs = {
  /** The answer at once: counted if that is quick, and sampled otherwise. */
  survey: async (position: Position): Promise<DetailedOdds> => survey(position, 'instant'),
};
