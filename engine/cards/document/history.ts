// One history for a deck. A step holds what an edit replaced. Undoing it exchanges that with the deck's, so that the
// same step then holds what a redo needs.
import { equal } from '@wry/equality';
import * as v from 'valibot';
import type { DeckEdit, StoredDeck } from './stored-deck.ts';

const MOST_STEPS = 100;
/** Changes of one typed or dragged value make one step, unless this many milliseconds lie between them. */
const PAUSE_MS = 2000;
const SUBJECTS = ['theme', 'symbols', 'sides', 'size', 'layout', 'print', 'name', 'card'] as const;
/** Fields that no card is laid out for. After a change of any other, only the old faces bring the same cards back. */
const WITHOUT_CARDS: readonly string[] = ['name', 'print', 'wordColours'];

export type EditSubject = (typeof SUBJECTS)[number];

/** What an edit says of itself. */
export interface EditLabel {
  readonly subject: EditSubject;
  /** The one card that it changes. */
  readonly card?: number;
  /** Edits of one run that follow each other make one step. */
  readonly run?: { readonly name: string; readonly longestPause: number };
}

/** An edit that the user can undo. */
export type UserEdit = DeckEdit & { readonly label: EditLabel };

export function labelled(label: EditLabel, edit: DeckEdit): UserEdit {
  return Object.assign((deck: StoredDeck) => edit(deck), { label });
}

export function userEdit(subject: EditSubject, edit: DeckEdit): UserEdit {
  return labelled({ subject }, edit);
}

/** One of the many edits by which the value `name` is typed or dragged. */
export function continuous(name: string, edit: UserEdit): UserEdit {
  return labelled({ ...edit.label, run: { name, longestPause: PAUSE_MS } }, edit);
}

/** One of the edits of a task that is undone as a whole, however long it takes. */
export function grouped(name: string, edit: UserEdit): UserEdit {
  return labelled({ ...edit.label, run: { name, longestPause: Number.POSITIVE_INFINITY } }, edit);
}

export const historySchema = v.object({
  steps: v.array(
    v.object({
      number: v.number(),
      subject: v.picklist(SUBJECTS),
      time: v.number(),
      run: v.optional(v.string()),
    }),
  ),
  /** How many of the steps are in force. The rest can be redone. */
  done: v.number(),
});

const cardStepSchema = v.object({
  card: v.number(),
  face: v.unknown(),
  isSizeChosen: v.boolean(),
  /** The handmade cards that taking the step brings, and those that it takes away. */
  coming: v.array(v.unknown()),
  going: v.array(v.unknown()),
});

/** The steps without their contents, which are large and stored apart under each step's number. */
export type DeckHistory = v.InferOutput<typeof historySchema>;
export type HistoryStep = DeckHistory['steps'][number];
/** Some of a deck's fields, or else one card. */
export type StepContent = Readonly<Record<string, unknown>>;
export type HistoryMove = 'undo' | 'redo';

export const EMPTY_HISTORY: DeckHistory = { steps: [], done: 0 };

export function nextStep({ steps, done }: DeckHistory, move: HistoryMove): HistoryStep | undefined {
  return steps[move === 'undo' ? done - 1 : done];
}

/** The history after an edit. If that continues a run, the last step keeps its number. */
export function withEdit(
  { steps, done }: DeckHistory,
  { subject, run }: EditLabel,
  time: number,
): DeckHistory {
  const last = steps.at(-1);
  if (run && done === steps.length && last?.run === run.name && time - last.time < run.longestPause) {
    return { steps: steps.with(-1, { ...last, time }), done };
  }
  const step = { number: (last?.number ?? 0) + 1, subject, time, run: run?.name };
  const kept = [...steps.slice(0, done), step].slice(-MOST_STEPS);
  return { steps: kept, done: kept.length };
}

/** What undoing the edit needs; undefined if it changed nothing. */
export function contentOf(
  { card }: EditLabel,
  before: StoredDeck,
  after: StoredDeck,
): StepContent | undefined {
  if (equal(before, after)) return undefined;
  if (card !== undefined) {
    return {
      card,
      face: before.faces.at(card) ?? null,
      isSizeChosen: before.isSizeChosen,
      coming: without(before.handmade, after.handmade),
      going: without(after.handmade, before.handmade),
    };
  }
  const [old, fresh]: StepContent[] = [before, after];
  const changed = Object.keys({ ...old, ...fresh }).filter((key) => !equal(old[key], fresh[key]));
  return pick(old, changed.every((key) => WITHOUT_CARDS.includes(key)) ? changed : [...changed, 'faces']);
}

/** The deck with a step's content in place of its own, and the content that gave way. The deck is yet to be checked. */
export function exchange(deck: StoredDeck, content: StepContent): { deck: unknown; content: StepContent } {
  if (!v.is(cardStepSchema, content)) {
    return { deck: { ...deck, ...content }, content: pick(deck, Object.keys(content)) };
  }
  const { card, face, isSizeChosen, coming, going } = content;
  const faces = Array.from({ length: Math.max(deck.faces.length, card + 1) }, (_, at) =>
    at === card ? face : (deck.faces.at(at) ?? null),
  );
  return {
    deck: { ...deck, faces, isSizeChosen, handmade: [...without(deck.handmade, going), ...coming] },
    content: {
      card,
      face: deck.faces.at(card) ?? null,
      isSizeChosen: deck.isSizeChosen,
      coming: going,
      going: coming,
    },
  };
}

function pick(fields: StepContent, keys: readonly string[]): StepContent {
  return Object.fromEntries(keys.map((key) => [key, fields[key]]));
}

function without(items: readonly unknown[], others: readonly unknown[]): unknown[] {
  return items.filter((item) => !others.some((other) => equal(item, other)));
}
