import * as v from 'valibot';
import { seedSchema } from '../../shared/random.ts';
import { ANY_TURN, LAYOUT_DEFAULTS, LAYOUT_METHODS, MOST_ITERATIONS } from './layout.ts';
import { CARD_SHAPES } from './outline.ts';

/** Far past any paper, and far short of where areas overflow. */
const MOST_MILLIMETRES = 1e6;

/** Tracing a mask takes memory for each row. */
const MOST_MASK_ROWS = 1e6;

const finite = v.pipe(v.number(), v.finite());
const positive = v.pipe(finite, v.gtValue(0));
const distance = v.pipe(finite, v.minValue(0));
const whole = v.pipe(distance, v.integer());
const side = v.pipe(positive, v.maxValue(MOST_MILLIMETRES));
const pixels = v.pipe(whole, v.minValue(1));

/** Fills in the defaults. */
export const layoutOptionsSchema = v.object({
  shape: v.picklist(CARD_SHAPES),
  width: side,
  height: v.optional(side),
  margin: v.optional(distance, LAYOUT_DEFAULTS.margin),
  gap: v.optional(distance, LAYOUT_DEFAULTS.gap),
  method: v.optional(v.picklist(LAYOUT_METHODS), LAYOUT_DEFAULTS.method),
  variation: v.optional(v.pipe(distance, v.maxValue(1)), LAYOUT_DEFAULTS.variation),
  iterations: v.optional(v.pipe(whole, v.maxValue(MOST_ITERATIONS)), LAYOUT_DEFAULTS.iterations),
  seed: seedSchema,
  maxTurn: v.optional(v.pipe(distance, v.maxValue(ANY_TURN))),
  minSize: v.optional(distance),
  maxSize: v.optional(positive),
});

export type LayoutSettings = v.InferOutput<typeof layoutOptionsSchema>;

export const placedSymbolSchema = v.object({
  symbol: whole,
  x: finite,
  y: finite,
  scale: positive,
  rotation: finite,
});

export const deckSchema = v.object({
  symbols: whole,
  cards: v.array(
    v.pipe(
      v.array(whole),
      v.nonEmpty('a card needs at least one symbol'),
      v.check((card) => new Set(card).size === card.length, 'a card shows the same symbol twice'),
    ),
  ),
});

export const masksSchema = v.array(
  v.pipe(
    v.object({
      width: pixels,
      height: v.pipe(pixels, v.maxValue(MOST_MASK_ROWS)),
      alpha: v.union([v.instance(Uint8Array), v.instance(Uint8ClampedArray)], 'alpha must be a Uint8Array'),
      minScale: v.optional(distance),
      padding: v.optional(distance),
    }),
    v.check(
      ({ width, height, alpha }) => alpha.length === width * height,
      'alpha needs width × height values',
    ),
  ),
);
