/// <reference lib="es2024.arraybuffer" />
import {
  type AdviceRequest,
  type PanelAdvice,
  panelAdviceSteps,
} from '../../../engine/board/advice/panel-advice.ts';
import { dropProofCache } from '../../../engine/board/advice/proof-cache.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { runSteps } from '../../shared/compute/run-steps.ts';
import { jobMegabytes } from '../../shared/device.ts';
import { sharedAnswer } from '../shared-answer.ts';

export const jobs = {
  /** A cancelled proof leaves its table in this worker, and the next one goes on from there. */
  full: sharedAnswer(
    (question: AdviceRequest, { signal }: JobControl): Promise<PanelAdvice> =>
      runSteps(panelAdviceSteps(question, 'full', jobMegabytes()), signal),
  ),
  /** An idle worker may never collect its garbage, but a buffer that is cut to nothing is freed at once. */
  async release(_: null): Promise<void> {
    dropProofCache()?.transfer(0);
  },
};
