// Keeps the table of the last proof, which answers the later moves on its floor. The next floor's table
// takes over the same memory: the garbage collector frees a dropped one too late to keep the peak down.
import type { Advice } from './advice.ts';
import type { Steps } from './steps.ts';
import {
  adviseByTable,
  answers,
  createFloorTable,
  type FloorTable,
  type TableQuestion,
} from './table-question.ts';
import { createTableMemory } from './waste-table.ts';

/** Enough for 21 tiles and three different treasures. */
export const MOST_KEPT_STATES = 2 ** 24;

let memory: Int32Array | undefined;
let kept: FloorTable | undefined;

export function* adviseByKeptTable(question: TableQuestion): Steps<Advice> {
  memory ??= createTableMemory(MOST_KEPT_STATES);
  if (!kept || !answers(kept, question)) kept = createFloorTable(question, memory);
  const own = kept;
  const steps = adviseByTable(own, question);
  while (kept === own) {
    const step = steps.next();
    if (step.done) return step.value;
    yield;
  }
  // A proof of another floor took the memory during a pause. Taking it back could go on for ever.
  return yield* adviseByTable(createFloorTable(question), question);
}
