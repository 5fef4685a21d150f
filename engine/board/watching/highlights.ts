// Learns how a cover looks when it is pointed at: only the pointer gives one cover a look and takes it away again.
import { count } from '../../shared/statistics.ts';
import type { FloorState } from '../game/floor.ts';
import { showsTreasure } from '../reading/tile-art.ts';
import { gapBetween, SAME_LOOK } from '../reading/tiles/change.ts';
import { markingOf } from '../reading/tiles/marking.ts';
import type { Swatch } from '../reading/tiles/swatch.ts';
import { isInCrowd } from './crowds.ts';
import {
  age,
  isBreaking,
  isClicked,
  isClosing,
  isDug,
  knowsMarks,
  ownCover,
  type Track,
  tilesWhere,
  type Watch,
} from './state.ts';
import { taught, toJudgeAgain } from './verdicts.ts';

const MOST_HIGHLIGHTS = 8;

const mayBeHovered = (watch: Watch, floor: FloorState, tile: number): boolean =>
  !isClicked(watch, tile) && !isInCrowd(watch, floor, tile);

/** `before` is the state at the previous picture. */
export function withHighlight(before: Watch, watch: Watch, floor: FloorState): Watch {
  const [tile, ...others] = tilesWhere(before, ({ sight, verdict }, each) => {
    const now = watch.tracks[each];
    const isBack = verdict && !now.sight && !isDug(now) && now.verdict?.label === verdict.label;
    return isBack && sight && !(sight.by === 'pointer' && sight.label === verdict.label);
  });
  const label = watch.tracks[tile]?.verdict?.label;
  if (!label || others.length > 0 || !mayBeHovered(before, floor, tile)) return watch;
  const track = before.tracks[tile];
  if (age(before, track.stillSince) > 0) {
    const isNew = track.sight?.by === 'near' || track.sight?.label !== label;
    return noted(taught(watch, isNew ? [tile] : [], label, { cut: before.picture?.cut }), tile, track.latest);
  }
  // A pointer that only crosses a tile may be caught in mid-fade. That look matters only if a mark can be mistaken for it.
  const mayBeMark = !knowsMarks(watch) && markingOf(track.latest, watch.tracks[tile].latest).isFill;
  return isBreaking(track) || mayBeMark ? noted(watch, tile, track.latest) : watch;
}

/** A look that passed for a mark was a highlight, if one tile alone gives it up for its cover or for the other mark. */
export function withMistakenHighlight(before: Watch, watch: Watch, floor: FloorState): Watch {
  const [tile] = tilesWhere(watch, (track) => {
    const { passedFor, verdict, sight, latest } = track;
    if (!passedFor || !verdict || !isDug(track) || gapBetween(passedFor.swatch, latest) <= SAME_LOOK)
      return false;
    if (sight) return isClosing(track) && count(watch.tracks, isClosing) === 1;
    return showsTreasure(verdict.label) !== showsTreasure(passedFor.label);
  });
  const tracks = watch.tracks.map((track, each): Track => {
    const passedFor = each === tile ? undefined : passedForNow(before, floor, track, each);
    return passedFor === track.passedFor ? track : { ...track, passedFor };
  });
  const mistaken = watch.tracks[tile]?.passedFor;
  return mistaken ? noted({ ...watch, tracks }, tile, mistaken.swatch) : { ...watch, tracks };
}

function passedForNow(before: Watch, floor: FloorState, track: Track, tile: number): Track['passedFor'] {
  const { passedFor, sight, verdict, latest } = track;
  if (!sight && !verdict?.isPointed) return undefined;
  const earlier = before.tracks[tile];
  const hasRested = earlier.latest === latest || age(before, earlier.stillSince) > 0;
  const label = isBreaking(earlier) && hasRested ? earlier.sight?.label : undefined;
  return (
    passedFor ?? (label && mayBeHovered(before, floor, tile) ? { label, swatch: earlier.latest } : undefined)
  );
}

function noted(watch: Watch, tile: number, swatch: Swatch): Watch {
  const label = watch.tracks[tile].cover?.label;
  if (!label || watch.highlights.some((known) => gapBetween(known.swatch, swatch) <= SAME_LOOK)) return watch;
  const highlights = [...watch.highlights, { label, swatch, under: ownCover(watch, tile) }];
  return { ...watch, highlights: highlights.slice(-MOST_HIGHLIGHTS), tracks: watch.tracks.map(toJudgeAgain) };
}
