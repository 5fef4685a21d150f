// The one writer of the stores. It runs in the background, takes one request at a time, and answers only once
// the change is stored, so being stopped loses nothing.
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import { applyCommand } from '../../../engine/shared/store.ts';
import { type Entries, platform } from '../platform/platform.ts';
import { appliedFrom, belongsTo, storedEntries, withApplied } from './envelope.ts';
import {
  applyBatch,
  type Batch,
  backUpEntries,
  findBackupClashes,
  type Receipt,
  restoreEntries,
} from './messages.ts';
import { clashesWith, restore } from './restore.ts';
import { type AnyDefinition, loadState, type StoredState, saveStates } from './stored-state.ts';

/** By store and view, the batch that storage has no room for. Its view keeps sending it. */
const waiting = new Map<string, Map<string, Batch>>();

export function serveStores(definitions: readonly AnyDefinition[]): void {
  // A lock rather than a queue, since each tab of the web page has a writer.
  const inTurn = async <Result>(work: () => Promise<Result>): Promise<Result> =>
    navigator.locks.request('digspot-storage', work);

  applyBatch.handle((batch) => {
    const definition = definitions.find(({ key }) => key === batch.key);
    if (!definition) throw new Error(`No store is named ${batch.key}`);
    return inTurn(() => store(definition, batch));
  });
  backUpEntries.handle(() => inTurn(() => backUp(definitions)));
  findBackupClashes.handle((entries) => inTurn(() => clashesWith(definitions, entries)));
  restoreEntries.handle(({ entries, taken }) => inTurn(() => restore(definitions, entries, taken)));
}

async function store(definition: AnyDefinition, batch: Batch): Promise<Receipt> {
  const before = await loadState(definition);
  const { state, refused } = afterBatch(before, batch);
  const isCurrent = batch.revision === before.envelope.revision;
  // With the unused parts too: a later write leaves out one that it would not change.
  const entries = isCurrent ? {} : { ...before.entries, ...storedEntries(definition, before.envelope) };
  if (state === before && !state.unread) return { entries, refused };

  waiting.set(batch.key, new Map(waiting.get(batch.key)).set(batch.view, batch));
  const written = Object.entries(await saveStates([state])).filter(([name]) => belongsTo(batch.key, name));
  waiting.delete(batch.key);
  return { entries: { ...entries, ...Object.fromEntries(written) }, refused };
}

/** The same state if all of the batch is applied already. */
function afterBatch(
  state: StoredState,
  { view, after, commands }: Batch,
): { state: StoredState; refused: Fault[] } {
  const { definition, envelope } = state;
  const fresh = commands.slice(Math.max(0, appliedFrom(envelope, view) - after));
  const refused: Fault[] = [];
  if (fresh.length === 0) return { state, refused };
  let { data } = envelope;
  for (const command of fresh) {
    try {
      data = applyCommand(definition, data, command);
    } catch (error) {
      refused.push({ ...toFault(error), code: 'refused' });
    }
  }
  const views = withApplied(envelope, view, after + commands.length);
  return { state: { ...state, envelope: { ...envelope, views, data } }, refused };
}

async function backUp(definitions: readonly AnyDefinition[]): Promise<Entries> {
  const isOfStore = (name: string): boolean => definitions.some(({ key }) => belongsTo(key, name));
  const entries = await platform.local.get((await platform.local.keys()).filter((name) => !isOfStore(name)));
  for (const definition of definitions) {
    let state = await loadState(definition);
    for (const batch of waiting.get(definition.key)?.values() ?? []) state = afterBatch(state, batch).state;
    Object.assign(entries, state.unread, { [definition.key]: state.envelope });
  }
  return entries;
}
