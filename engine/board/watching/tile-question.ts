// What is left to ask once a picture has been read.
import { isFound } from '../game/finds.ts';
import type { FloorState } from '../game/floor.ts';
import { coverLabels, labelOn } from '../reading/marks.ts';
import type { TileLabel } from '../reading/tile-art.ts';
import type { Observation } from './observation.ts';
import type { ReadingStep } from './reading-move.ts';

export type TileQuestion =
  /** "What is this?" The first tile is the most typical. With `plain`, all unknown tiles may be that cover. */
  | { readonly kind: 'unknown'; readonly tiles: readonly number[]; readonly plain?: TileLabel }
  /** The player has set a tile that was read otherwise. Are all that look like it so? */
  | { readonly kind: 'disputed'; readonly tiles: readonly number[]; readonly label: TileLabel };

export function tileQuestion(
  floor: FloorState,
  seen: Observation,
  { sights, disputed }: ReadingStep,
  skipped: ReadonlySet<number>,
): TileQuestion | undefined {
  const tile = disputed.find((each) => !skipped.has(each));
  if (tile !== undefined) return { kind: 'disputed', tiles: [tile], label: labelOn(floor, tile) };

  const isOpen = (each: number): boolean =>
    sights[each] === 'unsure' &&
    !skipped.has(each) &&
    seen.earlier[each] !== 'empty' &&
    !(floor.tiles[each].hits === 0 && isFound(floor, each));
  // In a stream, a lone tile that is nearly a known one has the pointer on it.
  const isWorthAsking = (tiles: number[]): boolean =>
    tiles.some((each) => !seen.isLive || seen.strange.includes(each) || seen.replaced.includes(each)) ||
    tiles.length > 1;
  const tiles = seen.groups.map((group) => group.filter(isOpen)).find(isWorthAsking);
  if (!tiles) return undefined;
  const [plain, ...grades] = coverLabels(floor);
  const mayBeFresh =
    grades.length === 0 &&
    floor.tiles.every(({ hits }) => hits > 0) &&
    tiles.every((each) => seen.earlier[each] === null);
  return { kind: 'unknown', tiles, ...(mayBeFresh && { plain }) };
}
