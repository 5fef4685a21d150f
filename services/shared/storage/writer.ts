// The one writer of `storage.local`. It runs in the background and takes one request at a time. It keeps
// nothing in memory, so being stopped loses nothing, and it answers only once the change is stored.

import * as v from 'valibot';
import { browser } from 'wxt/browser';
import { DigspotError, toFault } from '../../../engine/shared/errors.ts';
import { versionOf } from '../../../engine/shared/format.ts';
import { createQueue } from '../../../engine/shared/queue.ts';
import { sameData } from '../../../engine/shared/same-data.ts';
import type { StoreDefinition } from '../../../engine/shared/store.ts';
import { appliedFrom, applyAll, type Envelope, readEnvelope } from './envelope.ts';
import { applyBatch, type Batch, restoreEntries } from './messages.ts';
import { isSetAsideKey, setAsideEntry } from './set-aside.ts';

export type AnyDefinition = StoreDefinition<unknown, unknown>;

const REMEMBERED_VIEWS = 32;

export function serveStores(definitions: readonly AnyDefinition[]): void {
  const inTurn = createQueue();
  const byKey = new Map(definitions.map((definition) => [definition.key, definition]));

  applyBatch.handle((batch) => {
    const definition = byKey.get(batch.key);
    if (!definition) throw new Error(`No store is named ${batch.key}`);
    return inTurn(() => apply(definition, batch));
  });
  restoreEntries.handle((entries) => inTurn(() => restore(byKey, entries)));
}

async function apply(
  definition: AnyDefinition,
  { view, after, commands }: Batch,
): Promise<Envelope<unknown>> {
  const stored = await load(definition);
  const fresh = commands.slice(Math.max(0, appliedFrom(stored, view) - after));
  if (fresh.length === 0) return stored;
  const others = stored.views.filter(([id]) => id !== view).slice(1 - REMEMBERED_VIEWS);
  const data = applyAll(definition, stored.data, fresh);
  const next: Envelope<unknown> = {
    version: versionOf(definition),
    revision: stored.revision + fresh.length,
    views: [...others, [view, after + commands.length]],
    // What could not be read back is not written.
    data: v.is(definition.schema, data) ? data : stored.data,
  };
  await write({ [definition.key]: next });
  return next;
}

async function load(definition: AnyDefinition): Promise<Envelope<unknown>> {
  const { key } = definition;
  const { [key]: stored } = await browser.storage.local.get(key);
  const fresh = envelopeOf(definition, definition.initial());
  if (stored === undefined) return fresh;
  const envelope = readEnvelope(definition, stored);
  if (typeof envelope === 'object') return envelope;
  await write({ ...setAsideEntry(key, envelope, stored), [key]: fresh });
  return fresh;
}

/** Its revision starts at the time, so that open views see it as later than what it replaces. */
function envelopeOf(definition: AnyDefinition, data: unknown): Envelope<unknown> {
  return { version: versionOf(definition), revision: Date.now(), views: [], data };
}

async function restore(byKey: Map<string, AnyDefinition>, entries: Record<string, unknown>): Promise<void> {
  const changes: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(entries)) {
    const definition = byKey.get(key);
    if (definition) Object.assign(changes, await replace(definition, value));
    else Object.assign(changes, isSetAsideKey(key) ? { [key]: value } : setAsideEntry(key, 'newer', value));
  }
  await write(changes);
}

async function replace(definition: AnyDefinition, value: unknown): Promise<Record<string, unknown>> {
  const { key } = definition;
  const incoming = readEnvelope(definition, value);
  if (typeof incoming === 'string') return setAsideEntry(key, incoming, value);
  const current = await load(definition);
  const isUnused = current.views.length === 0 && sameData(current.data, definition.initial());
  const kept =
    isUnused || sameData(current.data, incoming.data) ? {} : setAsideEntry(key, 'replaced', current);
  const revision = Math.max(Date.now(), current.revision + 1);
  return { ...kept, [key]: { ...current, revision, data: incoming.data } };
}

async function write(entries: Record<string, unknown>): Promise<void> {
  try {
    await browser.storage.local.set(entries);
  } catch (error) {
    const cause = toFault(error).message;
    throw new DigspotError('not-saved', `Storage refused the change: ${cause}`, { cause });
  }
}
