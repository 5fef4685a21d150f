// Sights from the whole look of a tile, for where its own cover is not known or tells too little: at the first look,
// and in games whose tiles break open to ground and items.
import { count, quantile } from '../../shared/statistics.ts';
import { isFound } from '../game/finds.ts';
import type { FloorState } from '../game/floor.ts';
import { coverLabels } from '../reading/marks.ts';
import { groupAlike } from '../reading/match-art.ts';
import { isBroken, type TileLabel } from '../reading/tile-art.ts';
import type { TileVerdict } from '../reading/tiles/classify.ts';
import { distancesTo } from '../reading/tiles/palette.ts';
import { groupByShade, isSameShade } from '../reading/tiles/shade.ts';
import { difference, medianColour } from '../reading/tiles/swatch.ts';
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

/** Takes the label from each tile that is only near an example, where its true kind may have none yet. */
export function withoutGuesses(watch: Watch, floor: FloorState, matches: readonly Match[]): Match[] {
  const oddness = hasUnreadMarks(watch, floor) ? oddnessOf(watch, floor) : [];
  const plain = oddness.filter((_, tile) => isPlainCover(matches[tile]));
  const hasCover = knowsAnyCover(watch, floor, matches);
  const isGuess = ({ label, isExact }: Match, tile: number): boolean => {
    if (isNewShade(watch, floor, tile, label)) return true;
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

/** A tile that was never seen to change has a label only in a shade that the label is known in, unless those are many. */
export function isNewShade(watch: Watch, floor: FloorState, tile: number, label?: TileLabel): boolean {
  const { verdict, latest } = watch.tracks[tile];
  if (verdict || label === undefined || floor.game.reveal !== 'hit') return false;
  const known = knownTiles(watch).filter((example) => example.label === label);
  return (
    !known.some(({ swatch }) => isSameShade(swatch, latest)) &&
    groupByShade(known, ({ swatch }) => swatch) !== undefined
  );
}

/** The kinds among the tiles that have neither a verdict nor a label. */
export function unknownKinds(watch: Watch, floor: FloorState, matches: readonly Match[]): number[][] {
  const unknown = tilesWhere(watch, (track, tile) => !track.verdict && matches[tile].label === undefined);
  // Covers and faint marks are equally far from a bold one, so only the distance to a cover says what is alike.
  const toKnown = knowsAnyCover(watch, floor, matches)
    ? matches.map(({ nearest }) => nearest?.distance ?? 0)
    : [];
  const looks = watch.tracks.map(({ latest }) => latest);
  const groups = groupAlike(looks, unknown, toKnown);
  return floor.game.reveal === 'hit'
    ? groups.flatMap((group) => groupByShade(group, (tile) => looks[tile]) ?? [group])
    : groups;
}

/** Per tile, how much its middle differs from the usual tile's, and its colour from its neighbours'. */
export function oddnessOf({ tracks }: Watch, { neighbours }: FloorState): number[] {
  const colours = tracks.map(({ latest }) => medianColour(latest));
  const details = tracks.map(({ latest }, tile) =>
    latest.map((level, at) => 128 + level - colours[tile][at % 3]),
  );
  const usual = details[0].map((_, at) =>
    quantile(
      details.map((detail) => detail[at]),
      0.5,
    ),
  );
  return details.map((detail, tile) => {
    const steps = neighbours[tile].map((next) => distancesTo(colours[next], colours[tile])[0]);
    return difference(detail, usual) + quantile(steps, 0.5) / 2;
  });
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
