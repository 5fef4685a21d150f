// A deck's history in the `state` store: its list of steps under `history/<id>`, and each step's fields below that.
import * as v from 'valibot';
import {
  type DeckHistory,
  EMPTY_HISTORY,
  exchange,
  type HistoryMove,
  historySchema,
  nextStep,
  type StepFields,
  withEdit,
} from '../../../engine/cards/document/history.ts';
import type { DeckChange } from '../../../engine/cards/document/library.ts';
import { parseDeck, type StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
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
  fields: StepFields,
): Promise<void> {
  const pictures = pictureIdsIn([await picturesInHistory(transaction, id), fields]);
  await transaction.objectStore('state').put([...pictures], picturesKey(id));
  await transaction.objectStore('state').put(fields, stepKey(id, number));
}

/** Applies the changes, and records the user's as steps. */
export async function applyChanges(
  transaction: WriteTransaction,
  id: string,
  first: StoredDeck,
  changes: readonly DeckChange[],
): Promise<StoredDeck> {
  const state = transaction.objectStore('state');
  let deck = first;
  for (const { edit, time } of changes) {
    const before = deck;
    deck = edit(before);
    if (time === undefined) continue;
    const earlier = await readHistory(transaction, id);
    const { history, fields } = withEdit(earlier, before, deck, time);
    const last = nextStep(history, 'undo');
    if (last && fields) await putStep(transaction, id, last.number, fields);
    const kept = new Set(history.steps.map(({ number }) => number));
    for (const { number } of earlier.steps) if (!kept.has(number)) await state.delete(stepKey(id, number));
    await state.put(history, historyKey(id));
  }
  return deck;
}

/** Gives the deck after one undo or redo. */
export async function applyMove(
  transaction: WriteTransaction,
  id: string,
  deck: StoredDeck,
  move: HistoryMove,
): Promise<StoredDeck> {
  const state = transaction.objectStore('state');
  const history = await readHistory(transaction, id);
  const step = nextStep(history, move);
  const fields = step && (await state.get(stepKey(id, step.number)));
  if (!step || !v.is(v.record(v.string(), v.unknown()), fields)) return deck;
  const exchanged = exchange(deck, fields);
  await putStep(transaction, id, step.number, exchanged.fields);
  await state.put({ ...history, done: history.done + (move === 'undo' ? -1 : 1) }, historyKey(id));
  return parseDeck(exchanged.deck);
}

export async function eraseHistory(transaction: WriteTransaction, id: string): Promise<void> {
  const state = transaction.objectStore('state');
  for (const { number } of (await readHistory(transaction, id)).steps)
    await state.delete(stepKey(id, number));
  await state.delete(picturesKey(id));
  await state.delete(historyKey(id));
}
