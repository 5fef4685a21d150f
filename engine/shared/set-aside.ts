import * as v from 'valibot';

/** Stored data that could not be used, or that a restored backup replaced. It is kept as it was. */
export const SetAsideSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  /** Where it was stored. */
  key: v.string(),
  reason: v.picklist(['damaged', 'newer', 'replaced']),
  date: v.pipe(v.string(), v.isoTimestamp()),
  value: v.unknown(),
});

export type SetAside = v.InferOutput<typeof SetAsideSchema>;
