// Cut lines as DXF release 12, in lines, arcs and circles alone, which every reader knows. Its y points up, and its
// arcs run anticlockwise.

import { type CardPoint, type CardShape, cardCorners, grownCard } from '../../layout/outline.ts';
import type { Slot } from '../drawing.ts';
import { narrowestSide, short } from '../paths.ts';
import { onSheet } from '../sheets/cut-marks.ts';
import type { Sheet } from '../sheets/plan-sheet.ts';

/** Each value under its group code. */
type Groups = readonly (readonly [code: number, value: string | number])[];

const MILLIMETRES = 4;

export function cutLines(card: CardShape, cornerRadius: number, { paper, slots }: Sheet): string {
  const place = (point: CardPoint, slot: Slot): CardPoint => {
    const [x, y] = onSheet(point, slot);
    return [x, paper.height - y];
  };
  const outline = (slot: Slot): Groups => {
    if (card.shape === 'circle') return entity('CIRCLE', place([0, 0], slot), [[40, card.width / 2]]);
    const radius = Math.min(cornerRadius, narrowestSide(card) / 2);
    const cornersOf = (shape: CardShape): CardPoint[] =>
      cardCorners(shape).map((corner) => place(corner, slot));
    return roundedPolygon(cornersOf(card), cornersOf(grownCard(card, -radius)), radius);
  };
  const groups: Groups = [
    ...section('HEADER', [
      [9, '$ACADVER'],
      [1, 'AC1009'],
      [9, '$INSUNITS'],
      [70, MILLIMETRES],
    ]),
    ...section('ENTITIES', slots.flatMap(outline)),
    [0, 'EOF'],
  ];
  return groups
    .map(([code, value]) => `${code}\r\n${typeof value === 'number' ? short(value, 4) : value}\r\n`)
    .join('');
}

/** The `corners` run clockwise, and `centres` has the centre of the arc at each. */
function roundedPolygon(
  corners: readonly CardPoint[],
  centres: readonly CardPoint[],
  radius: number,
): Groups {
  const after = (at: number): number => (at + 1) % corners.length;
  const outward = corners.map(
    ([x, y], at) => Math.atan2(corners[after(at)][1] - y, corners[after(at)][0] - x) + Math.PI / 2,
  );
  const degrees = (edge: number): number => ((outward[edge] * 180) / Math.PI + 360) % 360;
  return outward.flatMap((angle, edge) => {
    const onEdge = ([x, y]: CardPoint): CardPoint => [
      x + radius * Math.cos(angle),
      y + radius * Math.sin(angle),
    ];
    const next = after(edge);
    const [toX, toY] = onEdge(centres[next]);
    const line = entity('LINE', onEdge(centres[edge]), [
      [11, toX],
      [21, toY],
    ]);
    if (radius === 0) return line;
    return [
      ...line,
      ...entity('ARC', centres[next], [
        [40, radius],
        [50, degrees(next)],
        [51, degrees(edge)],
      ]),
    ];
  });
}

function entity(kind: string, [x, y]: CardPoint, rest: Groups): Groups {
  return [[0, kind], [8, 'Cut'], [10, x], [20, y], ...rest];
}

function section(name: string, groups: Groups): Groups {
  return [[0, 'SECTION'], [2, name], ...groups, [0, 'ENDSEC']];
}
