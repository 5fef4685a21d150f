// Reads and writes the stores' entries. The caller holds the storage lock.
import { equal } from '@wry/equality';
import { DigspotError, toFault } from '../../../engine/shared/errors.ts';
import { versionOf } from '../../../engine/shared/format.ts';
import { withJournalApplied } from '../../../engine/shared/storage/journal-1.ts';
import type { MergeRule } from '../../../engine/shared/storage/merge.ts';
import type { StoreDefinition } from '../../../engine/shared/store.ts';
import { type Entries, platform } from '../platform/platform.ts';
import { belongsTo, type Envelope, gather, readEnvelope, storedEntries } from './envelope.ts';
import { setAsideEntry } from './set-aside.ts';

export type AnyDefinition = StoreDefinition<unknown, unknown> & { readonly restoring?: MergeRule<unknown> };

export interface StoredState {
  readonly definition: AnyDefinition;
  readonly envelope: Envelope<unknown>;
  /** As they are in storage, which is of an older version until the first write. */
  readonly entries: Entries;
  /** What could not be read. It is set aside by the write that replaces it. */
  readonly unread?: Entries;
}

/** By key, so that a command need not read the whole store. Losing it loses nothing. */
const known = new Map<string, StoredState>();

export async function loadState(definition: AnyDefinition): Promise<StoredState> {
  const { key } = definition;
  const last = known.get(key);
  // Another tab of the web page may have written since.
  if (last?.entries[key] && equal((await platform.local.get([key]))[key], last.entries[key])) return last;

  const entries = await platform.local.get(
    (await platform.local.keys()).filter((name) => belongsTo(key, name)),
  );
  // A new revision starts at the time, so that open views see it as later than what it replaces.
  const fresh = {
    version: versionOf(definition),
    revision: Date.now(),
    views: [],
    data: definition.initial(),
  };
  if (Object.keys(entries).length === 0) return remember({ definition, envelope: fresh, entries });

  const journal = withJournalApplied(key, entries);
  const stored = gather(key, journal.entries);
  const envelope = readEnvelope(definition, stored);
  // A later release is running in another tab of the web page, and its data must stay in place.
  if (envelope === 'newer' && last) throw new DigspotError('unreachable', `The ${key} store was updated`);
  if (typeof envelope === 'string')
    return { definition, envelope: fresh, entries, unread: setAsideEntry(key, envelope, stored) };
  if (journal.isDamaged)
    return { definition, envelope, entries, unread: setAsideEntry(key, 'damaged', gather(key, entries)) };
  return remember({ definition, envelope, entries });
}

function remember(state: StoredState): StoredState {
  known.set(state.definition.key, state);
  return state;
}

/** Stores each state's envelope as its next revision, and `besides` with them, all or nothing. Gives what it wrote. */
export async function saveStates(states: readonly StoredState[], besides: Entries = {}): Promise<Entries> {
  const written = { ...besides };
  const unused: string[] = [];
  const saved = states.map(({ definition, entries: before, unread, envelope: { revision, ...rest } }) => {
    const envelope = { ...rest, revision: revision + 1 };
    const entries = storedEntries(definition, envelope);
    const changed = Object.entries(entries).filter(([name, value]) => !equal(value, before[name]));
    Object.assign(written, unread, Object.fromEntries(changed));
    unused.push(...Object.keys(before).filter((name) => !(name in entries)));
    return { definition, envelope, entries };
  });
  await platform.local.set(written).catch((error: unknown) => {
    const cause = toFault(error).message;
    throw new DigspotError('not-saved', `Storage refused the change: ${cause}`, { cause });
  });
  for (const state of saved) remember(state);
  // Nothing reads them, so a failure here only leaves them to a later write.
  if (unused.length > 0) await platform.local.remove(unused).catch(() => {});
  return written;
}
