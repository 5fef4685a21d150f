import { type DetailedOdds, survey } from '../../../engine/board/odds/detailed-odds.ts';
import type { Position } from '../../../engine/board/position/position.ts';
import { jobMegabytes } from '../../shared/device.ts';

export const jobs = {
  /** The slower answer that follows a sample: counted if memory allows, and from a longer sample otherwise. */
  survey: async (position: Position): Promise<DetailedOdds> => survey(position, 'patient', jobMegabytes()),
};
