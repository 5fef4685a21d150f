// Keeps the table of the last proof, which answers the later moves on its floor. The next floor's table
// takes over the same memory: the garbage collector frees a dropped one too late to keep the peak down.

import type { Steps } from '../../shared/steps.ts';
import { type Advice, adviceFrom, SAME_COST } from './advice.ts';
import { type Analysis, analyse } from './analysis.ts';
import {
  adviseByTable,
  answers,
  createFloorTable,
  type FloorTable,
  type TableQuestion,
  tableQuestion,
} from './table-question.ts';
import { createTableMemory, holdsStates } from './waste-table.ts';

let memory: Int32Array<ArrayBuffer> | undefined;
let kept: FloorTable | undefined;

/** Forgets the table, and hands over its memory, which no proof will touch again. */
export function dropProofCache(): ArrayBuffer | undefined {
  const buffer = memory?.buffer;
  memory = undefined;
  kept = undefined;
  return buffer;
}

/** `mostStates` is the size of the memory, should that have to be allocated. */
export function* adviseFromProofCache(question: TableQuestion, mostStates: number): Steps<Advice> {
  if (!kept || !answers(kept, question)) {
    if (!memory || !holdsStates(memory, question.states)) memory = createTableMemory(mostStates);
    kept = createFloorTable(question, memory);
  }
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

/**
 * A hard tile that was best to break stays best once it is half broken, since the hits already spent take
 * no more off any other way to play. That proves the move with no new table, but weighs no other tile.
 */
export function* finishWornTile({ position, sure }: Analysis): Steps<Advice | undefined> {
  if (!kept) return undefined;
  const { tiles, table } = kept;
  const spentOn = (tile: number): number => table.rules.hits[tiles.indexOf(tile)] - position.hits[tile];
  const worn = tiles.find((tile) => position.hits[tile] > 0 && spentOn(tile) > 0 && !sure.includes(tile));
  if (worn === undefined) return undefined;
  const hits = position.hits.with(worn, position.hits[worn] + spentOn(worn));
  const unworn = tableQuestion(analyse({ ...position, hits }, 0));
  if (!unworn || !answers(kept, unworn)) return undefined;
  const { costs, expectedShovels } = yield* adviseFromProofCache(unworn, unworn.states);
  if ((costs[worn] ?? Infinity) > expectedShovels + SAME_COST) return undefined;
  return adviceFrom(
    costs.map((_, tile) => (tile === worn ? expectedShovels - spentOn(worn) : null)),
    true,
  );
}
