import { type Counsel, counselSteps, type Question } from '../../engine/advice/counsel.ts';
import type { JobControl } from '../../engine/shared/job.ts';
import { runSteps } from '../compute/run-steps.ts';

export const jobs = {
  quick: (question: Question, { signal }: JobControl): Promise<Counsel> =>
    runSteps(counselSteps(question, 'quick'), signal),
};
