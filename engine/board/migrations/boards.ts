// A board as the released versions stored it. Nothing here may change, or use today's code.
import * as v from 'valibot';

const cells = v.array(v.tuple([v.number(), v.number()]));
const count = v.optional(v.number());
const flag = v.optional(v.boolean());

export const treasures2 = v.array(
  v.object({
    shape: cells,
    count: v.number(),
    name: v.optional(v.string()),
    rotate: flag,
    mirror: flag,
    wanted: flag,
  }),
);

export const durability2 = v.object({
  hits: v.object({ fragile: count, normal: v.number(), hard: count, superHard: count }),
  chains: v.boolean(),
});

/** Version 1 lacks `callsSunk` and `limit`. */
export const game2 = v.object({
  id: v.string(),
  name: v.string(),
  grid: v.picklist(['hex', 'square']),
  pointy: v.boolean(),
  cells,
  treasures: treasures2,
  mayTouch: v.boolean(),
  reveal: v.picklist(['placement', 'hit']),
  callsSunk: flag,
  durability: durability2,
  words: v.picklist(['dig', 'open', 'shoot', 'sploosh']),
  limit: count,
  signals: count,
  rounds: v.optional(v.array(treasures2)),
  skillSlots: count,
  date: v.optional(v.string()),
});

export type Game2 = v.InferOutput<typeof game2>;

/** Versions 2 and 3 only add fields that may be left out. */
export const BOARDS_MIGRATIONS = [(boards: unknown) => boards, (boards: unknown) => boards];
