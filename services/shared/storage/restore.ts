// The background's part of restoring a backup.
import { equal } from '@wry/equality';
import * as v from 'valibot';
import { addMissing, type BackupClash, type ClashAnswers } from '../../../engine/shared/storage/merge.ts';
import type { Entries } from '../platform/platform.ts';
import { readEnvelope } from './envelope.ts';
import { isSetAsideKey, setAsideEntry } from './set-aside.ts';
import { type AnyDefinition, loadState, type StoredState, saveStates } from './stored-state.ts';

export async function clashesWith(
  definitions: readonly AnyDefinition[],
  entries: Entries,
): Promise<BackupClash[]> {
  const clashes: BackupClash[] = [];
  for (const definition of definitions) {
    const backup = readEnvelope(definition, entries[definition.key]);
    if (typeof backup === 'string' || !definition.restoring) continue;
    clashes.push(...definition.restoring.clashes((await loadState(definition)).envelope.data, backup.data));
  }
  return [...new Map(clashes.map((clash) => [clash.id, clash])).values()];
}

/** Writes all or nothing. */
export async function restore(
  definitions: readonly AnyDefinition[],
  entries: Entries,
  taken: readonly string[],
): Promise<void> {
  const clashes = await clashesWith(definitions, entries);
  const answers: ClashAnswers = new Map(clashes.map(({ id }) => [id, taken.includes(id) ? 'backup' : 'own']));
  const merges: Merge[] = [];
  for (const [key, value] of Object.entries(entries)) {
    const definition = definitions.find((each) => each.key === key);
    if (definition) merges.push(merge(await loadState(definition), value, answers));
    else merges.push({ aside: isSetAsideKey(key) ? { [key]: value } : setAsideEntry(key, 'newer', value) });
  }
  const states = merges.flatMap(({ state }) => state ?? []);
  await saveStates(states, Object.assign({}, ...merges.map(({ aside }) => aside)));
}

/** What one of a backup's entries changes, and what it sets aside. */
interface Merge {
  readonly state?: StoredState;
  readonly aside?: Entries;
}

function merge(state: StoredState, value: unknown, answers: ClashAnswers): Merge {
  const { definition, envelope: own } = state;
  const { key, restoring, schema } = definition;
  const backup = readEnvelope(definition, value);
  if (typeof backup === 'string') return { aside: setAsideEntry(key, backup, value) };
  const data =
    restoring?.merge(own.data, backup.data, answers) ??
    addMissing(own.data, backup.data, definition.initial());
  if (!v.is(schema, data)) return { aside: setAsideEntry(key, 'damaged', value) };
  if (equal(own.data, data)) return {};
  const keepingOwn: ClashAnswers = new Map([...answers.keys()].map((id) => [id, 'own']));
  const replaces = restoring && !equal(data, restoring.merge(own.data, backup.data, keepingOwn));
  return {
    state: { ...state, envelope: { ...own, data } },
    aside: replaces ? setAsideEntry(key, 'replaced', own) : undefined,
  };
}
