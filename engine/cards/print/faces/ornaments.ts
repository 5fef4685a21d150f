// Shapes that follow a card's outline, whatever it is, so that no ornament is cut off at the rim.

import { range } from '../../../shared/numbers.ts';
import { type CardPoint, type CardShape, cardBox, cardCorners, grownCard } from '../../layout/outline.ts';
import type { PathStep } from '../../symbols/artwork.ts';
import { type Drawing, filled, type Path, stroked } from '../drawing.ts';
import { polyline } from '../paths.ts';

/** How far a scallop stands out, as a share of its width. */
export const SCALLOP_DEPTH = 0.27;

/** Points along the edge, clockwise and about `pitch` apart: one at each corner, or an even number on a circle. */
export function pointsAround(card: CardShape, pitch: number): CardPoint[] {
  if (card.shape === 'circle') {
    const radius = cardBox(card).width / 2;
    const count = 2 * Math.max(1, Math.round((Math.PI * radius) / pitch));
    return range(count)
      .map((index) => (2 * Math.PI * index) / count)
      .map((angle) => [radius * Math.sin(angle), -radius * Math.cos(angle)]);
  }
  return cardCorners(card).flatMap(([x, y], index, corners) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    const count = Math.max(1, Math.floor(Math.hypot(toX - x, toY - y) / pitch + 0.3));
    return range(count).map(
      (step): CardPoint => [x + ((toX - x) * step) / count, y + ((toY - y) * step) / count],
    );
  });
}

/** Places about `pitch` apart that fill the shape up to its edge, some of them marked in a regular pattern. */
export function pointsWithin(card: CardShape, pitch: number): { x: number; y: number; isMarked: boolean }[] {
  const { width, height } = cardBox(card);
  const countIn = (length: number): number => Math.max(1, Math.round(length / pitch));
  const around = (reach: number): number[] => range(2 * reach + 1).map((step) => step - reach);
  const [across, down] = [countIn(width / 2), countIn(height / 2)];
  if (card.shape === 'circle') {
    return range(across).flatMap((ring) =>
      pointsAround(grownCard(card, -ring * pitch), pitch).map(([x, y], at) => ({
        x,
        y,
        isMarked: (at + ring) % 2 === 0,
      })),
    );
  }
  const step = width / 2 / across;
  if (card.shape === 'rectangle') {
    return around(down).flatMap((row) =>
      around(across).map((column) => ({
        x: column * step,
        y: (row * height) / 2 / down,
        isMarked: (row + column + across + down) % 2 === 0,
      })),
    );
  }
  return around(across).flatMap((row) =>
    around(across)
      .filter((column) => Math.abs(row + column) <= across)
      .map((column) => ({
        x: (column + row / 2) * step,
        y: (row * height) / 2 / across,
        isMarked: (column - row) % 3 === 0,
      })),
  );
}

/** The shape with the edge of a biscuit: arcs about `pitch` wide, which stand out from it. */
export function scalloped(card: CardShape, pitch: number): Path {
  const points = pointsAround(card, pitch);
  // A cubic's middle is three quarters of the way to its control points.
  const pull = SCALLOP_DEPTH / 0.75;
  const arcs = points.map(([x, y], at): PathStep => {
    const [toX, toY] = points[(at + 1) % points.length];
    const [dx, dy] = [toX - x, toY - y];
    const control = (share: number): CardPoint => [x + share * dx + pull * dy, y + share * dy - pull * dx];
    return ['C', ...control(0.15), ...control(0.85), toX, toY];
  });
  return [['M', ...points[0]], ...arcs, ['Z']];
}

/** With five blunt points, `size` across. */
export function star(size: number, colour: string): Drawing {
  const points = range(10).map((at): CardPoint => {
    const [radius, angle] = [(at % 2 === 0 ? 0.42 : 0.21) * size, (at * Math.PI) / 5];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  const path: Path = [...polyline(points), ['Z']];
  return [filled(path, colour), stroked(path, { width: 0.16 * size, colour })];
}
