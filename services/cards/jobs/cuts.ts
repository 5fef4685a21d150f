import { findCut } from '../pictures/cuts/find-cut.ts';

export const jobs = { findCut };
