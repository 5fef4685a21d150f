import type * as v from 'valibot';
import type { Format } from './format.ts';

/** State that is kept between visits and changes only by commands. Both are plain JSON. */
export interface StoreDefinition<State, Command> extends Format {
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, State>;
  initial(): State;
  /** Pure, since the view that gives a command and the background that stores it both apply it. */
  reduce(state: State, command: Command): State;
}

/** A view's handle on a store. `state` is a signal, and shows the view's own commands at once. */
export interface Store<State, Command> {
  readonly state: { readonly value: State; peek(): State };
  dispatch(command: Command): void;
}
