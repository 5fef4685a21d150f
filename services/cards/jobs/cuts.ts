import { findCut } from '../pictures/cuts/find-cut.ts';
import { brushMask } from '../pictures/cuts/masks.ts';

export const jobs = { findCut, brushMask };
