// Decks from finite geometry. Two lines of a projective plane meet in one point, so its lines are the
// cards of a classic deck. Three points of an inversive plane lie on one circle, so its points are the
// cards of a triple deck and its circles the symbols. Building costs about as much as the deck is long.

import { range } from '../../shared/numbers.ts';
import { cardsBySymbol, type Deck } from './deck.ts';
import { createField, type FiniteField } from './field.ts';

/** The lines of the plane over a field, in families of parallels. Point (x, y) is number x·q + y. */
function parallelLines({ elements, add, multiply }: FiniteField): number[][][] {
  const point = (x: number, y: number): number => x * elements.length + y;
  const sloped = elements.map((slope) =>
    elements.map((height) => elements.map((x) => point(x, add(multiply(slope, x), height)))),
  );
  return [...sloped, elements.map((x) => elements.map((y) => point(x, y)))];
}

export function projectivePlane(order: number): Deck {
  const families = parallelLines(createField(order));
  const horizon = families.map((_, family) => order ** 2 + family);
  const lines = families.flatMap((parallels, family) => parallels.map((line) => [...line, horizon[family]]));
  return { symbols: order ** 2 + order + 1, cards: [...lines, horizon] };
}

/** A form x² + xy + cy² that is zero only at the origin: the plane's squared distance. */
function squaredDistance({ elements, add, multiply }: FiniteField): (x: number, y: number) => number {
  const hasRoot = (c: number): boolean => elements.some((x) => add(multiply(x, add(x, 1)), c) === 0);
  const [c] = elements.filter((candidate) => !hasRoot(candidate));
  return (x, y) => add(multiply(x, add(x, y)), multiply(c, multiply(y, y)));
}

export function inversivePlane(order: number): Deck {
  const field = createField(order);
  const distance = squaredDistance(field);
  const points = field.elements.flatMap((x) => field.elements.map((y) => [x, y]));
  const circle = ([a, b]: number[], radius: number): number[] =>
    points.flatMap(([x, y], point) => (distance(field.add(x, a), field.add(y, b)) === radius ? [point] : []));
  const circles = points.flatMap((centre) => field.elements.slice(1).map((radius) => circle(centre, radius)));
  const infinity = points.length;
  const lines = parallelLines(field).flatMap((parallels) => parallels.map((line) => [...line, infinity]));
  return pointsAsCards(infinity + 1, [...lines, ...circles]);
}

/** The 14 planes of AG(3,2), where any three of the cube's eight corners lie on one plane. */
export function cubePlanes(): Deck {
  const corners = range(8);
  const parity = (bits: number): number => (bits ^ (bits >> 1) ^ (bits >> 2)) & 1;
  const planes = corners
    .slice(1)
    .flatMap((normal) => [0, 1].map((side) => corners.filter((corner) => parity(corner & normal) === side)));
  return pointsAsCards(corners.length, planes);
}

function pointsAsCards(points: number, blocks: number[][]): Deck {
  return { symbols: blocks.length, cards: cardsBySymbol({ symbols: points, cards: blocks }) };
}
