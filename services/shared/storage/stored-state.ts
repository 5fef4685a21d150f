// Reads and writes one store's entries. The caller holds the storage lock.
import { DigspotError, toFault } from '../../../engine/shared/errors.ts';
import { versionOf } from '../../../engine/shared/format.ts';
import type { MergeRule } from '../../../engine/shared/merge.ts';
import { range } from '../../../engine/shared/numbers.ts';
import { diff } from '../../../engine/shared/patch.ts';
import type { StoreDefinition } from '../../../engine/shared/store.ts';
import { type Entries, platform } from '../platform/platform.ts';
import {
  type Envelope,
  JOURNAL_LENGTH,
  journalKey,
  readEnvelope,
  SMALL,
  type StoreChange,
  wholeEntries,
  withJournal,
} from './envelope.ts';
import { setAsideEntry } from './set-aside.ts';

export type AnyDefinition = StoreDefinition<unknown, unknown> & { readonly restoring?: MergeRule<unknown> };

export interface StoredState {
  readonly envelope: Envelope<unknown>;
  readonly journal: readonly StoreChange[];
  /** The characters that the journal may still take. It never outgrows the state that it belongs to. */
  readonly room: number;
}

/** So that a change need not read and check the whole state. Losing it loses nothing. */
const known = new Map<string, StoredState>();

/** The stores that this writer has served. */
const opened = new Set<string>();

/** The state as it is stored now. Another tab of the web page may have changed it, which the head tells. */
export async function currentState(definition: AnyDefinition): Promise<StoredState> {
  const [state, head] = [known.get(definition.key), journalKey(definition.key, 'head')];
  const isCurrent = state && (await platform.local.get([head]))[head] === state.envelope.revision;
  return isCurrent ? state : loadState(definition);
}

export async function loadState(definition: AnyDefinition): Promise<StoredState> {
  const { key } = definition;
  known.delete(key);
  const entries = await platform.local.get([key, ...journalKeys(key)]);
  const { entry, changes, isDamaged } = withJournal(key, entries);
  // A new revision starts at the time, so that open views see it as later than what it replaces.
  const fresh = {
    version: versionOf(definition),
    revision: Date.now(),
    views: [],
    data: definition.initial(),
  };
  if (entry === undefined) {
    opened.add(key);
    return { envelope: fresh, journal: [], room: 0 };
  }

  const envelope = readEnvelope(definition, entry);
  if (envelope === 'newer' && opened.has(key)) {
    // A later release is running in another tab of the web page, and its data must stay in place.
    throw new DigspotError('unreachable', `The ${key} store was updated`);
  }
  const aside = isDamaged ? setAsideEntry(journalKey(key, changes.length), 'damaged', entries) : {};
  if (typeof envelope === 'string')
    return writeWhole(key, fresh, { ...aside, ...setAsideEntry(key, envelope, entry) });
  if (isDamaged) return writeWhole(key, { ...envelope, revision: fresh.revision }, aside);
  // A patch fits only the data that it was made from, so what a migration changed is first written whole.
  const room = diff(entry, envelope) ? 0 : roomOf(envelope) - sizeOf(changes);
  return remember(key, { envelope, journal: changes, room });
}

export async function writeChange(
  key: string,
  { journal, room }: StoredState,
  change: StoreChange,
  envelope: Envelope<unknown>,
): Promise<StoredState> {
  const left = room - sizeOf(change);
  if (left < 0 || journal.length >= JOURNAL_LENGTH) {
    // The change goes with a large entry, so that the other views need not read all of that.
    return writeWhole(key, envelope, journal.length > 0 ? { [journalKey(key, 0)]: change } : {});
  }
  await write({ [journalKey(key, journal.length)]: change, [journalKey(key, 'head')]: envelope.revision });
  return remember(key, { envelope, journal: [...journal, change], room: left });
}

/** `besides` is written with it, all or nothing. */
async function writeWhole(key: string, envelope: Envelope<unknown>, besides?: Entries): Promise<StoredState> {
  const hadJournal = known.get(key)?.journal.length !== 0;
  await write({ ...besides, ...wholeEntries(key, envelope) });
  if (hadJournal) await platform.local.remove(journalKeys(key));
  return remember(key, { envelope, journal: [], room: roomOf(envelope) });
}

export async function write(entries: Entries): Promise<void> {
  try {
    await platform.local.set(entries);
  } catch (error) {
    const cause = toFault(error).message;
    throw new DigspotError('not-saved', `Storage refused the change: ${cause}`, { cause });
  }
}

function remember(key: string, state: StoredState): StoredState {
  opened.add(key);
  known.set(key, state);
  return state;
}

function roomOf(envelope: Envelope<unknown>): number {
  const size = sizeOf(envelope);
  return size < SMALL ? 0 : size;
}

function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}

function journalKeys(key: string): string[] {
  return range(JOURNAL_LENGTH).map((place) => journalKey(key, place));
}
