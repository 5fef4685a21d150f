import * as v from 'valibot';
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

export type Unreadable = 'damaged' | 'newer';

const Versioned = v.object({ version: v.number() });

export function readEnvelope<State>(
  { version, schema }: StoreDefinition<State, never>,
  stored: unknown,
): Envelope<State> | Unreadable {
  if (v.is(Versioned, stored) && stored.version > version) return 'newer';
  const result = v.safeParse(
    v.object({
      version: v.literal(version),
      revision: v.number(),
      views: v.array(v.tuple([v.string(), v.number()])),
      data: v.unknown(),
    }),
    stored,
  );
  if (!result.success) return 'damaged';
  const data = v.safeParse(schema, result.output.data);
  return data.success ? { ...result.output, data: data.output } : 'damaged';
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
