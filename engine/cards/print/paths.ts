import { type CardPoint, type CardShape, cardCorners, grownCard } from '../layout/outline.ts';
import type { PathStep } from '../symbols/artwork.ts';
import type { Path } from './drawing.ts';

export function polyline([first, ...rest]: readonly CardPoint[]): Path {
  return [['M', ...first], ...rest.map((point): PathStep => ['L', ...point])];
}

/** About the origin. A radius of half the shorter side makes a pill or a circle. */
export function roundedBox(width: number, height: number, radius = 0): Path {
  return outlinePath({ shape: 'rectangle', width, height }, radius);
}

export function disc(diameter: number): Path {
  return roundedBox(diameter, diameter, diameter / 2);
}

/** A card's edge with its corners rounded, moved outward by `grow`. */
export function outlinePath(card: CardShape, cornerRadius: number, grow = 0): Path {
  const grown = grownCard(card, grow);
  if (grown.shape === 'circle') return roundedBox(grown.width, grown.width, grown.width / 2);
  const corners = cardCorners(grown);
  const radius = cornerRadius > 0 ? Math.min(cornerRadius + grow, narrowestSide(grown) / 2) : 0;
  if (radius <= 0) return [...polyline(corners), ['Z']];

  const turn = (2 * Math.PI) / corners.length;
  const reach = radius * Math.tan(turn / 2);
  // A cubic follows an arc best with its control points this far from the arc's ends.
  const pull = (4 / 3) * radius * Math.tan(turn / 4);
  const steps = corners.flatMap((corner, index): PathStep[] => {
    const [before, after] = [-1, 1].map((step) => corners[(index + step + corners.length) % corners.length]);
    return [
      [index === 0 ? 'M' : 'L', ...towards(corner, before, reach)],
      [
        'C',
        ...towards(corner, before, reach - pull),
        ...towards(corner, after, reach - pull),
        ...towards(corner, after, reach),
      ],
    ];
  });
  return [...steps, ['Z']];
}

function mapPoints(path: Path, change: (x: number, y: number) => CardPoint): Path {
  return path.map((step): PathStep => {
    if (step[0] === 'Z') return step;
    if (step[0] !== 'C') return [step[0], ...change(step[1], step[2])];
    return ['C', ...change(step[1], step[2]), ...change(step[3], step[4]), ...change(step[5], step[6])];
  });
}

export function moved(path: Path, dx: number, dy: number): Path {
  return mapPoints(path, (x, y) => [x + dx, y + dy]);
}

export function scaled(path: Path, by: number): Path {
  return mapPoints(path, (x, y) => [x * by, y * by]);
}

export function narrowestSide({ shape, width, height = width }: CardShape): number {
  return shape === 'rectangle' ? Math.min(width, height) : width;
}

/** How far inside the straight edges content must stay, to be `clearance` from the rounded corners too. */
export function insetForCorners(card: CardShape, cornerRadius: number, clearance: number): number {
  if (card.shape === 'circle') return clearance;
  const bulge = 1 - Math.cos(Math.PI / cardCorners(card).length);
  return clearance + bulge * Math.max(0, cornerRadius - clearance);
}

function towards([x, y]: CardPoint, [toX, toY]: CardPoint, distance: number): CardPoint {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** As short as a file can have it, and still far finer than a printer's dot. */
export function short(number: number, decimals = 3): number {
  return Number(number.toFixed(decimals));
}

/** For SVG and `Path2D`. */
export function pathData(path: Path): string {
  return path.map(([command, ...numbers]) => command + numbers.map((one) => short(one)).join(' ')).join('');
}
