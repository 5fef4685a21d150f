// A view's side of a store. Its state is the last stored envelope plus its own commands that are not in it
// yet. Those are sent again until the background has stored them.
import { signal } from '@preact/signals';
import { browser } from 'wxt/browser';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import type { Store, StoreDefinition } from '../../../engine/shared/store.ts';
import { appliedFrom, applyAll, type Envelope, readEnvelope } from './envelope.ts';
import { applyBatch } from './messages.ts';

const RETRY_MS = 1000;

/** Why this view's latest changes are not stored yet, or null if nothing is amiss. */
export const storageFault = signal<Fault | null>(null);

/** The store follows other views until `closed` aborts. */
export async function openStore<State, Command>(
  definition: StoreDefinition<State, Command>,
  closed?: AbortSignal,
): Promise<Store<State, Command>> {
  const { key } = definition;
  const view = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const state = signal(definition.initial());
  let stored = { revision: Number.NEGATIVE_INFINITY, applied: 0 };
  let pending: Command[] = [];
  let isSending = false;

  function accept(envelope: Envelope<State>): void {
    if (envelope.revision <= stored.revision) return;
    const confirmed = Math.max(0, appliedFrom(envelope, view) - stored.applied);
    const onlyOurs = envelope.revision === stored.revision + confirmed;
    stored = { revision: envelope.revision, applied: stored.applied + confirmed };
    pending = pending.slice(confirmed);
    // Left alone, the state keeps its identity, and nothing that derives from it is computed twice.
    if (!onlyOurs) state.value = applyAll(definition, envelope.data, pending);
  }

  async function send(): Promise<void> {
    if (isSending) return;
    isSending = true;
    try {
      do {
        const answer = await applyBatch.send({ key, view, after: stored.applied, commands: pending });
        const envelope = readEnvelope(definition, answer);
        if (typeof envelope === 'string') throw new Error(`The ${key} store answered with ${envelope} data`);
        accept(envelope);
      } while (pending.length > 0);
      storageFault.value = null;
    } catch (error) {
      storageFault.value = toFault(error);
      if (!closed?.aborted) setTimeout(send, RETRY_MS);
    } finally {
      isSending = false;
    }
  }

  function follow(changes: Record<string, { newValue?: unknown }>): void {
    if (!(key in changes)) return;
    const envelope = readEnvelope(definition, changes[key].newValue);
    if (typeof envelope === 'object') accept(envelope);
    else send();
  }

  browser.storage.local.onChanged.addListener(follow);
  closed?.addEventListener('abort', () => browser.storage.local.onChanged.removeListener(follow));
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
