import * as v from 'valibot';
import type { StoreDefinition } from '../../shared/store.ts';

const preferencesSchema = v.object({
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

const version2 = v.object({ ...version1.entries, showsAllOdds: v.boolean() });

export const preferencesStore: StoreDefinition<Preferences, Partial<Preferences>> = {
  key: 'overlay',
  schema: preferencesSchema,
  migrations: [
    (data) => ({ ...v.parse(version1, data), showsAllOdds: false }),
    (data) => {
      const { mode: _, ...kept } = v.parse(version2, data);
      return kept;
    },
  ],
  initial: () => ({ opacity: 0.45, isFolded: false, showsAllOdds: false }),
  reduce: (preferences, change) => ({ ...preferences, ...change }),
};
