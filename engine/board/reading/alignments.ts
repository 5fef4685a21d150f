import * as v from 'valibot';
import type { StoreDefinition } from '../../shared/store.ts';
import { alignmentSchema } from './alignment.ts';

const MOST_KEPT = 100;

const backdropSchema = v.object({
  tag: v.picklist(['video', 'canvas', 'img', 'iframe']),
  id: v.string(),
  /** Its picture's width over its height. */
  aspect: v.pipe(v.number(), v.gtValue(0)),
});

/** Enough to find again the element of a page that a board was lined up on. */
export type BackdropName = v.InferOutput<typeof backdropSchema>;

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const entrySchema = v.object({
  place: v.string(),
  game: v.string(),
  alignment: alignmentSchema,
  /** The player lined it up, so no search may move it. */
  byHand: v.optional(v.boolean()),
  /** Left out, the board lies on the page or the screenshot itself. */
  backdrop: v.optional(backdropSchema),
  /** Where the player has put the overlay's controls, in shares of the room that they can move in. */
  controls: v.optional(v.object({ x: share, y: share })),
});

/** Where a game's board lies at one place: a site, or screenshots or windows of one shape. */
export type KeptAlignment = v.InferOutput<typeof entrySchema>;

export function keptAt(
  kept: readonly KeptAlignment[],
  place: string,
  game: string,
): KeptAlignment | undefined {
  return kept.find((entry) => entry.place === place && entry.game === game);
}

/** The latest first. A command replaces the entry for its place and game. */
export const alignmentsStore: StoreDefinition<KeptAlignment[], KeptAlignment> = {
  key: 'alignments',
  schema: v.array(entrySchema),
  migrations: [(data) => data],
  initial: () => [],
  reduce: (kept, entry) =>
    [entry, ...kept.filter(({ place, game }) => place !== entry.place || game !== entry.game)].slice(
      0,
      MOST_KEPT,
    ),
};
