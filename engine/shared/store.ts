import * as v from 'valibot';
import { DigspotError } from './errors.ts';
import type { Format } from './format.ts';
import { isRecord } from './patch.ts';

/** State that is kept between visits and changes only by commands. Both are plain JSON. */
export interface StoreDefinition<State, Command> extends Format {
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, State>;
  initial(): State;
  /**
   * Pure, since the view that gives a command and the background that stores it both apply it. What it leaves
   * alone stays the same object, and is then neither checked nor stored again.
   */
  reduce(state: State, command: Command): State;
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
  if (!isStillValid(schema, next, state))
    throw new DigspotError('refused', `${key}: the change is not valid`);
  return next;
}

/** `v.is`, for a value that shares parts with `before`, which is valid. Those parts are not checked again. */
export function isStillValid<Value>(
  schema: v.GenericSchema<unknown, Value>,
  value: unknown,
  before: unknown,
): value is Value {
  if (value === before && value !== undefined) return true;
  const { pipe, entries, item, wrapped }: v.GenericSchema & SchemaParts = schema;
  if (pipe) {
    const [base, ...checks] = pipe;
    const needsParsing = checks.some(({ kind }) => kind !== 'validation') || typeof value !== 'object';
    if (needsParsing) return v.is(schema, value);
    return isStillValid(base, value, before) && v.is(v.pipe(v.any(), ...checks), value);
  }
  if (schema.type === 'object' && entries && isRecord(value) && isRecord(before)) {
    return Object.entries(entries).every(([key, entry]) => isStillValid(entry, value[key], before[key]));
  }
  if (schema.type === 'array' && item && Array.isArray(value) && Array.isArray(before)) {
    const known = new Set(before);
    return value.every((each, at) => known.has(each) || isStillValid(item, each, before[at]));
  }
  if (wrapped && typeof value === 'object' && value) return isStillValid(wrapped, value, before);
  return v.is(schema, value);
}

/** What valibot's pipes, objects, arrays and optional values are made of. */
interface SchemaParts {
  readonly pipe?: readonly [v.GenericSchema, ...v.GenericPipeItem[]];
  readonly entries?: Readonly<Record<string, v.GenericSchema>>;
  readonly item?: v.GenericSchema;
  readonly wrapped?: v.GenericSchema;
}
