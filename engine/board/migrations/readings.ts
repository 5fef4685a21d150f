// A reading of release 1.0.0 lists every tile, spends no shovel, and changes only the tiles that a picture could
// overrule. Today's lists what it changes. To tell which those are, this follows the tiles' covers through a floor
// by the released rules. Nothing here may change, or use today's code.
import * as v from 'valibot';
import { durability2, type Game2 } from './boards.ts';

const tile = v.number();
const grade = v.picklist(['fragile', 'normal', 'hard', 'superHard', 'dug']);

/** Of each move, only what bears on the covers. */
export const move2 = v.variant('type', [
  v.looseObject({ type: v.picklist(['hit', 'break', 'damage']), tile }),
  v.looseObject({ type: v.literal('grade'), tile, grade }),
  v.looseObject({
    type: v.literal('reading'),
    tiles: v.array(v.object({ tile, hits: v.number(), fragile: v.boolean() })),
    struck: v.optional(v.array(tile)),
  }),
  v.looseObject({ type: v.literal('skills'), skills: v.array(v.looseObject({ id: v.string() })) }),
  v.looseObject({ type: v.literal('durability'), durability: durability2 }),
  v.looseObject({
    type: v.picklist(['refund', 'find', 'forget', 'answer', 'treasures', 'items', 'wish', 'number', 'stock']),
  }),
]);

type Move2 = v.InferOutput<typeof move2>;
export type Step2 = Move2[];
type Durability2 = Game2['durability'];
type Grade2 = v.InferOutput<typeof grade>;

interface Cover {
  readonly hits: number;
  readonly fragile: boolean;
  /** The player hit or set it, or a picture showed it dug. A picture could then only wear it further. */
  readonly isKnown: boolean;
}

/** The skill `firstDouble` doubles this many shovels. */
const DOUBLED = 3;
/** A reading that breaks more tiles than a skill can has missed shovels. */
const MOST_SPLASHED = 3;

export function withReadingsRewritten({ grid, cells }: Game2, first: Durability2, steps: Step2[]): Step2[] {
  let [durability, shovels, doubles] = [first, 0, false];
  let covers: Cover[] = cells.map(() => ({ ...coverOf('normal', durability), isKnown: false }));

  function areNeighbours(one: number, other: number): boolean {
    const [across, down] = [0, 1].map((axis) => cells[one][axis] - cells[other][axis]);
    return Math.abs(across) + Math.abs(down) === 1 || (grid === 'hex' && across * down === -1);
  }

  function wear(tile: number, amount: number, setsOff = true): void {
    if (!covers[tile]?.hits) return;
    const hits = Math.max(0, covers[tile].hits - amount);
    covers[tile] = { hits, fragile: hits > 0 && covers[tile].fragile, isKnown: true };
    if (hits > 0 || !setsOff) return;
    for (const next of covers.keys())
      if (covers[next].fragile && areNeighbours(tile, next)) wear(next, Infinity, durability.chains);
  }

  function read(reading: Extract<Move2, { type: 'reading' }>): Move2 {
    const tiles = reading.tiles.filter(({ tile, hits, fragile }) => {
      const cover = covers[tile];
      if (!cover || reading.struck || !cover.isKnown) return cover;
      return cover.fragile ? hits === 0 : hits < cover.hits || (fragile && hits > 0 && cover.hits > 0);
    });
    const before = [...covers];
    for (const { tile, hits, fragile } of tiles)
      covers[tile] = { hits, fragile: fragile && hits > 0, isKnown: hits === 0 };
    shovels += reading.struck?.filter((tile) => covers[tile]?.hits < before[tile]?.hits).length ?? 0;
    if (reading.struck) return reading;
    const broken = before.filter(({ hits }, tile) => hits > 0 && covers[tile].hits === 0).length;
    return {
      ...reading,
      tiles,
      struck: [],
      count: broken > (shovels > 0 ? MOST_SPLASHED : 0) ? 'uncounted' : undefined,
    };
  }

  function follow(move: Move2): Move2 {
    if (move.type === 'reading') return read(move);
    if (move.type === 'damage') wear(move.tile, 1);
    if ((move.type === 'hit' || move.type === 'break') && covers[move.tile]?.hits) {
      wear(move.tile, shovels++ < DOUBLED && doubles ? 2 : 1);
      if (move.type === 'break') follow(move);
    }
    if (move.type === 'grade' && covers[move.tile])
      covers[move.tile] = { ...coverOf(move.grade, durability), isKnown: true };
    if (move.type === 'skills') doubles = move.skills.some(({ id }) => id === 'firstDouble');
    if (move.type === 'durability') {
      covers = covers.map((cover) => ({ ...cover, ...coverOf(gradeOf(cover, durability), move.durability) }));
      durability = move.durability;
    }
    return move;
  }

  return steps.map((step) => step.map(follow));
}

function coverOf(grade: Grade2, { hits }: Durability2): Omit<Cover, 'isKnown'> {
  return { hits: grade === 'dug' ? 0 : (hits[grade] ?? hits.normal), fragile: grade === 'fragile' };
}

function gradeOf(cover: Cover, { hits }: Durability2): Grade2 {
  if (cover.hits === 0 || cover.fragile) return cover.fragile ? 'fragile' : 'dug';
  if (cover.hits <= hits.normal) return 'normal';
  return cover.hits <= (hits.hard ?? 0) || hits.superHard === undefined ? 'hard' : 'superHard';
}
