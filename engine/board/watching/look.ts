// One look at the latest picture: from the tiles' looks to their verdicts, unless something hides the board.
import type { FloorState } from '../game/floor.ts';
import { treasureOn } from '../game/placing.ts';
import type { CutBoard } from '../reading/cut-board.ts';
import { isBroken, showsTreasure } from '../reading/tile-art.ts';
import { withArt, withImpliedKind, withRepaintedCovers } from './first-look.ts';
import { withHighlight, withMistakenHighlight } from './highlights.ts';
import { withAim, withLastShot } from './last-shot.ts';
import { haveSeamsMoved, mayHaveMoved, showsNoSeams } from './moving.ts';
import { withBareMarks, withOtherLooks } from './other-looks.ts';
import { hiddenFor } from './searching.ts';
import { isBehindDialog, isMoving, isVeiled, withSights } from './sights.ts';
import { findRepaint } from './sinkings.ts';
import { age, DWELL_MS, isDug, isFirstLook, tilesWhere, type Watch, type World } from './state.ts';
import { decided, taught, withVerdicts } from './verdicts.ts';
import { enclosedHits, markedWater } from './water.ts';
import { dealtAnew, showsShiftedHoles, withClosedHoles } from './which-floor.ts';

/** `before` is the state at the previous picture. `isDealt`: the game has begun a new floor. */
export function look(before: Watch, latest: Watch, world: World): { watch: Watch; isDealt?: boolean } {
  const cut = latest.picture?.cut;
  if (!cut || latest.tracks.length === 0) return { watch: latest };
  const mayHaveScenery = isFirstLook(latest) && latest.scenery.run && !latest.scenery.moving;
  if (mayHaveScenery || isMoving(latest)) return { watch: hiddenBy(latest, 'moving') };
  const { floor } = world;
  const isJudged = latest.tracks.every(({ sight, latest: look }) => sight?.of === look);
  const chosen = isFirstLook(latest) && !isJudged ? withArt(latest, world, cut) : latest;
  if (typeof chosen === 'string') return { watch: hiddenBy(latest, chosen) };

  const { tracks, isDimmed = before.hidden?.why.status === 'dimmed' } = withSights(chosen, floor, cut);
  const sighted = { ...chosen, tracks };
  const isVouchedFor = sighted.place.isChecked || sighted.place.isByHand;
  const isOtherScreen = !isVouchedFor && showsNoSeams(sighted);
  const dealt = !isOtherScreen && dealtAnew(sighted, floor);
  if (dealt) return { watch: dealt, isDealt: true };
  if (isOtherScreen || isBehindDialog(sighted, floor)) {
    const hidden = hiddenBy(sighted, isDimmed ? 'dimmed' : 'covered');
    return {
      watch: withRepaintedCovers(hidden, floor, cut) ?? withAllSunk(withLastShot(hidden, floor), floor),
    };
  }
  const hasShifted = showsShiftedHoles(sighted);
  if (hasShifted && !isVouchedFor) return { watch: hiddenBy(sighted, 'covered') };

  const isInDoubt =
    !sighted.place.isByHand &&
    (sighted.place.isInDoubt || mayHaveMoved(before, sighted, floor) || haveSeamsMoved(before, sighted));
  const place = {
    ...sighted.place,
    isInDoubt,
    sureAt: isInDoubt ? sighted.place.sureAt : sighted.now,
    isChecked: hasShifted,
    hiddenFor: hiddenFor(sighted),
    searches: 0,
  };
  const clear = withClosedHoles({ ...sighted, hidden: undefined, place });
  if (isVeiled(clear)) return { watch: clear };
  const judged = withAllSunk(withEveryVerdict(clear, floor, cut), floor);
  if (before.hidden || before.tracks.length === 0) return { watch: withAim(withCoversNoted(judged)) };
  const lit = withMistakenHighlight(before, withHighlight(before, judged, floor), floor);
  const watch = withOtherLooks(lit, floor, findRepaint(judged, floor)?.tiles ?? []);
  return { watch: withAim(withCoversNoted(watch)) };
}

/** The last hit sinks the one treasure that is left, whether or not that is ever seen. */
function withAllSunk(watch: Watch, floor: FloorState): Watch {
  const hits = tilesWhere(watch, ({ verdict }) => verdict && showsTreasure(verdict.label));
  const area = floor.treasures.reduce((sum, { shape, count }) => sum + count * shape.length, 0);
  const afloat = hits.filter((tile) => watch.tracks[tile].verdict?.label === 'treasure');
  const sunk = hits.filter((hit) => !afloat.includes(hit));
  if (hits.length !== area || sunk.length === 0 || !treasureOn(floor, afloat)) return watch;
  // Treasures that may not touch have water around them, which this game marks if it has around all the others.
  const around = (tiles: number[]): number[] =>
    tiles.flatMap((tile) => floor.touching[tile]).filter((tile) => !isDug(watch.tracks[tile]));
  const water = !floor.game.mayTouch && around(sunk).length === 0 ? around(afloat) : [];
  const marked = withVerdicts(watch, water, () => ({ label: 'empty', by: 'near' }));
  return withVerdicts(marked, afloat, () => ({ label: 'finished', by: 'near' }));
}

function hiddenBy(watch: Watch, status: 'moving' | 'dimmed' | 'covered' | 'missing'): Watch {
  const since = watch.hidden?.since ?? watch.now;
  const isConfirmed = watch.place.isConfirmed && (status === 'moving' || isFirstLook(watch));
  return { ...watch, hidden: { why: { status }, since }, place: { ...watch.place, isConfirmed } };
}

/** What is learned from one verdict may settle other tiles, so this goes on until nothing is. */
function withEveryVerdict(start: Watch, floor: FloorState, cut: CutBoard): Watch {
  const again = (watch: Watch): Watch =>
    withEveryVerdict({ ...watch, tracks: withSights(watch, floor, cut).tracks }, floor, cut);
  const bared = withBareMarks(start, floor);
  if (bared.art !== start.art) return again(bared);
  const repaint = findRepaint(bared, floor);
  const hasLasted = repaint?.tiles.every(
    (tile) => age(start, start.tracks[tile].sight?.since ?? -Infinity) > 0,
  );
  if (repaint?.isSure && hasLasted) return again(withSinking(bared, floor, repaint.tiles));
  const ruled = withMarkedWater(decided(bared, floor, repaint?.tiles ?? []), floor);
  const next = withImpliedKind(ruled, floor);
  return next === ruled && next.art === start.art ? next : again(next);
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
  if (floor.game.reveal !== 'hit') return watch;
  const unknown = markedWater(watch, floor).filter((tile) => !isDug(watch.tracks[tile]));
  const marked = unknown.every((tile) => age(watch, watch.tracks[tile].stillSince) >= DWELL_MS)
    ? withVerdicts(taught(watch, unknown, 'empty'), unknown, () => ({ label: 'empty', by: 'near' }))
    : watch;
  const { hits, isByGame } = enclosedHits(marked, floor);
  if (hits.length === 0 || (floor.game.mayTouch && !isByGame)) return marked;
  return {
    ...withVerdicts(marked, hits, () => ({ label: 'finished', by: 'near' })),
    hasSeenSinking: watch.hasSeenSinking || isByGame,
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
