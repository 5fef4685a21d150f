import * as v from 'valibot';
import { migrate, type Unreadable, versionOf } from '../../../engine/shared/format.ts';
import type { StoreDefinition } from '../../../engine/shared/store.ts';

/** A store's state as it lies in `storage.local`. */
export interface Envelope<State> {
  readonly version: number;
  /** Grows by one with each command. */
  readonly revision: number;
  /** How many commands of each recent view are applied, so that one sent twice counts once. */
  readonly views: readonly (readonly [view: string, applied: number])[];
  readonly data: State;
}

const Versioned = v.object({ version: v.number(), data: v.optional(v.unknown()) });
const Counters = v.object({ revision: v.number(), views: v.array(v.tuple([v.string(), v.number()])) });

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

/** A command that the reducer refuses, because another view got there first, changes nothing. */
export function applyAll<State, Command>(
  definition: StoreDefinition<State, Command>,
  state: State,
  commands: readonly Command[],
): State {
  return commands.reduce((current, command) => {
    try {
      return definition.reduce(current, command);
    } catch {
      return current;
    }
  }, state);
}
