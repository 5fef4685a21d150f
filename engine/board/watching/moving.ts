// Signs that a board has moved, though it can still be read. Each is worth a search.
import { count } from '../../shared/statistics.ts';
import type { FloorState } from '../game/floor.ts';
import { type CutBoard, TILE_PIXELS } from '../reading/cut-board.ts';
import { tilesOf } from '../reading/match-art.ts';
import { sharedColours } from '../reading/tiles/swatch.ts';
import { isClosing, isDug, tilesWhere, type Watch } from './state.ts';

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

/** How many tiles look as they did, but have other seams than in an earlier picture. */
function lostSeams(
  { picture, tiling, tracks }: Watch,
  earlier: (tile: number) => CutBoard | undefined,
): number {
  return count(tracks, ({ sight }, tile) => {
    const [was, is] = [earlier(tile), picture?.cut];
    if (sight || !was || !is || was === is) return false;
    const seamsIn = (cut: CutBoard): Uint8ClampedArray => tilesOf(tiling, cut)[tile].sample(SEAMS);
    // A frame around the board changes one side of a tile.
    return sharedColours(seamsIn(is), seamsIn(was)) <= 1 / 2;
  });
}

/** A fresh board may jump by whole tiles, on a page in the colour of its covers. Then only a line of seams changes. */
export function haveSeamsMoved({ picture }: Watch, watch: Watch): boolean {
  return !watch.tracks.some(isDug) && lostSeams(watch, () => picture?.cut) >= Math.sqrt(watch.tracks.length);
}

/** A screen in the colour of the covers closes the holes as a new floor does, but has no seams. */
export function showsNoSeams(watch: Watch): boolean {
  const { tracks } = watch;
  return (
    tracks.some(isClosing) &&
    lostSeams(watch, (tile) => tracks[tile].cover?.cut) > count(tracks, ({ sight }) => !sight) / 2
  );
}
