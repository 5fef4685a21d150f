import {
  type AdviceRequest,
  type PanelAdvice,
  panelAdviceSteps,
} from '../../../engine/board/advice/panel-advice.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { runSteps } from '../../shared/compute/run-steps.ts';

export const jobs = {
  quick: (question: AdviceRequest, { signal }: JobControl): Promise<PanelAdvice> =>
    runSteps(panelAdviceSteps(question, 'quick'), signal),
};
