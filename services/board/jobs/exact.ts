import { type DetailedOdds, detailedOdds } from '../../../engine/board/odds/detailed-odds.ts';
import type { Position } from '../../../engine/board/position/position.ts';
import { jobMegabytes } from '../../shared/device.ts';
import { sharedAnswer } from '../shared-answer.ts';

export const jobs = {
  /** The slower answer that follows a sample: counted if memory allows, and from a longer sample otherwise. */
  detailedOdds: sharedAnswer(
    async (position: Position): Promise<DetailedOdds> => detailedOdds(position, 'patient', jobMegabytes()),
  ),
};
