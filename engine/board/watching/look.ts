// One look at the latest picture: from the tiles' looks to their verdicts, unless something hides the board.
import type { FloorState } from '../game/floor.ts';
import type { Frame } from '../reading/frame.ts';
import { isBroken } from '../reading/tile-art.ts';
import { withArt, withImpliedKind } from './first-look.ts';
import { haveCoversChanged, isCovered, isMoving, withSights } from './sights.ts';
import { findRepaint } from './sinkings.ts';
import { age, isClicked, isDug, isFirstLook, tilesWhere, type Watch, type World } from './state.ts';
import { asSighted, DWELL_MS, decided, taught, withHoverLearned, withVerdicts } from './verdicts.ts';
import { enclosedHits, markedWater } from './water.ts';
import { dealtAnew, withClosedHoles } from './which-floor.ts';

/** `before` is the state at the previous picture. `isDealt`: the game has begun a new floor. */
export function look(before: Watch, latest: Watch, world: World): { watch: Watch; isDealt?: boolean } {
  const cut = latest.picture?.cut;
  if (!cut || latest.tracks.length === 0) return { watch: latest };
  if (isMoving(latest)) return { watch: hiddenBy(latest, 'moving') };
  const { floor } = world;
  const isJudged = latest.tracks.every(({ sight, latest: look }) => sight?.of === look);
  const chosen = isFirstLook(latest) && !isJudged ? withArt(latest, world, cut) : latest;
  if (typeof chosen === 'string') return { watch: hiddenBy(latest, chosen) };

  const { tracks, isDimmed = before.hidden?.why.status === 'dimmed' } = withSights(chosen, floor, cut);
  const sighted = { ...chosen, tracks };
  const dealt = dealtAnew(sighted, floor);
  if (dealt) return { watch: dealt, isDealt: true };
  if (isCovered(sighted, floor))
    return { watch: hiddenBy(withLastShot(sighted), isDimmed ? 'dimmed' : 'covered') };

  // A board that reads well after most of it has changed may have moved by a little.
  const hasShifted = sighted.tracks.every(({ verdict }) => verdict) && haveCoversChanged(sighted);
  const isInDoubt = sighted.place.isInDoubt || hasShifted;
  const place = { ...sighted.place, isInDoubt, searches: 0 };
  const judged = withEveryVerdict(withClosedHoles({ ...sighted, hidden: undefined, place }), floor, cut);
  const repaint = findRepaint(judged, floor)?.tiles ?? [];
  const watch =
    before.hidden || before.tracks.length === 0 ? judged : withHoverLearned(before, judged, floor, repaint);
  return { watch: withCoversNoted(watch) };
}

/** The shot that ends a game or a turn may show only beside a dialog. More than one such tile is the dialog's own doing. */
function withLastShot(watch: Watch): Watch {
  const broken = tilesWhere(
    watch,
    (track) =>
      !isDug(track) && track.sight?.label && isBroken(track.sight.label) && track.sight.by !== 'strange',
  );
  const shots = broken.filter((tile) => {
    const held = age(watch, watch.tracks[tile].sight?.since ?? watch.now);
    return isClicked(watch, tile)
      ? held > 0
      : broken.length === 1 && held >= DWELL_MS && watch.clicks.length === 0;
  });
  return withVerdicts(watch, shots, asSighted);
}

function hiddenBy(watch: Watch, status: 'moving' | 'dimmed' | 'covered' | 'missing'): Watch {
  const since = watch.hidden?.since ?? watch.now;
  const isConfirmed = watch.place.isConfirmed && (status === 'moving' || isFirstLook(watch));
  return { ...watch, hidden: { why: { status }, since }, place: { ...watch.place, isConfirmed } };
}

/** What is learned from one verdict may settle other tiles, so this goes on until nothing is. */
function withEveryVerdict(start: Watch, floor: FloorState, cut: Frame): Watch {
  const repaint = findRepaint(start, floor);
  const hasLasted = repaint?.tiles.every(
    (tile) => age(start, start.tracks[tile].sight?.since ?? -Infinity) > 0,
  );
  const sunk = repaint?.isSure && hasLasted ? withSinking(start, floor, repaint.tiles) : start;
  const ruled = withMarkedWater(decided(sunk, floor, repaint?.tiles ?? []), floor);
  const next = withImpliedKind(ruled, floor);
  if (next === ruled && next.art === start.art) return next;
  return withEveryVerdict({ ...next, tracks: withSights(next, floor, cut).tracks }, floor, cut);
}

function withSinking(watch: Watch, floor: FloorState, tiles: readonly number[]): Watch {
  const isNew = (tile: number): boolean =>
    watch.tracks[tile].sight !== undefined && watch.tracks[tile].sight?.by !== 'exact';
  const learned = floor.game.reveal === 'hit' ? taught(watch, tiles.filter(isNew), 'finished') : watch;
  return {
    ...withVerdicts(learned, tiles, () => ({ label: 'finished', by: 'exact' })),
    hasSeenSinking: true,
  };
}

/** Water that the game has marked is empty in whatever art, and a treasure that it closes in has sunk. */
function withMarkedWater(watch: Watch, floor: FloorState): Watch {
  const water = markedWater(watch, floor);
  if (floor.game.reveal !== 'hit' || (water.length === 0 && floor.game.mayTouch)) return watch;
  const unknown = water.filter((tile) => !isDug(watch.tracks[tile]));
  const haveLasted = unknown.every((tile) => age(watch, watch.tracks[tile].stillSince) >= DWELL_MS);
  const marked =
    haveLasted && !floor.game.mayTouch
      ? withVerdicts(taught(watch, unknown, 'empty'), unknown, () => ({ label: 'empty', by: 'near' }))
      : watch;
  const sunk = enclosedHits(marked, floor);
  if (sunk.length === 0) return marked;
  return {
    ...withVerdicts(marked, sunk, () => ({ label: 'finished', by: 'near' })),
    hasSeenSinking: watch.hasSeenSinking || water.length > 0,
  };
}

function withCoversNoted(watch: Watch): Watch {
  const tracks = watch.tracks.map((track, tile) => {
    const label = track.sight ? track.sight.label : track.verdict?.label;
    const isSeenCovered = label !== undefined && !isBroken(label) && !watch.picture?.obscured.includes(tile);
    return isSeenCovered ? { ...track, coveredAt: watch.now } : track;
  });
  return { ...watch, tracks };
}
