// Finds the marks to blame when no layout fits.
//
// Idea: forget one mark at a time. If the rest still contradict each other, it was not needed. A forgotten
// tile may hold anything. Finds are forgotten first, so where there is a choice
// the blame falls on tiles taken for empty, which is the usual slip.
// Invariant: the marks kept are proven to contradict. Each is needed, unless a count ran past its budget.
// Cost: at most one quick sweep a mark, and far fewer while whole runs of marks can be forgotten at once.
import type { FullPosition } from '../position/position.ts';
import { hasLayout } from './layouts.ts';
import { buildModel, marksOf } from './model.ts';

/** Marks that no layout fits. With none at all, the treasures do not fit on the board. */
export interface Conflict {
  /** Tiles taken for empty. */
  readonly empty: number[];
  /** Indices into `position.finds`. */
  readonly finds: number[];
}

interface Mark {
  readonly list: keyof Conflict;
  readonly index: number;
}

/** Bounds the wait on a large board, at the price of naming some marks too many. */
const MOST_SWEEPS = 120;

/** The position must be a contradiction. */
export function findConflict(position: FullPosition): Conflict {
  let sweeps = 0;
  const contradict = (marks: readonly Mark[]): boolean => {
    if (sweeps++ >= MOST_SWEEPS) return false;
    const { empty, finds } = conflictOf(marks);
    const model = buildModel(position, { empty, finds: finds.map((index) => position.finds[index]) });
    return hasLayout(model) === false;
  };
  let kept: Mark[] = [
    ...position.finds.map((_, index): Mark => ({ list: 'finds', index })),
    ...marksOf(position).empty.map((index): Mark => ({ list: 'empty', index })),
  ];
  const forget = (suspects: readonly Mark[]): void => {
    const others = kept.filter((mark) => !suspects.includes(mark));
    if (contradict(others)) kept = others;
    else if (suspects.length > 1) {
      const half = Math.ceil(suspects.length / 2);
      forget(suspects.slice(0, half));
      forget(suspects.slice(half));
    }
  };
  forget(kept);
  return conflictOf(kept);
}

function conflictOf(marks: readonly Mark[]): Conflict {
  const indices = (wanted: keyof Conflict): number[] =>
    marks.filter(({ list }) => list === wanted).map(({ index }) => index);
  return { empty: indices('empty'), finds: indices('finds') };
}
