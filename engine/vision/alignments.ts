import * as v from 'valibot';
import type { StoreDefinition } from '../shared/store.ts';
import { type Alignment, alignmentSchema } from './alignment.ts';

const MOST_KEPT = 100;

const entrySchema = v.object({ place: v.string(), game: v.string(), alignment: alignmentSchema });

/** Where a game's board lies at one place: a site, or screenshots of one shape. */
export type KeptAlignment = v.InferOutput<typeof entrySchema>;

export function alignmentAt(
  kept: readonly KeptAlignment[],
  place: string,
  game: string,
): Alignment | undefined {
  return kept.find((entry) => entry.place === place && entry.game === game)?.alignment;
}

/** The latest first. A command replaces the entry for its place and game. */
export const alignmentsStore: StoreDefinition<KeptAlignment[], KeptAlignment> = {
  key: 'alignments',
  version: 1,
  schema: v.array(entrySchema),
  initial: () => [],
  reduce: (kept, entry) =>
    [entry, ...kept.filter(({ place, game }) => place !== entry.place || game !== entry.game)].slice(
      0,
      MOST_KEPT,
    ),
};
