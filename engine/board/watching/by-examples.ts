// Sights from the whole look of a tile, for where its own cover is not known or tells too little: at the first look,
// and in games whose tiles break open to ground and items.
import { chains, count, quantile } from '../../shared/statistics.ts';
import { isFound } from '../game/finds.ts';
import type { FloorState } from '../game/floor.ts';
import { cellKey } from '../position/grid.ts';
import { coverLabels } from '../reading/marks.ts';
import { groupAlike } from '../reading/match-art.ts';
import { isBroken, type TileLabel } from '../reading/tile-art.ts';
import type { TileVerdict } from '../reading/tiles/classify.ts';
import type { KnownTile } from '../reading/tiles/nearest.ts';
import { groupByShade, isSameShade } from '../reading/tiles/shade.ts';
import { type Oddities, odditiesOf } from './oddness.ts';
import {
  fliesOff,
  isChanged,
  isClicked,
  knownTiles,
  knows,
  type Sight,
  tilesWhere,
  type Watch,
} from './state.ts';

type Match = TileVerdict<TileLabel>;
type SightTest = (tile: number, sight?: Sight) => boolean;

/** A tile that is only near a cover may be this many times as odd as those that are just like one. */
const MOST_ODD = 1.25;

export const isPlainCover = ({ label, isExact }: Match): boolean => isExact && !isBroken(label ?? 'empty');

const hasUnreadMarks = ({ tracks }: Watch, { game }: FloorState): boolean =>
  game.reveal === 'hit' && tracks.some(({ verdict }) => !verdict);

/** Among unread marks, a cover that only one tile shows may be the pointer on it. */
const knowsAnyCover = (watch: Watch, floor: FloorState, matches: readonly Match[]): boolean =>
  watch.isLive && hasUnreadMarks(watch, floor)
    ? count(matches, isPlainCover) > 1
    : coverLabels(floor).some((label) => knows(watch, label));

/** What whole looks say: each tile's match, the kinds among the unknown ones, and which first sights are no evidence. */
export function wholeLooks(
  watch: Watch,
  floor: FloorState,
  classified: readonly Match[],
): { matches: Match[]; groups: number[][]; isUnfounded: SightTest } {
  const oddities = hasUnreadMarks(watch, floor) ? odditiesOf(watch, floor) : undefined;
  const isUnfounded = oddities ? firstSightTest(watch, oddities) : () => false;
  const matches = withoutGuesses(watch, floor, classified, isUnfounded, oddities?.oddness);
  return { matches, groups: unknownKinds(watch, floor, matches, oddities), isUnfounded };
}

/** Takes the label from each tile that is only near an example, where its true kind may have none yet. */
function withoutGuesses(
  watch: Watch,
  floor: FloorState,
  matches: readonly Match[],
  isUnfounded: SightTest,
  oddness: readonly number[] = [],
): Match[] {
  const plain = oddness.filter((_, tile) => isPlainCover(matches[tile]));
  const hasCover = knowsAnyCover(watch, floor, matches);
  const isGuess = ({ label, isExact }: Match, tile: number): boolean => {
    if (isUnfounded(tile, { label, by: isExact ? 'exact' : 'near' })) return true;
    if (label === undefined || isExact) return false;
    if (!hasCover) return true;
    // An item lies on ground, so until that is known, bare ground is nearest to an item.
    if (isBroken(label)) return !knows(watch, 'empty');
    return oddness[tile] > MOST_ODD * quantile(plain, 0.9);
  };
  return matches.map((match, tile) =>
    isGuess(match, tile) ? { ...match, label: undefined, isStrange: true } : match,
  );
}

