import {
  type AdviceRequest,
  type FinishRequest,
  type PanelAdvice,
  panelAdviceSteps,
  panelFinishSteps,
} from '../../../engine/board/advice/panel-advice.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { runSteps } from '../../shared/compute/run-steps.ts';
import { jobMegabytes } from '../../shared/device.ts';
import { sharedAnswer } from '../shared-answer.ts';

export const jobs = {
  quick: sharedAnswer(
    (question: AdviceRequest, { signal }: JobControl): Promise<PanelAdvice> =>
      runSteps(panelAdviceSteps(question, 'quick', jobMegabytes()), signal),
  ),
  finishChance: sharedAnswer(
    (question: FinishRequest, { signal }: JobControl): Promise<number> =>
      runSteps(panelFinishSteps(question, jobMegabytes()), signal),
  ),
};
