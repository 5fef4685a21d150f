// The floors as the released versions stored them. Nothing here may change, or use today's code.
import * as v from 'valibot';
import { durability2, game2, treasures2 } from './boards.ts';
import { move2, type Step2, withReadingsRewritten } from './readings.ts';

const steps2 = v.array(v.array(move2));
const rewrite2 = v.object({ length: v.number(), from: v.number(), steps: steps2 });

/** Version 2 only adds fields and moves, so this reads version 1 too. What is unknown here is passed on as it is. */
const floor2 = v.object({
  setup: v.looseObject({
    number: v.number(),
    treasures: v.nullable(treasures2),
    durability: durability2,
    stock: v.nullable(v.number()),
    opening: v.optional(v.array(move2)),
  }),
  steps: steps2,
  corrections: v.optional(v.array(rewrite2)),
  result: v.optional(v.unknown()),
  expected: v.optional(v.number()),
});

const log2 = v.object({
  id: v.string(),
  game: game2,
  past: v.array(floor2),
  floor: floor2,
  undone: v.array(v.union([v.array(move2), floor2, rewrite2])),
});

const floors2 = v.object({ tables: v.array(log2), practice: v.nullable(log2), taught: v.boolean() });

type Floor2 = v.InferOutput<typeof floor2>;
type Log2 = v.InferOutput<typeof log2>;

/** The rules that the presets gained in version 2. A floor that was begun goes on without called sinkings. */
const PRESET_RULES = new Map([
  ['splooshKaboom', { callsSunk: true, limit: 24 }],
  ['battleship', { callsSunk: true }],
  ['battleshipApart', { callsSunk: true }],
]);

function from1(data: unknown): unknown {
  const floors = v.parse(floors2, data);
  const tables = floors.tables.map((log) => ({ ...log, game: { ...log.game, ...PRESET_RULES.get(log.id) } }));
  return { ...floors, tables };
}

function from2(data: unknown): unknown {
  const { tables, practice, taught } = v.parse(floors2, data);
  return { tables: tables.map(logFrom2), practice: practice && logFrom2(practice), taught };
}

/** A reading is rewritten by the steps before it, so redo and the corrections are followed to where theirs stand. */
function logFrom2(log: Log2): unknown {
  const { game } = log;
  const rewritten = ({ setup }: Floor2, before: Step2[], steps: Step2[]): Step2[] =>
    withReadingsRewritten(game, setup.durability, [setup.opening ?? [], ...before, ...steps]).slice(
      before.length + 1,
    );

  function floorFrom2(floor: Floor2): Floor2 {
    let { steps } = floor;
    const corrections = floor.corrections?.toReversed().map((back) => {
      const before = steps.slice(0, back.from);
      steps = [...before, ...back.steps];
      return { ...back, steps: rewritten(floor, before, back.steps) };
    });
    return { ...floor, steps: rewritten(floor, [], floor.steps), corrections: corrections?.toReversed() };
  }

  let { floor } = log;
  const undone = log.undone.toReversed().map((entry) => {
    if ('setup' in entry) {
      floor = entry;
      return floorFrom2(entry);
    }
    const { from, steps } = Array.isArray(entry) ? { from: floor.steps.length, steps: [entry] } : entry;
    const before = floor.steps.slice(0, from);
    floor = { ...floor, steps: [...before, ...steps] };
    const again = rewritten(floor, before, steps);
    return Array.isArray(entry) ? again[0] : { ...entry, steps: again };
  });
  return {
    ...log,
    past: log.past.map(floorFrom2),
    floor: floorFrom2(log.floor),
    undone: undone.toReversed(),
  };
}

export const FLOORS_MIGRATIONS = [from1, from2];
