// How a store lies in storage: an envelope under its key and, if it has a partition, each part under `KEY/name`.
import * as v from 'valibot';
import { migrate, type Unreadable, versionOf } from '../../../engine/shared/format.ts';
import type { StoreDefinition } from '../../../engine/shared/store.ts';
import type { Entries } from '../platform/platform.ts';

export interface Envelope<State> {
  readonly version: number;
  /** Grows by one with each write. */
  readonly revision: number;
  /** How many commands of each recent view are applied, so that one sent twice counts once. */
  readonly views: readonly (readonly [view: string, applied: number])[];
  readonly data: State;
}

const REMEMBERED_VIEWS = 32;

const Versioned = v.looseObject({ version: v.number() });
const Parted = v.object({ index: v.unknown(), parts: v.record(v.string(), v.unknown()) });
export const Counters = v.object({ revision: v.number(), views: v.array(v.tuple([v.string(), v.number()])) });

export function belongsTo(key: string, name: string): boolean {
  return name === key || name.startsWith(`${key}/`);
}

export function storedEntries<State>(
  { key, partition }: StoreDefinition<State, never>,
  envelope: Envelope<State>,
): Entries {
  if (!partition) return { [key]: envelope };
  const { data, ...counters } = envelope;
  const { index, parts } = partition.split(data);
  const named = Object.entries(parts).map(([name, part]) => [`${key}/${name}`, part]);
  return { [key]: { ...counters, index }, ...Object.fromEntries(named) };
}

/** A store's entries as one value, which is how they are read, set aside and exported. */
export function gather(key: string, { [key]: envelope, ...others }: Entries): unknown {
  const parts = Object.entries(others).map(([name, part]) => [name.slice(key.length + 1), part]);
  if (parts.length === 0) return envelope;
  return { ...(typeof envelope === 'object' ? envelope : { envelope }), parts: Object.fromEntries(parts) };
}

/** Joins, migrates and checks what was gathered. */
export function readEnvelope<State>(
  definition: StoreDefinition<State, never>,
  stored: unknown,
): Envelope<State> | Unreadable {
  if (!v.is(Versioned, stored)) return 'damaged';
  const version = versionOf(definition);
  if (stored.version > version) return 'newer';
  try {
    const joined = v.is(Parted, stored)
      ? definition.partition?.join(stored.index, stored.parts)
      : stored.data;
    const current = migrate(definition, stored.version, joined);
    if (typeof current === 'string') return current;
    return { version, ...v.parse(Counters, stored), data: v.parse(definition.schema, current.data) };
  } catch {
    return 'damaged';
  }
}

export function appliedFrom({ views }: Envelope<unknown>, view: string): number {
  return views.find(([id]) => id === view)?.[1] ?? 0;
}

export function withApplied(
  { views }: Envelope<unknown>,
  view: string,
  applied: number,
): Envelope<unknown>['views'] {
  return [...views.filter(([id]) => id !== view).slice(1 - REMEMBERED_VIEWS), [view, applied]];
}
