// A view's side of a store. Its state is the stored one plus its own commands that are not in that yet. Those
// are sent again until the background has stored them.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { DigspotError, type Fault, toFault } from '../../../engine/shared/errors.ts';
import { versionOf } from '../../../engine/shared/format.ts';
import { applyPatch } from '../../../engine/shared/patch.ts';
import {
  applyCommand,
  isStillValid,
  type Store,
  type StoreDefinition,
} from '../../../engine/shared/store.ts';
import { type Entries, platform } from '../platform/platform.ts';
import {
  afterChange,
  appliedFrom,
  type Envelope,
  EnvelopeSchema,
  journalKey,
  type StoreChange,
  StoreChangeSchema,
} from './envelope.ts';
import { applyBatch } from './messages.ts';

const RETRY_MS = 1000;

const faultsByStore = signal<Record<string, Fault | null>>({});

/** Why this view's latest changes are not stored yet, or null if nothing is amiss. */
export const storageFault: ReadonlySignal<Fault | null> = computed(
  () => Object.values(faultsByStore.value).find(Boolean) ?? null,
);

/** Why a change of this view was left out, until the user has seen it. */
export const refusal = signal<Fault | null>(null);

/** The store follows other views until `closed` aborts. */
export async function openStore<State, Command>(
  definition: StoreDefinition<State, Command>,
  closed?: AbortSignal,
): Promise<Store<State, Command>> {
  const { key } = definition;
  const view = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const state = signal(definition.initial());
  let stored: Envelope<State> | undefined;
  let applied = 0;
  let pending: Command[] = [];
  /** The latest revision that storage has told of. */
  let announced = 0;
  let isSending = false;

  function setFault(fault: Fault | null): void {
    faultsByStore.value = { ...faultsByStore.peek(), [key]: fault };
  }

  function rebuild(): void {
    if (!stored) return;
    state.value = pending.reduce((current, command) => {
      try {
        return applyCommand(definition, current, command);
      } catch {
        // The writer will refuse it too, and say so.
        return current;
      }
    }, stored.data);
  }

  /** False if this view cannot read it. */
  function accept({ data, ...counters }: Envelope<unknown>): boolean {
    if (stored && counters.revision <= stored.revision) return true;
    if (counters.version !== versionOf(definition) || !isStillValid(definition.schema, data, stored?.data))
      return false;
    const envelope = { ...counters, data };
    const confirmed = Math.max(0, appliedFrom(envelope, view) - applied);
    const onlyOurs = stored && envelope.revision === stored.revision + confirmed;
    [stored, applied, pending] = [envelope, applied + confirmed, pending.slice(confirmed)];
    // Left alone, the state keeps its identity, and nothing that derives from it is computed twice.
    if (!onlyOurs) rebuild();
    return true;
  }

  function acceptChange(change: StoreChange): boolean {
    if (stored?.revision !== change.from) return true;
    return accept(afterChange(stored, change, applyPatch(stored.data, change.patch)));
  }

  async function send(): Promise<void> {
    if (isSending) return;
    isSending = true;
    try {
      do {
        announced = 0;
        const batch = { key, view, revision: stored?.revision ?? null, after: applied, commands: pending };
        const { update, refused } = await applyBatch.send(batch);
        const isRead = 'data' in update ? accept(update) : update.every(acceptChange);
        // Only an overlay or a tab that has outlived an update can be older than what is stored.
        if (!isRead) throw new DigspotError('unreachable', `The ${key} store is of another version`);
        if (refused.length > 0) refusal.value = refused[0];
        if (refused.length > 0 || faultsByStore.peek()[key]) rebuild();
      } while (pending.length > 0 || announced > (stored?.revision ?? 0));
      setFault(null);
    } catch (error) {
      setFault(toFault(error));
      if (!closed?.aborted) setTimeout(send, RETRY_MS);
    } finally {
      isSending = false;
    }
  }

  function follow(changed: Entries): void {
    const head = changed[journalKey(key, 'head')];
    if (head === undefined && !(key in changed)) return;
    for (const [name, value] of Object.entries(changed)) {
      if (name === key && v.is(EnvelopeSchema, value)) accept(value);
      if (name.startsWith(`${key}/`) && v.is(StoreChangeSchema, value)) acceptChange(value);
    }
    announced = typeof head === 'number' ? head : Number.POSITIVE_INFINITY;
    if (announced > (stored?.revision ?? 0)) send();
  }

  platform.local.watch(follow, closed);
  await send();
  return {
    state,
    dispatch(command) {
      const next = definition.reduce(state.peek(), command);
      pending = [...pending, command];
      send();
      state.value = next;
    },
  };
}
