import { type DetailedOdds, detailedOdds } from '../../../engine/board/odds/detailed-odds.ts';
import type { Position } from '../../../engine/board/position/position.ts';
import { sharedAnswer } from '../shared-answer.ts';

export const jobs = {
  /** The answer at once: counted if that is quick, and sampled otherwise. */
  detailedOdds: sharedAnswer(
    async (position: Position): Promise<DetailedOdds> => detailedOdds(position, 'instant'),
  ),
};
