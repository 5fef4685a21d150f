import { findCut } from '../pictures/find-cut.ts';
import { brushMask } from '../pictures/masks.ts';

export const jobs = { findCut, brushMask };
