// A card's outline, in millimetres from its centre with y down. Layout, preview and print all draw on it.

export const CARD_SHAPES = ['circle', 'rectangle', 'hexagon'] as const;

export interface CardShape {
  shape: (typeof CARD_SHAPES)[number];
  /** A circle's diameter, a rectangle's width, or a flat-top hexagon's width across its flats. */
  width: number;
  /** Rectangles only; `width` when left out. */
  height?: number;
}

export type CardPoint = readonly [x: number, y: number];

const CIRCLE_CORNERS = 96;
const HEXAGON_STRETCH = 2 / Math.sqrt(3);

/** The same shape with every edge moved outward, as for bleed; inward when `distance` is negative. */
export function grownCard({ shape, width, height = width }: CardShape, distance: number): CardShape {
  return { shape, width: width + 2 * distance, height: height + 2 * distance };
}

/** The upright box around the card. */
export function cardBox({ shape, width, height = width }: CardShape): { width: number; height: number } {
  if (shape === 'rectangle') return { width, height };
  return { width: shape === 'hexagon' ? width * HEXAGON_STRETCH : width, height: width };
}

export function cardArea(card: CardShape): number {
  const { width, height } = cardBox(card);
  return width * height * { circle: Math.PI / 4, rectangle: 1, hexagon: 3 / 4 }[card.shape];
}

/** The corners, clockwise on the page. For a circle, those of a fine polygon just inside it. */
export function cardCorners(card: CardShape): CardPoint[] {
  const { width, height } = cardBox(card);
  const [x, y] = [width / 2, height / 2];
  if (card.shape === 'rectangle') {
    return [
      [-x, -y],
      [x, -y],
      [x, y],
      [-x, y],
    ];
  }
  const count = card.shape === 'hexagon' ? 6 : CIRCLE_CORNERS;
  return Array.from({ length: count }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / count;
    return [x * Math.cos(angle), x * Math.sin(angle)];
  });
}

/** SVG path data, which `Path2D` and PDF libraries read too. */
export function cardPath(card: CardShape): string {
  if (card.shape !== 'circle') return polygonPath(cardCorners(card));
  const radius = card.width / 2;
  const halfTurn = `A${radius} ${radius} 0 0 1`;
  return `M${-radius} 0${halfTurn} ${radius} 0${halfTurn} ${-radius} 0Z`;
}

export function polygonPath(corners: readonly CardPoint[]): string {
  return `M${corners.map(([x, y]) => `${x.toFixed(3)} ${y.toFixed(3)}`).join('L')}Z`;
}

/** How far inside the card a point lies; negative outside it. */
export function depthInCard(card: CardShape, x: number, y: number): number {
  const half = card.width / 2;
  if (card.shape === 'circle') return half - Math.sqrt(x * x + y * y);
  const across = Math.abs(x);
  const down = Math.abs(y);
  if (card.shape === 'hexagon') return half - Math.max(down, across / HEXAGON_STRETCH + down / 2);
  return Math.min(half - across, (card.height ?? card.width) / 2 - down);
}
