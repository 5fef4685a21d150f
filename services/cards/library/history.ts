// A deck's history in the `state` store: its list of steps under `history/<id>`, and each step's content below that.
import * as v from 'valibot';
import {
  contentOf,
  type DeckHistory,
  EMPTY_HISTORY,
  exchange,
  type HistoryMove,
  historySchema,
  nextStep,
  type StepContent,
  withEdit,
} from '../../../engine/cards/document/history.ts';
import type { DeckChange, ListedDeck } from '../../../engine/cards/document/library.ts';
import { parseDeck } from '../../../engine/cards/document/stored-deck.ts';
import type { ReadTransaction, WriteTransaction } from './database.ts';
import { pictureIdsIn } from './pictures.ts';

const historyKey = (id: string): string => `history/${id}`;
const stepKey = (id: string, number: number): string => `history/${id}/${number}`;
const picturesKey = (id: string): string => `history/${id}/pictures`;

export async function readHistory(
  transaction: ReadTransaction | WriteTransaction,
  id: string,
): Promise<DeckHistory> {
  const stored = await transaction.objectStore('state').get(historyKey(id));
  return v.is(historySchema, stored) ? stored : EMPTY_HISTORY;
}

/** The pictures that its steps need. They are listed apart, so that a sweep need not read every step. */
export async function picturesInHistory(transaction: WriteTransaction, id: string): Promise<string[]> {
  return [...pictureIdsIn(await transaction.objectStore('state').get(picturesKey(id)))];
}

async function putStep(
  transaction: WriteTransaction,
  id: string,
  number: number,
  content: StepContent,
): Promise<void> {
  const pictures = pictureIdsIn([await picturesInHistory(transaction, id), content]);
  await transaction.objectStore('state').put([...pictures], picturesKey(id));
  await transaction.objectStore('state').put(content, stepKey(id, number));
}

async function readStep(
  transaction: WriteTransaction,
  id: string,
  number: number,
): Promise<StepContent | undefined> {
  const content = await transaction.objectStore('state').get(stepKey(id, number));
  return v.is(v.record(v.string(), v.unknown()), content) ? content : undefined;
}

/** Applies the change, and records it as a step if it is the user's. */
export async function applyChange(
  transaction: WriteTransaction,
  listed: ListedDeck,
  { edit, step }: DeckChange,
): Promise<ListedDeck> {
  const { id, history: earlier } = listed;
  const deck = edit(listed.deck);
  const content = step && contentOf(step, listed.deck, deck);
  if (!content) return { ...listed, deck };
  const state = transaction.objectStore('state');
  const history = withEdit(earlier, step, step.time);
  const { number } = history.steps[history.done - 1];
  const isJoined = number === earlier.steps.at(-1)?.number;
  await putStep(transaction, id, number, {
    ...content,
    ...(isJoined && (await readStep(transaction, id, number))),
  });
  const kept = new Set(history.steps.map((one) => one.number));
  for (const one of earlier.steps) if (!kept.has(one.number)) await state.delete(stepKey(id, one.number));
  await state.put(history, historyKey(id));
  return { ...listed, deck, history };
}

/** Gives the deck after one undo or redo. */
export async function applyMove(
  transaction: WriteTransaction,
  listed: ListedDeck,
  move: HistoryMove,
): Promise<ListedDeck> {
  const { id } = listed;
  const step = nextStep(listed.history, move);
  const content = step && (await readStep(transaction, id, step.number));
  if (!content) return listed;
  const exchanged = exchange(listed.deck, content);
  const history = { ...listed.history, done: listed.history.done + (move === 'undo' ? -1 : 1) };
  await putStep(transaction, id, step.number, exchanged.content);
  await transaction.objectStore('state').put(history, historyKey(id));
  return { ...listed, deck: parseDeck(exchanged.deck), history };
}

export async function eraseHistory(transaction: WriteTransaction, id: string): Promise<void> {
  const state = transaction.objectStore('state');
  for (const { number } of (await readHistory(transaction, id)).steps)
    await state.delete(stepKey(id, number));
  await state.delete(picturesKey(id));
  await state.delete(historyKey(id));
}
