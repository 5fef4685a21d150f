// Learns how a cover looks when it is pointed at: only the pointer gives one cover a look and takes it away again.
import { count } from '../../shared/statistics.ts';
import type { FloorState } from '../game/floor.ts';
import type { Swatch } from '../reading/tiles/swatch.ts';
import { age, isClicked, isClosing, isDug, isInCrowd, tilesWhere, type Watch } from './state.ts';
import { taught, toJudgeAgain } from './verdicts.ts';

const MOST_HIGHLIGHTS = 4;

/** `before` is the state at the previous picture. */
export function withHighlight(before: Watch, watch: Watch, floor: FloorState): Watch {
  const [tile, ...others] = tilesWhere(before, ({ sight, stillSince, verdict }, each) => {
    const now = watch.tracks[each];
    const wasNew =
      sight && (sight.by === 'near' || sight.label !== verdict?.label) && age(before, stillSince) > 0;
    return wasNew && verdict && !now.sight && !isDug(now) && now.verdict?.label === verdict.label;
  });
  const label = watch.tracks[tile]?.verdict?.label;
  const wasHovered =
    label && others.length === 0 && !isClicked(before, tile) && !isInCrowd(before, floor, tile);
  if (!wasHovered) return withMistakenHighlight(before, watch);
  return noted(taught(watch, [tile], label, { cut: before.picture?.cut }), tile, before.tracks[tile].latest);
}

/** One hole that closes as the pointer leaves it was a highlight just like a mark. */
function withMistakenHighlight(before: Watch, watch: Watch): Watch {
  const tile = watch.tracks.findIndex((track, at) => isClosing(track) && !isClosing(before.tracks[at]));
  const verdict = watch.tracks[tile]?.verdict;
  return verdict?.isPointed && count(watch.tracks, isClosing) === 1
    ? noted(watch, tile, verdict.look)
    : watch;
}

function noted(watch: Watch, tile: number, swatch: Swatch): Watch {
  const { cover, latest: under } = watch.tracks[tile];
  if (!cover) return watch;
  const highlights = [...watch.highlights, { label: cover.label, swatch, under }].slice(-MOST_HIGHLIGHTS);
  return { ...watch, highlights, tracks: watch.tracks.map(toJudgeAgain) };
}
