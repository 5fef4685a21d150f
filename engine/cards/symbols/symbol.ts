import * as v from 'valibot';
import { pictureArtworkKey, pictureFields, pictureIdentity, pictureIds } from './picture-symbol.ts';

export const MAX_NAME_LENGTH = 200;
export const MAX_WORD_LENGTH = 40;

/** The one that Digspot ships, or the device's own. */
export const TYPEFACES = ['rounded', 'system'] as const;

const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

const builtinSchema = v.object({
  kind: v.literal('builtin'),
  id: v.string(),
  /** Empty for its usual name in the reader's language. */
  name,
});

const pictureSchema = v.object({ ...pictureFields, name });

const wordSchema = v.object({
  kind: v.literal('word'),
  text: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH)),
  /** Empty when the text is its own name. */
  name,
  colour: v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/)),
});

const sideSchema = v.variant('kind', [builtinSchema, pictureSchema, wordSchema]);

export const symbolSchema = v.intersect([
  sideSchema,
  v.object({
    /** A word's translation, or a picture's word, for which its name serves otherwise. It can be a picture too. */
    second: v.optional(sideSchema),
    /** The drawing or photo that shows a word. */
    drawing: v.optional(sideSchema),
  }),
]);

/** A picture or a word. */
export type Side = v.InferOutput<typeof sideSchema>;
export type Typeface = (typeof TYPEFACES)[number];
/** What is packed and drawn as one shape: a side, perhaps with another below it. Words are rounded unless it says. */
export type Drawable = Side & { readonly caption?: Side; readonly typeface?: Typeface };
export type DeckSymbol = v.InferOutput<typeof symbolSchema>;
export type BuiltinSymbol = v.InferOutput<typeof builtinSchema>;
export type PictureSymbol = v.InferOutput<typeof pictureSchema>;
export type WordSymbol = v.InferOutput<typeof wordSchema>;

export function sidesOf(symbol: DeckSymbol): Side[] {
  return [symbol, symbol.second, symbol.drawing].filter((side) => side !== undefined);
}

export function mapSides(symbol: DeckSymbol, change: (side: Side) => Side): DeckSymbol {
  const { second, drawing } = symbol;
  return {
    ...change(symbol),
    ...(second && { second: change(second) }),
    ...(drawing && { drawing: change(drawing) }),
  };
}

export function translationOf({ kind, second }: DeckSymbol): WordSymbol | undefined {
  return kind === 'word' && second?.kind === 'word' ? second : undefined;
}

/** The picture that the symbol is matched with. Version 2 kept a word's in `second` too. */
export function pictureOf({ second, drawing }: DeckSymbol): Side | undefined {
  return drawing ?? (second?.kind === 'word' ? undefined : second);
}

export function drawingOf(symbol: DeckSymbol): Side | undefined {
  return symbol.kind === 'word' ? pictureOf(symbol) : undefined;
}

/** The symbol matched with this picture, or with none. A word keeps its translation. */
export function withPicture(symbol: DeckSymbol, picture: Side | undefined): DeckSymbol {
  if (symbol.kind !== 'word') return { ...symbol, second: picture };
  return { ...symbol, second: translationOf(symbol), drawing: picture };
}

/** The library's pictures that the symbol needs. */
export function pictureIdsOf(symbol: DeckSymbol): string[] {
  return sidesOf(symbol).flatMap((side) => (side.kind === 'picture' ? pictureIds(side) : []));
}

/** Equal for two symbols that players could not tell apart. No edit but a new text changes it. */
export function identityOf(symbol: Side): string {
  switch (symbol.kind) {
    case 'builtin':
      return `builtin:${symbol.id}`;
    case 'picture':
      return pictureIdentity(symbol);
    case 'word':
      return `word:${symbol.text}`;
  }
}

/** Changes whenever the artwork does, and not with the name. */
export function artworkKeyOf({ caption, ...symbol }: Drawable): string {
  if (caption) return `${artworkKeyOf(symbol)}\n${artworkKeyOf({ ...caption, typeface: symbol.typeface })}`;
  const identity = identityOf(symbol);
  if (symbol.kind === 'builtin') return identity;
  if (symbol.kind === 'word')
    return `${identity}:${symbol.colour}${symbol.typeface === 'system' ? '' : ':rounded'}`;
  return pictureArtworkKey(symbol);
}

export function builtinSymbol(id: string): BuiltinSymbol {
  return { kind: 'builtin', id, name: '' };
}

/** The built-in symbol that has this identity, if it is one's. */
export function builtinOf(identity: string): BuiltinSymbol | undefined {
  const [, id] = identity.match(/^builtin:(.+)/) ?? [];
  return id ? builtinSymbol(id) : undefined;
}
