import * as v from 'valibot';
import { checkLimit } from '../../shared/limits.ts';
import { invalid, parse } from '../../shared/validate.ts';
import { cellKey } from './grid.ts';
import { type Cell, type FullPosition, type Position, withDefaults } from './position.ts';

const CODE = 'invalid-position';

/** Far past any board, and small enough that turning and moving a cell stays exact. */
const FARTHEST_CELL = 1e9;

const whole = v.pipe(v.number(), v.integer());
const natural = v.pipe(whole, v.minValue(0));
const flag = v.optional(v.boolean());
const tiles = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.minLength(1, 'must have at least one tile'));

const coordinate = v.pipe(whole, v.minValue(-FARTHEST_CELL), v.maxValue(FARTHEST_CELL));
const cell = v.strictTuple([coordinate, coordinate], 'must be a pair of whole numbers');

const treasure = v.object({
  shape: tiles(cell),
  count: natural,
  name: v.optional(v.string()),
  rotate: flag,
  mirror: flag,
  wanted: flag,
});

const find = v.object({
  cells: tiles(natural),
  treasure: v.optional(natural),
  complete: flag,
  within: v.optional(v.array(natural)),
});

const position = v.object({
  version: v.literal(1),
  grid: v.picklist(['hex', 'square']),
  cells: tiles(cell),
  treasures: v.array(treasure),
  mayTouch: flag,
  reveal: v.optional(v.picklist(['placement', 'hit'])),
  callsSunk: flag,
  hits: v.optional(v.array(natural)),
  fragile: v.optional(v.array(natural)),
  chains: flag,
  finds: v.optional(v.array(find)),
  unseen: v.optional(v.array(v.array(natural))),
});

/** The lists that have a limit, with their entries unread, so that a huge one is refused at once. */
const unread = v.custom<unknown[]>(Array.isArray);
const outline = v.object({ cells: unread, treasures: v.array(v.object({ shape: unread })) });

/** Checks a position where it enters, and fills in its defaults. Marks that no layout fits are no error. */
export function parsePosition(data: unknown): FullPosition {
  if (v.is(outline, data)) checkLengths(data);
  const parsed = parse(position, data, { code: CODE, name: 'position' });
  checkAmounts(parsed);
  checkDistinct(parsed.cells, 'position.cells');
  for (const [kind, { shape }] of parsed.treasures.entries()) {
    checkDistinct(shape, `position.treasures[${kind}].shape`);
  }
  checkReferences(parsed);
  return withDefaults(parsed);
}

function checkLengths({ cells, treasures }: v.InferOutput<typeof outline>): void {
  checkLimit('tiles', cells.length, 'position.cells');
  checkLimit('kinds', treasures.length, 'position.treasures');
  for (const [kind, { shape }] of treasures.entries()) {
    checkLimit('shapeTiles', shape.length, `position.treasures[${kind}].shape`);
  }
}

function checkAmounts({ treasures, hits = [] }: Position): void {
  const total = treasures.reduce((sum, { count }) => sum + count, 0);
  checkLimit('treasures', total, 'position.treasures[].count');
  for (const [tile, left] of hits.entries()) checkLimit('hits', left, `position.hits[${tile}]`);
}

function checkDistinct(cells: readonly Cell[], field: string): void {
  const seen = new Set<string>();
  for (const [index, key] of cells.map(cellKey).entries()) {
    if (seen.has(key)) throw invalid(CODE, `${field}[${index}]`, `is a duplicate of [${key}]`);
    seen.add(key);
  }
}

function checkReferences({ cells, treasures, hits, fragile = [], finds = [], unseen = [] }: Position): void {
  const checkTiles = (listed: readonly number[], field: string): void => {
    const at = listed.findIndex((tile) => tile >= cells.length);
    if (at < 0) return;
    const cause = `there is no tile ${listed[at]}; they run from 0 to ${cells.length - 1}`;
    throw invalid(CODE, `${field}[${at}]`, cause);
  };
  if (hits && hits.length !== cells.length) {
    throw invalid(CODE, 'position.hits', `has ${hits.length} entries for ${cells.length} tiles`);
  }
  checkTiles(fragile, 'position.fragile');
  for (const [index, group] of unseen.entries()) checkTiles(group, `position.unseen[${index}]`);
  for (const [index, { cells: covered, treasure: kind, within = [] }] of finds.entries()) {
    checkTiles(covered, `position.finds[${index}].cells`);
    checkTiles(within, `position.finds[${index}].within`);
    if (kind !== undefined && kind >= treasures.length) {
      const cause = `there is no kind ${kind} among the ${treasures.length} listed`;
      throw invalid(CODE, `position.finds[${index}].treasure`, cause);
    }
  }
}
