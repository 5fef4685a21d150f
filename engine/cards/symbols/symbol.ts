import * as v from 'valibot';
import { pictureArtworkKey, pictureFields, pictureIdentity, pictureIds } from './picture-symbol.ts';

export const MAX_NAME_LENGTH = 200;
export const MAX_WORD_LENGTH = 40;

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

export const symbolSchema = v.variant('kind', [builtinSchema, pictureSchema, wordSchema]);

export type DeckSymbol = v.InferOutput<typeof symbolSchema>;
export type BuiltinSymbol = v.InferOutput<typeof builtinSchema>;
export type PictureSymbol = v.InferOutput<typeof pictureSchema>;
export type WordSymbol = v.InferOutput<typeof wordSchema>;

/** The library's pictures that the symbol needs. */
export function pictureIdsOf(symbol: DeckSymbol): string[] {
  return symbol.kind === 'picture' ? pictureIds(symbol) : [];
}

/** Equal for two symbols that players could not tell apart. No edit but a new text changes it. */
export function identityOf(symbol: DeckSymbol): string {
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
export function artworkKeyOf(symbol: DeckSymbol): string {
  const identity = identityOf(symbol);
  if (symbol.kind === 'builtin') return identity;
  if (symbol.kind === 'word') return `${identity}:${symbol.colour}`;
  return pictureArtworkKey(symbol);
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
