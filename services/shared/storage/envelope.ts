// How a store lies in storage. Its own key has the whole state as it once was, and its journal has the changes
// since then, one an entry, so that a change writes and broadcasts only itself.
import * as v from 'valibot';
import { migrate, type Unreadable, versionOf } from '../../../engine/shared/format.ts';
import { applyPatch, patchSchema } from '../../../engine/shared/patch.ts';
import type { StoreDefinition } from '../../../engine/shared/store.ts';
import type { Entries } from '../platform/platform.ts';

export interface Envelope<State> {
  readonly version: number;
  /** Grows by one with each command. */
  readonly revision: number;
  /** How many commands of each recent view are applied, so that one sent twice counts once. */
  readonly views: readonly (readonly [view: string, applied: number])[];
  readonly data: State;
}

const REMEMBERED_VIEWS = 32;
/** When the journal has this many changes, the whole state is written again. */
export const JOURNAL_LENGTH = 200;

/** An entry of fewer characters is written whole each time, which costs no more. */
export const SMALL = 4000;

const JsonText = v.pipe(v.string(), v.parseJson());
const Versioned = v.object({ version: v.number(), data: v.optional(v.unknown()) });
const Counters = v.object({ revision: v.number(), views: v.array(v.tuple([v.string(), v.number()])) });
export const EnvelopeSchema = v.object({ ...Counters.entries, version: v.number(), data: v.unknown() });

export const StoreChangeSchema = v.object({
  /** The revision that it applies to, and the one that it makes. */
  from: v.number(),
  revision: v.number(),
  view: v.string(),
  applied: v.number(),
  patch: v.nullable(patchSchema),
});

/** What one batch of a view's commands did. */
export type StoreChange = v.InferOutput<typeof StoreChangeSchema>;

export function journalKey(key: string, place: number | 'head'): string {
  return `${key}/${place}`;
}

export function isJournalKey(key: string): boolean {
  return /\/(\d+|head)$/.test(key);
}

/**
 * A large entry is stored as JSON text, which Chromium copies many times faster than nested values. The head
 * tells a writer whether the state that it remembers is still the stored one.
 */
export function wholeEntries(key: string, envelope: Envelope<unknown>): Entries {
  const text = JSON.stringify(envelope);
  return { [key]: text.length < SMALL ? envelope : text, [journalKey(key, 'head')]: envelope.revision };
}

export function afterChange<State>(
  envelope: Envelope<unknown>,
  change: StoreChange,
  data: State,
): Envelope<State> {
  const others = envelope.views.filter(([id]) => id !== change.view).slice(1 - REMEMBERED_VIEWS);
  return { ...envelope, revision: change.revision, views: [...others, [change.view, change.applied]], data };
}

/**
 * The store's entry with its journal applied, still in the version in which it was written. Changes that are
 * left from before the entry was written have lower revisions, and are passed over.
 */
export function withJournal(
  key: string,
  entries: Entries,
): { entry: unknown; changes: StoreChange[]; isDamaged: boolean } {
  const text = v.safeParse(JsonText, entries[key]);
  const entry = text.success ? text.output : entries[key];
  const changes: StoreChange[] = [];
  if (!v.is(EnvelopeSchema, entry)) return { entry, changes, isDamaged: false };
  let envelope: Envelope<unknown> = entry;
  try {
    for (
      let stored = entries[journalKey(key, 0)];
      stored;
      stored = entries[journalKey(key, changes.length)]
    ) {
      const change = v.parse(StoreChangeSchema, stored);
      if (change.from !== envelope.revision) break;
      envelope = afterChange(envelope, change, applyPatch(envelope.data, change.patch));
      changes.push(change);
    }
    return { entry: envelope, changes, isDamaged: false };
  } catch {
    return { entry: envelope, changes, isDamaged: true };
  }
}

/** Migrates and checks a whole entry. */
export function readEnvelope<State>(
  definition: StoreDefinition<State, never>,
  stored: unknown,
): Envelope<State> | Unreadable {
  if (!v.is(Versioned, stored)) return 'damaged';
  const current = migrate(definition, stored.version, stored.data);
  if (typeof current === 'string') return current;
  const counters = v.safeParse(Counters, stored);
  const data = v.safeParse(definition.schema, current.data);
  if (!counters.success || !data.success) return 'damaged';
  return { version: versionOf(definition), ...counters.output, data: data.output };
}

export function appliedFrom({ views }: Envelope<unknown>, view: string): number {
  return views.find(([id]) => id === view)?.[1] ?? 0;
}
