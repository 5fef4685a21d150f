// One history for a deck. A step holds the fields that an edit replaced. Undoing it exchanges those with the deck's,
// so that the same step then holds what a redo needs.

import { equal } from '@wry/equality';
import * as v from 'valibot';
import type { StoredDeck } from './stored-deck.ts';

const MOST_STEPS = 100;
/** Changes of one typed or dragged value make one step, unless this many milliseconds lie between them. */
const MERGE_MS = 2000;
const CONTINUOUS = /^.*?\.(name|text|title|second|colour|variation|maxTurn|position)(?=\.|$)/;

/** What a step is called, by the first of these fields that it changed. */
const SUBJECTS = [
  ['theme', 'theme'],
  ['symbols', 'symbols'],
  ['mode', 'sides'],
  ['language', 'sides'],
  ['kind', 'size'],
  ['symbolsPerCard', 'size'],
  ['omitted', 'size'],
  ['cards', 'size'],
  ['numbering', 'symbols'],
  ['layout', 'layout'],
  ['wordColours', 'layout'],
  ['print', 'print'],
  ['name', 'name'],
  ['handmade', 'card'],
  ['faces', 'card'],
] as const;

/** Fields that no card is laid out for. After any other edit, only the old faces bring the same cards back. */
const WITHOUT_CARDS: readonly string[] = ['name', 'print', 'wordColours'];

export const historySchema = v.object({
  steps: v.array(
    v.object({
      number: v.number(),
      subject: v.picklist(SUBJECTS.map(([, subject]) => subject)),
      time: v.number(),
      value: v.optional(v.string()),
    }),
  ),
  /** How many of the steps are in force. The rest can be redone. */
  done: v.number(),
});

/** The steps without their fields, which are large and stored apart under each step's number. */
export type DeckHistory = v.InferOutput<typeof historySchema>;
export type HistoryStep = DeckHistory['steps'][number];
export type StepFields = Readonly<Record<string, unknown>>;
export type HistoryMove = 'undo' | 'redo';

export const EMPTY_HISTORY: DeckHistory = { steps: [], done: 0 };

export function nextStep({ steps, done }: DeckHistory, move: HistoryMove): HistoryStep | undefined {
  return steps[move === 'undo' ? done - 1 : done];
}

/** The history after an edit. `fields` belong to its last step, unless the edit joined the step before or did nothing. */
export function withEdit(
  history: DeckHistory,
  before: StoredDeck,
  after: StoredDeck,
  time: number,
): { history: DeckHistory; fields?: StepFields } {
  const changed = changedPaths(before, after, '');
  const keys = new Set(changed.map((path) => path.split('.')[1]));
  const [field, subject] = SUBJECTS.find(([key]) => keys.has(key)) ?? [];
  if (!subject) return { history };

  const values = new Set(
    changed.filter((path) => path.startsWith(`.${field}`)).map((path) => path.match(CONTINUOUS)?.[0]),
  );
  const [value] = values.size === 1 ? values : [];
  const kept = history.steps.slice(0, history.done);
  const last = history.steps.at(-1);
  if (value && last?.value === value && last === kept.at(-1) && time - last.time < MERGE_MS) {
    return { history: { ...history, steps: kept.with(-1, { ...last, time }) } };
  }
  const steps = [...kept, { number: (last?.number ?? 0) + 1, subject, time, value }].slice(-MOST_STEPS);
  const isWithoutCards = [...keys].every((key) => WITHOUT_CARDS.includes(key));
  const fields = Object.entries(before).filter(([key]) => !isWithoutCards || keys.has(key));
  return { history: { steps, done: steps.length }, fields: Object.fromEntries(fields) };
}

/** The deck with a step's fields in place of its own, and the fields that gave way. The deck is yet to be checked. */
export function exchange(deck: StoredDeck, fields: StepFields): { deck: unknown; fields: StepFields } {
  return {
    deck: { ...deck, ...fields },
    fields: Object.fromEntries(Object.entries(deck).filter(([key]) => key in fields)),
  };
}

/** Such as `.symbols.3.name`. */
function changedPaths(before: unknown, after: unknown, path: string): string[] {
  if (before === after) return [];
  if (!(before instanceof Object && after instanceof Object)) return [path];
  if (path === '.faces' || path === '.handmade') return equal(before, after) ? [] : [path];
  const [old, fresh] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...fresh.keys()])].flatMap((key) =>
    changedPaths(old.get(key), fresh.get(key), `${path}.${key}`),
  );
}
