import * as v from 'valibot';
import { LIMITS } from '../../shared/limits.ts';

export const labelSchema = v.union([
  v.picklist(['empty', 'treasure', 'fragile']),
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.hits)),
]);

/** What a tile shows. A number is a cover that takes so many hits. */
export type TileLabel = v.InferOutput<typeof labelSchema>;

export function isBroken(face: TileLabel | 'unsure'): boolean {
  return face === 'empty' || face === 'treasure';
}
