import * as v from 'valibot';
import { LIMITS } from '../../shared/limits.ts';
import type { Outline } from './outline.ts';
import { PATCH_LENGTH, type Patch, patchOf } from './patch.ts';

export const labelSchema = v.union([
  v.picklist(['empty', 'treasure', 'fragile']),
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.hits)),
]);

/** What a tile shows. A number is a cover that takes so many hits. */
export type TileLabel = v.InferOutput<typeof labelSchema>;

export function isBroken(face: TileLabel | 'unsure'): boolean {
  return face === 'empty' || face === 'treasure';
}

export const MOST_EXAMPLES_A_FACE = 6;
const FACES = 3 + LIMITS.hits;

const level = v.pipe(v.number(), v.minValue(0), v.maxValue(255));

const exampleSchema = v.object({
  face: labelSchema,
  outline: v.object({ usual: level, weakest: level }),
  colours: v.pipe(v.string(), v.length(2 * PATCH_LENGTH), v.regex(/^[0-9a-f]*$/)),
});

export const lookSchema = v.object({
  id: v.pipe(v.number(), v.integer()),
  examples: v.pipe(v.array(exampleSchema), v.minLength(1), v.maxLength(FACES * MOST_EXAMPLES_A_FACE)),
});

/** One set of a game's art, as it is stored: tiles whose faces the player gave, oldest first. */
export type Look = v.InferOutput<typeof lookSchema>;

export interface Example {
  readonly face: TileLabel;
  readonly outline: Outline;
  readonly patch: Patch;
}

export function examplesOf(look: Look): Example[] {
  return look.examples.map(({ face, outline, colours }) => {
    const byteAt = (at: number) => Number.parseInt(colours.slice(2 * at, 2 * at + 2), 16);
    return { face, outline, patch: patchOf(new Uint8Array(PATCH_LENGTH).map((_, at) => byteAt(at))) };
  });
}

export function lookFrom(id: number, examples: readonly Example[]): Look {
  const hex = ({ colours }: Patch) =>
    Array.from(colours, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return {
    id,
    examples: examples.map(({ face, outline, patch }) => ({ face, outline, colours: hex(patch) })),
  };
}
