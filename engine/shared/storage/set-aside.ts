import * as v from 'valibot';
import { type Format, migrate, versionOf } from '../format.ts';

const FORMAT: Format = { migrations: [] };

/** Stored data that could not be used, or that a restored backup replaced. It is kept as it was. */
const SetAsideSchema = v.object({
  version: v.number(),
  id: v.string(),
  /** Where it was stored. */
  key: v.string(),
  reason: v.picklist(['damaged', 'newer', 'replaced']),
  date: v.pipe(v.string(), v.isoTimestamp()),
  value: v.unknown(),
});

export type SetAside = v.InferOutput<typeof SetAsideSchema>;

export function newSetAside(item: Omit<SetAside, 'version'>): SetAside {
  return { version: versionOf(FORMAT), ...item };
}

/** Undefined if it is damaged or from a later release. */
export function readSetAside(stored: unknown): SetAside | undefined {
  if (!v.is(v.object({ version: v.number() }), stored)) return undefined;
  const current = migrate(FORMAT, stored.version, stored);
  return typeof current === 'object' && v.is(SetAsideSchema, current.data) ? current.data : undefined;
}
