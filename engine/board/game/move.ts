import * as v from 'valibot';
import type { Skill } from '../skills/skill.ts';
import { durabilitySchema, GRADES, shapeSchema, treasuresSchema, wholeNumber } from './game.ts';

const tile = wholeNumber(0);
const tiles = v.array(tile);

const skillSchema: v.GenericSchema<Skill> = v.object({
  id: v.string(),
  trigger: v.picklist(['enter', 'hit', 'normalHit', 'broken', 'empty', 'treasure']),
  effect: v.picklist(['fragile', 'splash', 'mark', 'double', 'free']),
  tiles: v.optional(wholeNumber(0)),
  first: v.optional(wholeNumber(1)),
  every: v.optional(wholeNumber(1)),
  chance: v.optional(v.number()),
  limit: v.optional(wholeNumber(1)),
});

export const stockSchema = v.nullable(wholeNumber(0));

/** Whether the player wants a kind of treasure, in whichever round it comes. */
export const wishSchema = v.object({ shape: shapeSchema, name: v.optional(v.string()), wanted: v.boolean() });

export type Wish = v.InferOutput<typeof wishSchema>;

export const moveSchema = v.variant('type', [
  // One shovel.
  v.object({ type: v.literal('hit'), tile }),
  // As many shovels as the tile takes.
  v.object({ type: v.literal('break'), tile }),
  // A hit that costs no shovel, such as a skill's.
  v.object({ type: v.literal('damage'), tile }),
  // A shovel that the game gave back.
  v.object({ type: v.literal('refund') }),
  // Sets a tile as it is now. It costs nothing and sets off no chain.
  v.object({ type: v.literal('grade'), tile, grade: v.picklist([...GRADES, 'dug']) }),
  // Records a find in place of those that it contains. One covered tile alone is a mark.
  v.object({
    type: v.literal('find'),
    cells: v.pipe(tiles, v.minLength(1)),
    treasure: v.optional(wholeNumber(0)),
    complete: v.optional(v.boolean()),
    // The hit that sank it, where that is told only after further hits.
    sunkBy: v.optional(tile),
    // The player did not say so: no layout had the tile empty.
    deduced: v.optional(v.boolean()),
  }),
  // Drops the finds that list the tile.
  v.object({ type: v.literal('forget'), tile }),
  // What a picture shows: tiles as they now are, those in doubt, and dug ones that look like treasure.
  v.object({
    type: v.literal('reading'),
    tiles: v.array(v.object({ tile, hits: wholeNumber(0), fragile: v.boolean() })),
    unsure: tiles,
    offered: v.optional(tiles),
    // The tile of each shovel that the change took, in order.
    struck: tiles,
    // All hits that may have sunk a treasure without the picture showing it. Left out, they stay as they are.
    uncalled: v.optional(tiles),
    // Tiles that broke since the last look, so that a treasure may have flown off them unseen.
    unseen: v.optional(tiles),
    count: v.optional(v.picklist(['inferred', 'uncounted'])),
    refunded: v.optional(wholeNumber(0)),
  }),
  // Whether the skill in `slot` fired on shovel number `dig` (from 0; -1 is entering the floor).
  v.object({ type: v.literal('answer'), dig: wholeNumber(-1), slot: wholeNumber(0), fired: v.boolean() }),
  v.object({ type: v.literal('treasures'), treasures: treasuresSchema }),
  // Sets the treasures, and remembers them for this round.
  v.object({ type: v.literal('items'), treasures: treasuresSchema }),
  v.object({ type: v.literal('wish'), wish: wishSchema }),
  v.object({ type: v.literal('number'), number: wholeNumber(1) }),
  v.object({ type: v.literal('skills'), skills: v.array(skillSchema) }),
  // The shovels in hand now, or null to stop counting them.
  v.object({ type: v.literal('stock'), shovels: stockSchema }),
  v.object({ type: v.literal('durability'), durability: durabilitySchema }),
]);

/** One thing that happened on a floor. Click, key, overlay and recognition all yield these. */
export type Move = v.InferOutput<typeof moveSchema>;

export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

/** The moves of one input, which are undone together. */
export type Step = Move[];
