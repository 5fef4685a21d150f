// The one writer of the stores. It runs in the background, takes one request at a time, and answers only once
// the change is stored, so being stopped loses nothing.
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import { diff } from '../../../engine/shared/patch.ts';
import { applyCommand } from '../../../engine/shared/store.ts';
import { afterChange, appliedFrom, type StoreChange } from './envelope.ts';
import { applyBatch, type Batch, findClashes, type Receipt, restoreEntries } from './messages.ts';
import { clashesWith, restore } from './restore.ts';
import { type AnyDefinition, currentState, loadState, writeChange } from './stored-state.ts';

export function serveStores(definitions: readonly AnyDefinition[]): void {
  // A lock rather than a queue, since each tab of the web page has a writer.
  const inTurn = async <Result>(work: () => Promise<Result>): Promise<Result> =>
    navigator.locks.request('digspot-storage', work);

  applyBatch.handle((batch) => {
    const definition = definitions.find(({ key }) => key === batch.key);
    if (!definition) throw new Error(`No store is named ${batch.key}`);
    return inTurn(() => apply(definition, batch));
  });
  findClashes.handle((entries) => inTurn(() => clashesWith(definitions, entries)));
  restoreEntries.handle(({ entries, taken }) => inTurn(() => restore(definitions, entries, taken)));
}

async function apply(
  definition: AnyDefinition,
  { view, revision, after, commands }: Batch,
): Promise<Receipt> {
  const state = await (commands.length > 0 ? currentState : loadState)(definition);
  const { envelope, journal } = state;
  const fresh = commands.slice(Math.max(0, appliedFrom(envelope, view) - after));
  const since = (changes: readonly StoreChange[]): StoreChange[] | undefined => {
    const first = changes.findIndex(({ from }) => from === revision);
    return first < 0 ? undefined : changes.slice(first);
  };
  if (fresh.length === 0) return { update: since(journal) ?? envelope, refused: [] };

  const refused: Fault[] = [];
  let { data } = envelope;
  for (const command of fresh) {
    try {
      data = applyCommand(definition, data, command);
    } catch (error) {
      refused.push({ ...toFault(error), code: 'refused' });
    }
  }
  const change = {
    from: envelope.revision,
    revision: envelope.revision + fresh.length,
    view,
    applied: after + commands.length,
    patch: diff(envelope.data, data),
  };
  const next = afterChange(envelope, change, data);
  await writeChange(definition.key, state, change, next);
  return { update: since([...journal, change]) ?? next, refused };
}
