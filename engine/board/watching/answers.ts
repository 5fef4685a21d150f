import { isFound } from '../game/finds.ts';
import { type FloorState, uncalledHits } from '../game/floor.ts';
import type { Step } from '../game/move.ts';
import { applyStep } from '../game/reduce.ts';
import { withoutIdleWrecks } from '../reading/learn-art.ts';
import { coverLabels, labelOn } from '../reading/marks.ts';
import { isBroken, showsTreasure, type TileLabel } from '../reading/tile-art.ts';
import { gapBetween, SAME_LOOK } from '../reading/tiles/change.ts';
import { patternLikeness } from '../reading/tiles/swatch.ts';
import { hasPassedPointer } from './pointer.ts';
import { sinkingStep } from './sinkings.ts';
import { type Track, tilesWhere, type Watch } from './state.ts';
import type { Reply, TileQuestion } from './status.ts';
import { taught, toJudgeAgain, withVerdicts } from './verdicts.ts';

const SAME_PATTERN = 0.7;

export function skipped(watch: Watch, { kind, tiles }: TileQuestion): Watch {
  if (watch.blindClicks.length > 0) return { ...watch, blindClicks: watch.blindClicks.slice(1) };
  const isMeant = (tile: number): boolean => kind === 'sunk' || kind === 'suspect' || tiles.includes(tile);
  return {
    ...watch,
    tracks: watch.tracks.map((track, tile) => (isMeant(tile) ? { ...track, isSkipped: true } : track)),
  };
}

type Answer = Extract<Reply, { type: 'label' }>;

/** The moves for an answer that is about the game, and teaches nothing about its art. */
export function answerMoves(
  floor: FloorState,
  { kind, tiles: [tile] }: TileQuestion,
  { label, isForAll }: Answer,
): Step {
  if (kind === 'click') {
    if (!isBroken(label)) return label === labelOn(floor, tile) ? [] : [{ type: 'hit', tile }];
    const dig: Step = [{ type: floor.tiles[tile].hits > 1 ? 'break' : 'hit', tile }];
    const found: Step = showsTreasure(label) ? [...dig, { type: 'find', cells: [tile] }] : dig;
    return label === 'finished' ? [...found, ...sinkingStep(applyStep(floor, found), tile)] : found;
  }
  const hits = isForAll ? uncalledHits(floor) : [tile];
  if (label === 'finished') return hits.flatMap((hit) => sinkingStep(floor, hit));
  const uncalled = uncalledHits(floor).filter((hit) => !hits.includes(hit));
  return [{ type: 'reading', tiles: [], struck: [], unsure: [...floor.unsure], uncalled }];
}

/** Learns an answer about how tiles look, and gives them their verdict. */
export function answered(
  watch: Watch,
  floor: FloorState,
  question: TileQuestion,
  { label, isForAll }: Answer,
): Watch {
  const { tracks, asked: cut } = watch;
  const [first] = question.tiles;
  const was = tracks[first].verdict?.label;
  const isRereading = question.kind !== 'unknown';
  if (isRereading && was && (was === label || (was === 'treasure' && label === 'finished'))) {
    return withVerdicts(watch, [first], () => ({ label, by: 'confirmed' }), cut);
  }
  const tiles = isRereading
    ? tilesWhere(watch, ({ verdict, latest }, tile) => {
        const isAlike = gapBetween(latest, tracks[first].latest) <= 3 * SAME_LOOK;
        return tile === first || (verdict?.label === was && isAlike);
      })
    : meantBy(watch, floor, question.tiles, label, isForAll);
  // A treasure may well have sunk though its last hit looks like any other.
  const looksHit = (tracks[first].sight ?? tracks[first].verdict)?.label === 'treasure';
  const isRepainted = tiles.length > 2 || (tiles.length === 2 && !hasPassedPointer(watch, tiles[1], first));
  if (label === 'finished' && looksHit && !isRepainted)
    return withVerdicts(watch, tiles, () => ({ label, by: 'answer' }), cut);
  const look = { label, swatch: tracks[first].latest };
  const art = label === 'treasure' && watch.art ? withoutIdleWrecks(watch.art, look) : watch.art;
  const learned = taught({ ...watch, art }, tiles, label, { cut, overrules: true });
  // A highlight is not the tile's own cover, to which it will come back.
  if (!isRereading && was === label && !isBroken(label)) {
    const confirmed = (track: Track): Track =>
      track.sight?.by === 'highlight' ? { ...track, isSkipped: true } : track;
    return { ...learned, tracks: learned.tracks.map(toJudgeAgain).map(confirmed) };
  }
  const hasSeenSinking =
    watch.hasSeenSinking || (label === 'finished' && was !== undefined && tiles.length > 1);
  const byOf = (tile: number) => (isRereading && tile !== first ? 'exact' : 'answer');
  return tiles.reduce((next, tile) => withVerdicts(next, [tile], () => ({ label, by: byOf(tile) }), cut), {
    ...learned,
    hasSeenSinking,
  });
}

function meantBy(
  watch: Watch,
  floor: FloorState,
  tiles: readonly number[],
  label: TileLabel,
  isForAll = false,
): readonly number[] {
  const { tracks } = watch;
  if (tracks[tiles[0]].verdict) return showsTreasure(label) ? tiles : [tiles[0]];
  if (isBroken(label) || coverLabels(floor).length > 1) return tiles;
  const unread = tilesWhere(
    watch,
    ({ verdict, sight }, tile) => !verdict && sight?.label === undefined && !isFound(floor, tile),
  );
  // Where tiles break open, covers may come in several colours, but ground has not their pattern.
  const hasPattern = (tile: number): boolean =>
    floor.game.reveal === 'placement' &&
    patternLikeness(tracks[tile].latest, tracks[tiles[0]].latest) > SAME_PATTERN;
  return [...new Set([...tiles, ...(isForAll ? unread : unread.filter(hasPattern))])];
}

/** Forgets the latest answer. Each tile that it has changed is again what the floor had, until it is read anew. */
export function withAnswerUndone(watch: Watch): Watch {
  const { beforeAnswer: before } = watch;
  if (!before) return watch;
  const tracks = watch.tracks.map((track, tile) => {
    const { verdict, cover } = before.tracks[tile];
    const was = track.verdict?.label;
    if (verdict?.label === was) return toJudgeAgain(track);
    return { ...track, cover, sight: undefined, verdict: verdict && { ...verdict, was, isNews: true } };
  });
  return {
    ...watch,
    art: before.art,
    tracks,
    clicks: [...before.clicks, ...watch.clicks.slice(before.clicks.length)],
    beforeAnswer: undefined,
  };
}
