// The deck record as release 1.1.0 wrote it. Nothing here may change, or follow today's schemas and defaults.
import * as v from 'valibot';
import { parse } from '../../../shared/validate.ts';

const finite = v.pipe(v.number(), v.finite());
const between = (min: number, max: number) => v.pipe(finite, v.minValue(min), v.maxValue(max));
const positive = v.pipe(finite, v.gtValue(0));
const distance = v.pipe(finite, v.minValue(0));
const whole = v.pipe(distance, v.integer());
const count = v.pipe(whole, v.minValue(1));
const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const colour = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/));
const kind = v.picklist(['classic', 'twin', 'triple']);

const side = v.variant('kind', [
  v.object({ kind: v.literal('builtin'), id: v.string(), name: text(200) }),
  v.object({ kind: v.literal('word'), text: v.pipe(text(200), v.nonEmpty()), name: text(200), colour }),
  v.object({
    kind: v.literal('picture'),
    picture: v.string(),
    file: v.string(),
    width: count,
    height: count,
    cutoutSide: count,
    treatment: v.picklist(['cutout', 'round', 'whole']),
    crop: v.object({ x: between(0, 1), y: between(0, 1), zoom: between(1, 8) }),
    mask: v.optional(v.string()),
    whiten: v.optional(v.boolean()),
    border: v.optional(v.boolean()),
    cut: v.optional(count),
    status: v.optional(v.picklist(['waiting', 'doubtful'])),
    name: text(200),
  }),
]);

const cardSide = v.pipe(positive, v.maxValue(1e6));

const layout = v.object({
  shape: v.picklist(['circle', 'rectangle', 'hexagon']),
  width: cardSide,
  height: v.optional(cardSide),
  margin: v.optional(distance, 3),
  gap: v.optional(distance, 2),
  method: v.optional(v.picklist(['packed', 'power', 'voronoi', 'random']), 'packed'),
  variation: v.optional(between(0, 1), 0.5),
  iterations: v.optional(v.pipe(whole, v.maxValue(200)), 10),
  seed: v.optional(finite, 0),
  maxTurn: v.optional(between(0, 180)),
  minSize: v.optional(distance),
  maxSize: v.optional(positive),
});

const bleed = between(0, 6.35);
const paperMargin = between(0, 50);
const extras = {
  safeMargin: between(0, 8),
  titleCard: v.boolean(),
  indexCards: v.boolean(),
  rules: v.picklist(['none', 'sheet', 'cards']),
};

const print = v.object({
  target: v.picklist(['home', 'service', 'cutter']),
  unit: v.picklist(['mm', 'inch']),
  paper: v.picklist(['a4', 'a3', 'a5', 'letter', 'legal', 'tabloid', 'custom']),
  customPaper: v.object({ width: between(50, 1500), height: between(50, 1500) }),
  landscape: v.boolean(),
  paperMargin,
  outline: v.boolean(),
  cutMarks: v.boolean(),
  bleed,
  cornerRadius: between(0, 10),
  scaleBar: v.boolean(),
  backs: v.picklist(['none', 'long-edge', 'short-edge']),
  backOffsetX: between(-10, 10),
  backOffsetY: between(-10, 10),
  back: v.object({
    style: v.picklist(['pattern', 'colour', 'picture', 'frame']),
    colour,
    picture: v.nullable(
      v.object({ id: v.string(), width: count, height: count, position: v.optional(between(0, 1)) }),
    ),
    showsTitle: v.boolean(),
  }),
  title: text(80),
  ...extras,
  sets: v.pipe(between(1, 12), v.integer()),
  dpi: v.pipe(between(72, 1200), v.integer()),
  service: v.object({ bleed, ...extras }),
  cutter: v.object({ bleed, paperMargin }),
});

const placement = { symbol: whole, x: finite, y: finite, scale: positive, rotation: finite };

/** The fields that version 1 had too. */
export const sharedFields = {
  name: text(80),
  symbols: v.array(v.intersect([side, v.object({ second: v.optional(side) })])),
  kind,
  symbolsPerCard: whole,
  cards: v.nullable(v.pipe(whole, v.minValue(3))),
  layout,
  faces: v.array(
    v.nullable(
      v.object({
        placed: v.array(v.object(placement)),
        attempt: whole,
        locked: v.boolean(),
        fit: whole,
        style: whole,
      }),
    ),
  ),
};

const version2 = v.object({
  ...sharedFields,
  print,
  omitted: v.optional(whole, 0),
  isSizeChosen: v.boolean(),
  theme: v.nullable(v.string()),
  numbering: v.array(v.string()),
  mode: v.picklist(['plain', 'piles', 'mixed', 'captions']),
  language: v.nullable(v.picklist(['en', 'ja', 'zh', 'ko'])),
  wordColours: v.picklist(['varied', 'own', 'black']),
  handmade: v.array(
    v.object({
      kind,
      card: whole,
      layout,
      fit: whole,
      placed: v.array(v.object({ ...placement, identity: whole, artwork: whole })),
    }),
  ),
});

/** Version 3 only adds fields, and the lack of each means what version 2 did. */
export function fromVersion2(data: unknown): unknown {
  return { ...parse(version2, data, { code: 'deck-damaged', name: 'deck' }), version: 3 };
}
