import * as v from 'valibot';
import { LIMITS } from '../../shared/limits.ts';

export const labelSchema = v.union([
  v.picklist(['empty', 'treasure', 'finished', 'fragile']),
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.hits)),
]);

/** What a tile shows. A number is a cover that takes so many hits, and `finished` a treasure shown as sunk or complete. */
export type TileLabel = v.InferOutput<typeof labelSchema>;

export function showsTreasure(label: TileLabel): boolean {
  return label === 'treasure' || label === 'finished';
}

export function isBroken(label: TileLabel): boolean {
  return label === 'empty' || showsTreasure(label);
}
