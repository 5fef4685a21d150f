// Puts a position to the waste table, and finds out whether a table from an earlier move answers it.

import type { Steps } from '../../shared/steps.ts';
import { isConnected } from '../position/grid.ts';
import type { FullPosition } from '../position/position.ts';
import { type Advice, adviceFrom } from './advice.ts';
import { type Analysis, usefulTiles } from './analysis.ts';
import { countStates, createTableMemory, type TableRules, WasteTable } from './waste-table.ts';

const LARGEST_ENTRY = 2 ** 31 - 1;

/** What is open on a floor once its located treasures are dug out. */
export interface TableQuestion {
  readonly analysis: Analysis;
  /** The size of the table that answers it. */
  readonly states: number;
  readonly tiles: readonly number[];
  readonly loose: readonly number[];
  readonly owed: readonly number[];
}

/** A waste table, with the board and the tiles that its bits stand for. */
export interface FloorTable {
  readonly board: string;
  readonly tiles: readonly number[];
  readonly table: WasteTable;
}

/** Undefined where the covered tiles and the treasures left do not say all that matters. */
export function tableQuestion(analysis: Analysis): TableQuestion | undefined {
  if (!hasPlainState(analysis)) return undefined;
  const { forced, rest, fragile, chains, position } = analysis;
  const located = forced.flatMap(({ tiles }) => tiles).filter((tile) => position.hits[tile] > 0);
  const opening = new Set(located.flatMap((tile) => (fragile.has(tile) ? [] : chains[tile])));
  const dug = new Set(located.filter((tile) => opening.has(tile)));
  const tiles = usefulTiles(analysis).filter((tile) => !dug.has(tile));
  return {
    analysis,
    states: countStates(tiles.length, rest.counts),
    tiles,
    loose: tiles.filter((tile) => fragile.has(tile) && analysis.neighbours[tile].some((by) => dug.has(by))),
    owed: located.filter((tile) => !dug.has(tile)),
  };
}

function hasPlainState({ position, rest, tally, fragile, chains }: Analysis): boolean {
  const kinds = position.treasures.filter(({ count }) => count > 0);
  const mostLayouts = rest.counts.reduce(
    (most, count, kind) => most * rest.candidates.filter((each) => each.kind === kind).length ** count,
    1,
  );
  return (
    tally.margin === 0 &&
    position.reveal === 'placement' &&
    position.mayTouch &&
    rest.required.size === 0 &&
    // A treasure that may have flown off unseen is neither left nor found.
    rest.candidates.every(({ tiles }) => tiles.some((tile) => position.hits[tile] > 0)) &&
    kinds.every(({ wanted }) => wanted) &&
    // The table always chains, which makes no difference where no two fragile tiles are neighbours.
    (position.chains || [...fragile].every((tile) => chains[tile].length === 1)) &&
    // The chain opens a found treasure's fragile tiles only if the treasure is in one piece.
    (fragile.size === 0 || kinds.every(({ shape }) => isConnected({ grid: position.grid, cells: shape }))) &&
    mostLayouts * position.hits.reduce((sum, hits) => sum + hits) <= LARGEST_ENTRY
  );
}

export function createFloorTable(
  question: TableQuestion,
  memory = createTableMemory(question.states),
): FloorTable {
  const { analysis, tiles } = question;
  const { position, rest, fragile } = analysis;
  const rules: TableRules = {
    hits: tiles.map((tile) => position.hits[tile]),
    neighbours: tiles.map((tile) => maskOf(tiles, analysis.neighbours[tile])),
    fragile: maskOf(tiles, [...fragile]),
    loose: maskOf(tiles, question.loose),
    owed: maskOf(tiles, question.owed),
    kinds: rest.counts.map((count, kind) => ({
      count,
      placements: rest.candidates
        .filter((each) => each.kind === kind && each.tiles.every((tile) => tiles.includes(tile)))
        .map((each) => maskOf(tiles, each.tiles)),
    })),
  };
  return { board: boardOf(position), tiles, table: new WasteTable(rules, memory) };
}

/** Whether the question is one of the table's states, under the same rules. */
export function answers({ board, tiles, table }: FloorTable, question: TableQuestion): boolean {
  const { position, rest, fragile } = question.analysis;
  const { rules } = table;
  const covered = maskOf(tiles, question.tiles);
  return (
    board === boardOf(position) &&
    rest.counts.every((count, kind) => count <= rules.kinds[kind].count) &&
    question.tiles.every((tile) => rules.hits[tiles.indexOf(tile)] === position.hits[tile]) &&
    (rules.fragile & covered) === (maskOf(tiles, [...fragile]) & covered) &&
    (rules.owed & covered) === maskOf(tiles, question.owed) &&
    table.looseIn(covered) === maskOf(tiles, question.loose)
  );
}

export function* adviseByTable({ tiles, table }: FloorTable, question: TableQuestion): Steps<Advice> {
  const { position, rest, tally, due, sure } = question.analysis;
  const state = table.stateOf(maskOf(tiles, question.tiles), rest.counts);
  yield* table.fill(state);
  const best = due + table.waste(state) / tally.layouts;
  const costs = position.hits.map((hits, tile) => {
    if (hits === 0) return null;
    if (question.tiles.includes(tile))
      return due + table.wasteAfter(state, tiles.indexOf(tile)) / tally.layouts;
    return sure.includes(tile) ? best : best + hits;
  });
  return adviceFrom(costs, true, sure);
}

function boardOf({ grid, cells, treasures }: FullPosition): string {
  return JSON.stringify([grid, cells, treasures.map(({ shape, rotate, mirror }) => [shape, rotate, mirror])]);
}

/** The members of `subset` that are among the table's `tiles`, as bits. */
function maskOf(tiles: readonly number[], subset: readonly number[]): number {
  return tiles.reduce((mask, tile, bit) => (subset.includes(tile) ? mask | (1 << bit) : mask), 0);
}
