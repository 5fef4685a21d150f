// Which tiles to ask about on a board in unknown art, so that few answers read all of it.
import { least } from '../../shared/statistics.ts';
import type { FloorState } from '../game/floor.ts';
import { coverLabels } from '../reading/marks.ts';
import { MOST_KINDS } from '../reading/tiles/shade.ts';
import { difference } from '../reading/tiles/swatch.ts';
import { odditiesOf } from './oddness.ts';
import { isDug, knows, knowsMarks, type Watch } from './state.ts';
import type { TileQuestion } from './status.ts';

/**
 * Where all covers are of one grade, the oddest tile is asked about first, since it is the likeliest to have a mark.
 * A screenshot is seldom of a fresh board, and its marks are told better once its commonest tile is known.
 */
export function firstLookQuestion(watch: Watch, floor: FloorState, unread: readonly number[]): TileQuestion {
  const groups = groupsAmong(watch, unread);
  const [plain, ...grades] = coverLabels(floor);
  const { oddness } = odditiesOf(watch, floor);
  const oddest = least(groups, ([tile]) => -oddness[tile] / distanceToHoles(watch, tile)) ?? unread;
  const untouched = grades.length === 0 && groups.length > 1 ? plain : undefined;
  if (untouched && mayBeScenery(watch, floor, oddest, groups.length))
    return { kind: 'unknown', tiles: oddest, untouched, isLikelyUntouched: true };
  const isCommonestFirst = grades.length > 0 || !(watch.isLive || knows(watch, plain));
  // Marks repeat, and scenery and pointers do not.
  const promise = (group: number[]): number =>
    oddness[group[0]] * (watch.isLive ? 1 : Math.min(3, group.length));
  const tiles = least(groups, (group) => -(isCommonestFirst ? group.length : promise(group))) ?? unread;
  return { kind: 'unknown', tiles, ...(untouched && { untouched }) };
}

/** Whether the unknown tiles are likely to be all covers, if the oddest are. Only the player can say that they are. */
function mayBeScenery(watch: Watch, floor: FloorState, oddest: readonly number[], kinds: number): boolean {
  const { tracks, isLive } = watch;
  const [plain] = coverLabels(floor);
  // One odd cover may be only pointed at.
  const isSecond =
    oddest.length > 1 || tracks.some(({ verdict }) => verdict?.label === plain && verdict.by === 'answer');
  const hasScenery = (knows(watch, plain) && isSecond) || (isLive && kinds > MOST_KINDS);
  const mayHaveOtherMarks = !knowsMarks(watch) && (!isLive || tracks.some(isDug));
  return floor.game.reveal === 'hit' && hasScenery && !mayHaveOtherMarks;
}

/** At least 1, and the same for all tiles while none is dug. */
function distanceToHoles({ tracks }: Watch, tile: number): number {
  return (
    1 + Math.min(255, ...tracks.filter(isDug).map(({ latest }) => difference(latest, tracks[tile].latest)))
  );
}

function groupsAmong({ tracks }: Watch, tiles: readonly number[]): number[][] {
  const groups = tiles.map((tile) =>
    (tracks[tile].sight?.alike ?? [tile]).filter((other) => tiles.includes(other)),
  );
  return groups.filter((group, index) => group[0] === tiles[index]);
}
