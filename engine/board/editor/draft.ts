// What the editor can do to a board. An edit that would pass a limit throws, and so changes nothing. A typed
// number is kept even so, since another field may bring the board back within the limit; until then it cannot be saved.

import { LIMITS } from '../../shared/limits.ts';
import type { Game, Grade } from '../game/game.ts';
import { lookOf, type TileLook } from '../position/geometry.ts';
import { cellKey } from '../position/grid.ts';
import type { Cell } from '../position/position.ts';
import { brokenLimit, checkLimits } from './check-design.ts';
import { type Design, type Kind, kindOf, originOf, tidy } from './design.ts';
import { areaAround, cellAt, cellsIn, type PaintArea, spotOf } from './paint-area.ts';

/** A design that may be unfinished, with the area that it is painted in and the round on show. */
export interface DesignDraft {
  readonly design: Design;
  readonly area: PaintArea;
  readonly round: number;
}

export type DesignRules = Pick<
  Design,
  | 'name'
  | 'mayTouch'
  | 'reveal'
  | 'callsSunk'
  | 'words'
  | 'lettersOnRows'
  | 'limit'
  | 'signals'
  | 'skillSlots'
>;

export type Edit =
  | { type: 'rules'; rules: Partial<DesignRules> }
  | { type: 'look'; look: TileLook }
  | { type: 'resize'; size: Partial<Pick<PaintArea, 'columns' | 'rows'>> }
  | { type: 'paint'; cells: readonly Cell[]; on: boolean }
  | { type: 'draw'; kind: number; cells: readonly Cell[]; on: boolean }
  | { type: 'kind'; kind: number; change: Partial<Omit<Kind, 'count' | 'shape'>> }
  | { type: 'count'; kind: number; count: number }
  /** The shape becomes the rectangle with these two corners. */
  | { type: 'span'; kind: number; corners: readonly Cell[] }
  | { type: 'removeKind'; kind: number }
  | { type: 'showRound'; round: number }
  /** The round on show gets another's treasures. */
  | { type: 'copyRound'; from: number }
  | { type: 'addKind' | 'addRound' | 'removeRound' }
  /** Undefined takes the grade out of the game. */
  | { type: 'hits'; grade: Grade; hits: number | undefined }
  | { type: 'chains'; chains: boolean };

const FIRST_AREA: PaintArea = { column: 0, row: 0, columns: 6, rows: 5 };
const SMALLEST_SHAPE_AREA = 5;

export function blankDesign(name: string): Design {
  return {
    name,
    look: 'square',
    cells: cellsIn('square', FIRST_AREA),
    rounds: [[line(2), line(3)]],
    mayTouch: true,
    reveal: 'placement',
    durability: { hits: { normal: 1 }, chains: true },
    words: 'dig',
  };
}

/** An edited board no longer describes the event of its date. */
export function draftOf(source: Design, round = 0): DesignDraft {
  const design = tidy({ ...source, date: undefined });
  const area = areaAround(design.look, design.cells);
  return { design, area, round: Math.min(round, design.rounds.length - 1) };
}

/**
 * How far saving moves the tiles of the game that the draft began from. Both are tidied, once at each end, and
 * no edit in between moves a tile, except a change of the tiles' shape.
 */
export function shiftOf(source: Game, { design }: DesignDraft): Cell | undefined {
  if (design.look !== lookOf(source.grid, source.pointy)) return undefined;
  const [before, after] = [originOf(source.cells), originOf(design.cells)];
  return [0 - before[0] - after[0], 0 - before[1] - after[1]];
}

export function applyEdit(draft: DesignDraft, edit: Edit): DesignDraft {
  const next = edited(draft, edit);
  const isTyped = edit.type === 'resize' || edit.type === 'count';
  if (!isTyped && !brokenLimit(draft.design)) checkLimits(next.design);
  return next;
}

/** Leaves a spare column and row, so that a shape can always grow. */
export function shapeArea(look: TileLook, shape: readonly Cell[]): PaintArea {
  const area = areaAround(look, [[0, 0], ...shape]);
  const roomy = (side: number): number =>
    Math.max(SMALLEST_SHAPE_AREA, side < LIMITS.shapeTiles ? side + 1 : side);
  return { ...area, columns: roomy(area.columns), rows: roomy(area.rows) };
}

function edited(draft: DesignDraft, edit: Edit): DesignDraft {
  const { design, round } = draft;
  const { durability, rounds } = design;
  const kinds = rounds[round];
  const withDesign = (change: Partial<Design>): DesignDraft => ({
    ...draft,
    design: { ...design, ...change },
  });
  const withKinds = (next: readonly Kind[]): DesignDraft => withDesign({ rounds: rounds.with(round, next) });
  const withKind = (kind: number, change: Partial<Kind>): DesignDraft =>
    withKinds(kinds.with(kind, { ...kinds[kind], ...change }));
  switch (edit.type) {
    case 'rules':
      return withDesign(edit.rules);
    case 'look': {
      const cells = design.cells.map((cell) => cellAt(edit.look, spotOf(design.look, cell)));
      return withDesign({ look: edit.look, cells });
    }
    case 'resize':
      return resized(draft, { ...draft.area, ...edit.size });
    case 'paint':
      return withDesign({ cells: painted(design.cells, edit.cells, edit.on) });
    case 'draw':
      return withKind(edit.kind, { shape: painted(kinds[edit.kind].shape, edit.cells, edit.on) });
    case 'kind':
      return withKind(edit.kind, edit.change);
    case 'count':
      return withKind(edit.kind, { count: edit.count });
    case 'span':
      return withKind(edit.kind, { shape: cellsIn(design.look, areaAround(design.look, edit.corners)) });
    case 'copyRound':
      return withKinds(rounds[edit.from]);
    case 'addKind':
      return withKinds([...kinds, line(1)]);
    case 'removeKind':
      return withKinds(kinds.toSpliced(edit.kind, 1));
    case 'showRound':
      return { ...draft, round: edit.round };
    case 'addRound':
      return { ...withDesign({ rounds: [...rounds, kinds] }), round: rounds.length };
    case 'removeRound':
      if (rounds.length === 1) return draft;
      return { ...withDesign({ rounds: rounds.toSpliced(round, 1) }), round: Math.max(0, round - 1) };
    case 'hits':
      return withDesign({
        durability: { ...durability, hits: { ...durability.hits, [edit.grade]: edit.hits } },
      });
    case 'chains':
      return withDesign({ durability: { ...durability, chains: edit.chains } });
  }
}

/** A full rectangle stays full. Any other board keeps the tiles that are still inside. */
function resized({ design, area: before, round }: DesignDraft, area: PaintArea): DesignDraft {
  const wasFull = design.cells.length === before.columns * before.rows;
  const tiles = new Set(design.cells.map(cellKey));
  const cells = cellsIn(design.look, area).filter((cell) => wasFull || tiles.has(cellKey(cell)));
  return { design: { ...design, cells }, area, round };
}

function painted(cells: readonly Cell[], stroke: readonly Cell[], on: boolean): Cell[] {
  const touched = new Map(stroke.map((cell) => [cellKey(cell), cell]));
  return [...cells.filter((cell) => !touched.has(cellKey(cell))), ...(on ? touched.values() : [])];
}

function line(length: number): Kind {
  return kindOf({ shape: Array.from({ length }, (_, at): Cell => [at, 0]), count: 1 });
}
