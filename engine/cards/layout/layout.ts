import type { CardPoint, CardShape } from './outline.ts';

export const LAYOUT_METHODS = ['packed', 'power', 'voronoi', 'random'] as const;

export type LayoutMethod = (typeof LAYOUT_METHODS)[number];

export function hasCells(method: LayoutMethod): method is 'power' | 'voronoi' {
  return method === 'power' || method === 'voronoi';
}

/** The least alpha that counts as ink. */
export const INK_ALPHA = 128;

/** A symbol's shape: one alpha value a pixel, row by row. */
export interface Mask {
  width: number;
  height: number;
  alpha: Uint8Array;
  /** Millimetres a pixel below which the symbol is not drawn, so that a word stays readable. */
  minScale?: number;
  /** Pixels to keep clear all round the ink, beyond the gap, so that two words do not read as one. */
  padding?: number;
}

/** What the Cards tab knows of a symbol, beyond its shape. */
export interface SizeWish {
  /** It only fills the deck, so the user's own symbols get the large sizes. */
  readonly isStandIn?: boolean;
  /** Millimetres a mask pixel up to which it prints sharply. */
  readonly sharpScale?: number;
}

export interface LayoutOptions extends CardShape {
  /** Least millimetres from ink to the card's edge. */
  margin?: number;
  /** Least millimetres between the ink of two symbols. */
  gap?: number;
  method?: LayoutMethod;
  /** From 0 to 1: how much sizes differ. */
  variation?: number;
  /** Lloyd steps, for 'voronoi' and 'power'. */
  iterations?: number;
  seed?: number;
  /** Degrees that a symbol may turn either way from upright. By default 180: any way. */
  maxTurn?: number;
  /** Millimetres: bounds on the longer side of the box around a symbol's ink, before it is turned. */
  minSize?: number;
  maxSize?: number;
}

export const LAYOUT_DEFAULTS = {
  margin: 3,
  gap: 2,
  method: 'packed',
  variation: 0.5,
  iterations: 10,
  seed: 0,
} as const;

export const MOST_ITERATIONS = 200;
/** In degrees. */
export const ANY_TURN = 180;

export interface PlacedSymbol {
  symbol: number;
  /** Millimetres from the card's centre to the mask's centre; y points down. */
  x: number;
  y: number;
  /** Millimetres a mask pixel. */
  scale: number;
  /** Radians, clockwise on the page. */
  rotation: number;
}

/** A card after some number of Lloyd steps: each symbol in its cell. */
export interface LloydStep {
  readonly cells: readonly { readonly site: CardPoint; readonly corners: readonly CardPoint[] }[];
  readonly placed: readonly PlacedSymbol[];
}

/** A card by its index. Each attempt, counted from 0, gives it another layout. */
export interface CardAttempt {
  readonly card: number;
  readonly attempt: number;
}

export interface LaidOutCard extends CardAttempt {
  readonly placed: PlacedSymbol[];
}
