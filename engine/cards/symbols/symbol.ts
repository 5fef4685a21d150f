import * as v from 'valibot';

export const MAX_NAME_LENGTH = 200;
export const MAX_WORD_LENGTH = 40;
export const MAX_ZOOM = 8;

/** `cutout` drops a plain background, `round` crops to a circle, `whole` keeps the picture as it is. */
export const TREATMENTS = ['cutout', 'round', 'whole'] as const;

const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const pixels = v.pipe(v.number(), v.integer(), v.minValue(1));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** The circle's centre as shares of the picture's sides. At zoom 1 it spans the shorter side. */
const cropSchema = v.object({
  x: share,
  y: share,
  zoom: v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_ZOOM)),
});

const builtinSchema = v.object({
  kind: v.literal('builtin'),
  id: v.string(),
  /** Empty for its usual name in the reader's language. */
  name,
});

const pictureSchema = v.object({
  kind: v.literal('picture'),
  /** The id of its upright working copy in the library. */
  picture: v.string(),
  name,
  /** The name of the file that it came from, by which a name list finds it. */
  file: v.string(),
  width: pixels,
  height: pixels,
  /** The longer side of what is left without the background. */
  cutoutSide: pixels,
  treatment: v.picklist(TREATMENTS),
  crop: cropSchema,
});

const wordSchema = v.object({
  kind: v.literal('word'),
  text: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH)),
  /** Empty when the text is its own name. */
  name,
  colour: v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/)),
});

export const symbolSchema = v.variant('kind', [builtinSchema, pictureSchema, wordSchema]);

export type DeckSymbol = v.InferOutput<typeof symbolSchema>;
export type BuiltinSymbol = v.InferOutput<typeof builtinSchema>;
export type PictureSymbol = v.InferOutput<typeof pictureSchema>;
export type WordSymbol = v.InferOutput<typeof wordSchema>;
export type Crop = v.InferOutput<typeof cropSchema>;
export type Treatment = (typeof TREATMENTS)[number];

/** The library's pictures that the symbol needs. */
export function pictureIdsOf(symbol: DeckSymbol): string[] {
  return symbol.kind === 'picture' ? [symbol.picture] : [];
}

/** Equal for two symbols that players could not tell apart. No edit but a new text changes it. */
export function identityOf(symbol: DeckSymbol): string {
  switch (symbol.kind) {
    case 'builtin':
      return `builtin:${symbol.id}`;
    case 'picture':
      return `picture:${symbol.picture}`;
    case 'word':
      return `word:${symbol.text}`;
  }
}

/** Changes whenever the artwork does, and not with the name. */
export function artworkKeyOf(symbol: DeckSymbol): string {
  const identity = identityOf(symbol);
  if (symbol.kind === 'builtin') return identity;
  if (symbol.kind === 'word') return `${identity}:${symbol.colour}`;
  const { x, y, zoom } = symbol.crop;
  return `${identity}:${symbol.treatment === 'round' ? [x, y, zoom] : symbol.treatment}`;
}

/** The first `count` of the `catalogue` that are not among `symbols`; fewer if it runs out. */
export function unusedBuiltins(
  catalogue: readonly string[],
  symbols: readonly DeckSymbol[],
  count: number,
): BuiltinSymbol[] {
  const used = new Set(symbols.map(identityOf));
  return catalogue
    .map((id): BuiltinSymbol => ({ kind: 'builtin', id, name: '' }))
    .filter((symbol) => !used.has(identityOf(symbol)))
    .slice(0, Math.max(0, count));
}
