import * as v from 'valibot';
import type { StoreDefinition } from '../../shared/store.ts';

const preferencesSchema = v.object({
  /** What the overlay opens in, and what Edit returns to. */
  mode: v.picklist(['view', 'follow']),
  /** Of the tiles' colours. */
  opacity: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  isFolded: v.boolean(),
  /** Every tile shows its odds, not only those to hit next. */
  showsAllOdds: v.boolean(),
});

export type Preferences = v.InferOutput<typeof preferencesSchema>;

const version1 = v.object({
  mode: v.picklist(['view', 'follow']),
  opacity: v.number(),
  isFolded: v.boolean(),
});

export const preferencesStore: StoreDefinition<Preferences, Partial<Preferences>> = {
  key: 'overlay',
  schema: preferencesSchema,
  migrations: [(data) => ({ ...v.parse(version1, data), showsAllOdds: false })],
  initial: () => ({ mode: 'follow', opacity: 0.45, isFolded: false, showsAllOdds: false }),
  reduce: (preferences, change) => ({ ...preferences, ...change }),
};
