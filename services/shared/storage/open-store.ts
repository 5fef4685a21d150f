// A view's side of a store. Its state is the stored one plus its own commands that are not in that yet.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { createOutbox } from '../../../components/shared/outbox.ts';
import { DigspotError, type Fault } from '../../../engine/shared/errors.ts';
import { applyCommand, type Store, type StoreDefinition } from '../../../engine/shared/store.ts';
import { type Entries, platform } from '../platform/platform.ts';
import { appliedFrom, belongsTo, Counters, type Envelope, gather, readEnvelope } from './envelope.ts';
import { applyBatch } from './messages.ts';

const faultsByStore = signal<Record<string, ReadonlySignal<Fault | null>>>({});

/** Why this view's latest changes are not stored yet, or null if nothing is amiss. */
export const storageFault: ReadonlySignal<Fault | null> = computed(
  () => Object.values(faultsByStore.value).find(({ value }) => value)?.value ?? null,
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
  const outbox = createOutbox(send, closed);
  let entries: Entries = {};
  let stored: Envelope<State> | undefined;
  let applied = 0;

  function rebuild(): void {
    if (!stored) return;
    state.value = outbox.items.peek().reduce((current, { command }) => {
      try {
        return applyCommand(definition, current, command);
      } catch {
        // The writer will refuse it too, and say so.
        return current;
      }
    }, stored.data);
  }

  /** How many revisions these entries are ahead of the view. */
  function leadOf({ [key]: envelope }: Entries): number {
    return stored && v.is(Counters, envelope)
      ? envelope.revision - stored.revision
      : Number.POSITIVE_INFINITY;
  }

  /** False if this view cannot read them. */
  function accept(changed: Entries): boolean {
    const lead = leadOf(changed);
    if (!(key in changed) || lead <= 0) return true;
    const next = { ...entries, ...changed };
    const envelope = readEnvelope(definition, gather(key, next));
    if (typeof envelope === 'string') return false;
    const confirmed = Math.max(0, appliedFrom(envelope, view) - applied);
    [entries, stored, applied] = [next, envelope, applied + confirmed];
    outbox.remove(outbox.items.peek().slice(0, confirmed));
    // After a write of its own the state stays the same object, so nothing that derives from it is computed twice.
    if (lead > 1 || confirmed === 0) rebuild();
    return true;
  }

  async function send(pending: readonly { command: Command }[]): Promise<void> {
    const commands = pending.map(({ command }) => command);
    const receipt = await applyBatch.send({
      key,
      view,
      revision: stored?.revision ?? null,
      after: applied,
      commands,
    });
    // Only an overlay or a tab that has outlived an update can be older than what is stored.
    if (!accept(receipt.entries))
      throw new DigspotError('unreachable', `The ${key} store is of another version`);
    if (receipt.refused.length > 0) refusal.value = receipt.refused[0];
    // After a fault, the receipt that told of a refusal may have been lost.
    if (receipt.refused.length > 0 || outbox.fault.peek()) rebuild();
  }

  function follow(changed: Entries): void {
    if (!(key in changed)) return;
    const own = Object.fromEntries(Object.entries(changed).filter(([name]) => belongsTo(key, name)));
    // A change has only the parts that differ from the revision before it. After a gap, the writer is asked.
    if (leadOf(own) > 1 || !accept(own)) outbox.flush();
  }

  faultsByStore.value = { ...faultsByStore.peek(), [key]: outbox.fault };
  platform.local.watch(follow, closed);
  await outbox.flush();
  return {
    state,
    dispatch(command) {
      const next = definition.reduce(state.peek(), command);
      outbox.add({ command });
      state.value = next;
    },
  };
}