/** Gives a test for the sight of a tile that was never seen to change: whether likeness is too little to go by. */
function firstSightTest(watch: Watch, { hasScenery, blemished, isKin }: Oddities): SightTest {
  const [examples, places] = [knownTiles(watch), watch.tiling.cells.map(cellKey)];
  /** The tile that the example was learned from, if it still looks so. */
  const sourceOf = ({ place = '', swatch }: KnownTile<TileLabel>): number | undefined => {
    const tile = places.indexOf(place);
    return tile >= 0 && isSameShade(swatch, watch.tracks[tile].latest) ? tile : undefined;
  };
  return (tile, { label, by } = {}) => {
    const { verdict, latest } = watch.tracks[tile];
    if (verdict || label === undefined) return false;
    const known = examples.filter((example) => example.label === label);
    const hasShade = ({ swatch }: KnownTile<TileLabel>): boolean => isSameShade(swatch, latest);
    const isNewShade = !known.some(hasShade) && groupByShade(known, ({ swatch }) => swatch) !== undefined;
    if (isNewShade || (blemished[tile] && !isBroken(label))) return true;
    if (!hasScenery) return false;
    const own = examples.filter((example) => example.place === places[tile] && !isBroken(example.label));
    if (own.length > 0) return !isBroken(label) && (by !== 'exact' || !own.some(hasShade));
    return by !== 'exact' || !known.some((example) => isKin(tile, example.swatch, sourceOf(example)));
  };
}

/** The kinds among the tiles that have neither a verdict nor a label. */
function unknownKinds(
  watch: Watch,
  floor: FloorState,
  matches: readonly Match[],
  oddities?: Oddities,
): number[][] {
  const unknown = tilesWhere(watch, (track, tile) => !track.verdict && matches[tile].label === undefined);
  // Covers and faint marks are equally far from a bold one, so only the distance to a cover says what is alike.
  const toKnown = knowsAnyCover(watch, floor, matches)
    ? matches.map(({ nearest }) => nearest?.distance ?? 0)
    : [];
  const looks = watch.tracks.map(({ latest }) => latest);
  const groups = groupAlike(looks, unknown, toKnown);
  if (!oddities) return groups;
  const { blemished, isKin } = oddities;
  return groups
    .flatMap((group) =>
      chains(group, (one, other) => blemished[one] === blemished[other] && isKin(one, looks[other], other)),
    )
    .flatMap((group) => groupByShade(group, (tile) => looks[tile]) ?? [group]);
}

export function byExamples(
  watch: Watch,
  floor: FloorState,
  tile: number,
  { label, isExact, isStrange, litter, nearest }: Match,
  alike: readonly number[] = [],
): Sight | undefined {
  if (label !== undefined) {
    const isHighlight = !isBroken(label) && nearest?.example.under && watch.tracks[tile].verdict;
    return { label, by: isHighlight ? 'highlight' : isExact ? 'exact' : 'near' };
  }
  if (floor.game.reveal === 'hit') return undefined;
  const isLocated = isFound(floor, tile) && (!fliesOff(floor.game) || floor.tiles[tile].hits === 1);
  if (isStrange && isLocated && litter !== 'none' && (litter !== 'grey' || !fliesOff(floor.game)))
    return { label: 'treasure', by: 'strange' };
  if (!litter) return undefined;
  const was = watch.tracks[tile].verdict?.label;
  // Without a verdict it may be a kind of cover that is not known yet.
  if (was && nearest?.example.label === 'empty') {
    if (litter === 'none' && isStrange) return { label: 'empty', by: 'near' };
    if (litter === 'grey' && watch.isLive) return { label: 'empty', by: 'pointer' };
  }
  const unlearned = coverLabels(floor).filter((cover) => !knows(watch, cover));
  if (!isStrange)
    return was && !isBroken(was) && unlearned.length === 0 ? { label: was, by: 'pointer' } : undefined;
  // Covers come in kinds that look alike, and only a skill makes one fragile, after a hit elsewhere.
  const mayBeCover =
    alike.length > 1 ||
    unlearned.some((cover) => {
      if (was === undefined) return true;
      if (typeof was !== 'number') return false;
      return cover === 'fragile'
        ? !isClicked(watch, tile) && count(watch.tracks, isChanged) > 1
        : Number(cover) < was;
    });
  return litter === 'plain' && !mayBeCover ? { label: 'treasure', by: 'strange' } : undefined;
}
