import * as v from 'valibot';
import { DigspotError } from './errors.ts';
import type { Format } from './format.ts';

/** State that is kept between visits and changes only by commands. Both are plain JSON. */
export interface StoreDefinition<State, Command> extends Format {
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, State>;
  /** Without it, the state is one stored value. */
  readonly partition?: Partition<State>;
  initial(): State;
  /** Pure, since the view that gives a command and the background that stores it both apply it. */
  reduce(state: State, command: Command): State;
}

/** How a large state lies in storage: as named parts, of which a command writes only those that it changes. */
export interface Partition<State> {
  split(state: State): { index: unknown; parts: Record<string, unknown> };
  /** It may throw if the data is damaged. The caller validates the result. */
  join(index: unknown, parts: Readonly<Record<string, unknown>>): unknown;
}

/** A view's handle on a store. `state` is a signal, and shows the view's own commands at once. */
export interface Store<State, Command> {
  readonly state: { readonly value: State; peek(): State };
  dispatch(command: Command): void;
}

/** The state after the command. Throws if the reducer refuses it, or if the result could not be read back. */
export function applyCommand<State, Command>(
  { key, schema, reduce }: StoreDefinition<State, Command>,
  state: State,
  command: Command,
): State {
  const next = reduce(state, command);
  if (!v.is(schema, next)) throw new DigspotError('refused', `${key}: the change is not valid`);
  return next;
}
