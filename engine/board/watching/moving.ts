// Signs that a board has moved, though it can still be read. Each is worth a search.
import { count } from '../../shared/statistics.ts';
import type { FloorState } from '../game/floor.ts';
import { TILE_PIXELS } from '../reading/cut-board.ts';
import { tilesOf } from '../reading/match-art.ts';
import { sharedColours } from '../reading/tiles/swatch.ts';
import { isDug, tilesWhere, type Watch } from './state.ts';

/** The middles of a tile's four sides. */
const SEAMS = [-TILE_PIXELS / 2, TILE_PIXELS / 2].flatMap((side) => [
  { x: side, y: 0 },
  { x: 0, y: side },
]);

/** A line of covers or some holes have just changed. */
export function mayHaveMoved(before: Watch, watch: Watch, floor: FloorState): boolean {
  const { tracks } = watch;
  const covers = tilesWhere(
    watch,
    ({ verdict, sight }) =>
      verdict && !isDug({ verdict }) && sight && sight.by !== 'highlight' && sight.by !== 'exact',
  );
  const holes = tilesWhere(
    watch,
    ({ verdict, sight }) => verdict?.label === 'empty' && sight && !sight.label,
  );
  const isHitGame = floor.game.reveal === 'hit';
  const areMany =
    covers.length >= (isHitGame ? Math.sqrt(tracks.length) : tracks.length / 2) ||
    (isHitGame && holes.length > 1);
  return (
    areMany &&
    [...covers, ...holes].filter((tile) => tracks[tile].sight?.since !== before.tracks[tile]?.sight?.since)
      .length > 1
  );
}

/** A fresh board may jump by whole tiles, on a page in the colour of its covers. Then only a line of seams changes. */
export function haveSeamsMoved({ picture: earlier }: Watch, { picture, tiling, tracks }: Watch): boolean {
  if (!earlier || !picture || earlier.cut === picture.cut || tracks.some(isDug)) return false;
  const [was, is] = [earlier, picture].map(({ cut }) =>
    tilesOf(tiling, cut).map(({ sample }) => sample(SEAMS)),
  );
  // A frame around the board changes one side of a tile.
  const hasMoved = (seams: Uint8ClampedArray, tile: number): boolean =>
    !tracks[tile].sight && sharedColours(seams, was[tile]) <= 1 / 2;
  return count(is, hasMoved) >= Math.sqrt(tracks.length);
}
