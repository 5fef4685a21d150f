// What has been learned of each game's art, as it is stored.
import { base64, hex } from '@scure/base';
import * as v from 'valibot';
import type { StoreDefinition } from '../../shared/store.ts';
import { labelSchema, type TileLabel } from './tile-art.ts';
import type { KnownTile } from './tiles/nearest.ts';
import { SWATCH_LENGTH, type Swatch } from './tiles/swatch.ts';

/** Art that has not been seen for this many events is dropped: a picture is tried against each. */
const MOST_ARTS_A_GAME = 4;
export const MOST_EXAMPLES = 240;

const coloursSchema = v.pipe(v.string(), v.length((4 * SWATCH_LENGTH) / 3), v.regex(/^[A-Za-z0-9+/]*$/));

const exampleSchema = v.object({
  face: labelSchema,
  place: v.optional(v.string()),
  colours: coloursSchema,
  under: v.optional(coloursSchema),
  pointed: v.optional(v.literal(true)),
});

const artSchema = v.object({
  id: v.pipe(v.number(), v.integer()),
  examples: v.pipe(v.array(exampleSchema), v.minLength(1), v.maxLength(MOST_EXAMPLES)),
});

/** One set of a game's art: tiles whose labels are known, oldest first. */
export type TileArt = v.InferOutput<typeof artSchema>;

const learnedSchema = v.array(v.object({ game: v.string(), look: artSchema }));

/** The latest first. */
export type LearnedArt = v.InferOutput<typeof learnedSchema>;

/** To keep art that has no examples is to drop it. */
export type ArtCommand = { type: 'keep'; game: string; art: TileArt } | { type: 'forget'; game: string };

export function artsOf(learned: LearnedArt, game: string): TileArt[] {
  return learned.filter((entry) => entry.game === game).map(({ look }) => look);
}

const decoded = new WeakMap<TileArt, readonly KnownTile<TileLabel>[]>();

export function examplesOf(art: TileArt): readonly KnownTile<TileLabel>[] {
  const decode = (colours: string): Swatch => new Uint8ClampedArray(base64.decode(colours));
  const examples =
    decoded.get(art) ??
    art.examples.map(({ face, place, colours, under, pointed }) => ({
      label: face,
      place,
      swatch: decode(colours),
      under: under ? decode(under) : undefined,
      isPointed: pointed,
    }));
  decoded.set(art, examples);
  return examples;
}

export function artOf(id: number, examples: readonly KnownTile<TileLabel>[]): TileArt {
  const encode = (swatch: Swatch): string => base64.encode(new Uint8Array(swatch));
  return {
    id,
    examples: examples.map(({ label, place, swatch, under, isPointed }) => ({
      face: label,
      ...(place && { place }),
      colours: encode(swatch),
      ...(under && { under: encode(under) }),
      ...(isPointed && { pointed: true }),
    })),
  };
}

/** Version 1 has the same samples in hex, and an outline that is no longer used. */
const hexExample = v.object({
  face: v.unknown(),
  colours: v.pipe(
    v.string(),
    v.transform((colours) => base64.encode(hex.decode(colours))),
  ),
});
const version1 = v.array(
  v.object({ game: v.unknown(), look: v.object({ id: v.unknown(), examples: v.array(hexExample) }) }),
);

export const artStore: StoreDefinition<LearnedArt, ArtCommand> = {
  key: 'looks',
  schema: learnedSchema,
  migrations: [(data) => v.parse(version1, data), (data) => data],
  initial: () => [],
  reduce(learned, command) {
    const { game } = command;
    const otherGames = learned.filter((entry) => entry.game !== game);
    if (command.type === 'forget') return otherGames;
    const kept = [command.art, ...artsOf(learned, game).filter(({ id }) => id !== command.art.id)];
    return [
      ...kept
        .filter(({ examples }) => examples.length > 0)
        .slice(0, MOST_ARTS_A_GAME)
        .map((look) => ({ game, look })),
      ...otherGames,
    ];
  },
};
