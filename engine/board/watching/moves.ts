// The step that makes the floor equal the verdicts. It depends on no earlier step, so it also puts right an undo, a
// slip of the player's, and what another view has recorded.
import { equal } from '@wry/equality';
import { isFound, isInFinished } from '../game/finds.ts';
import { type FloorState, uncalledHits } from '../game/floor.ts';
import type { Move, MoveOf, Step } from '../game/move.ts';
import { placementsOver, treasureOn } from '../game/placing.ts';
import { questionOf } from '../game/question.ts';
import { isWornTo } from '../game/reading.ts';
import { applyStep } from '../game/reduce.ts';
import { type Cover, isSameCover } from '../game/tile.ts';
import { areTwins } from '../reading/learn-art.ts';
import { coverFor, coverLabels } from '../reading/marks.ts';
import { showsTreasure } from '../reading/tile-art.ts';
import { isRepainted } from './repainted.ts';
import { shovelsFor } from './shovels.ts';
import { canHaveFinished, inOrder, sinkingStep } from './sinkings.ts';
import {
  age,
  type Click,
  connected,
  DWELL_MS,
  fliesOff,
  knownTiles,
  knows,
  type Track,
  tilesWhere,
  type Watch,
} from './state.ts';

/** Tiles that the player has set or marked, and that the picture shows otherwise. They stay as the player said. */
export function disputedTiles(watch: Watch, floor: FloorState): number[] {
  return tilesWhere(watch, ({ verdict }, tile) => {
    if (!verdict) return false;
    const [{ origin, ...cover }, shown] = [floor.tiles[tile], coverFor(verdict.label, floor)];
    if (!isSameCover(cover, shown)) return origin === 'set' && !(verdict.isNews && isWornTo(cover, shown));
    if (cover.hits > 0 || (verdict.isNews && verdict.was !== undefined)) return false;
    if (showsTreasure(verdict.label)) return origin === 'set' && !isFound(floor, tile);
    return isFound(floor, tile) && !floor.deduced.includes(tile) && !fliesOff(floor.game);
  });
}

/** `unsure` tiles are marked so. With `isCorrection`, what changes was misread, and took no shovel. */
export function stepToward(
  watch: Watch,
  floor: FloorState,
  unsure: number[],
  isCorrection: boolean,
): { step: Step; clicks: readonly Click[] } {
  const { tracks } = watch;
  const disputed = disputedTiles(watch, floor);
  const read = tilesWhere(watch, ({ verdict }, tile) => verdict && !disputed.includes(tile));
  const covers = floor.tiles.map((cover, tile): Cover => {
    const label = read.includes(tile) ? tracks[tile].verdict?.label : undefined;
    return label === undefined ? cover : coverFor(label, floor);
  });
  const changed = read.filter((tile) => !isSameCover(covers[tile], floor.tiles[tile]));
  const listed = [...new Set([...changed, ...confirmedHit(watch, floor)])];
  const { clicks, ...cost } = costOf(watch, floor, covers, isCorrection);
  const draft: MoveOf<'reading'> = {
    type: 'reading',
    tiles: listed.map((tile) => ({ tile, hits: covers[tile].hits, fragile: covers[tile].fragile })),
    unsure,
    ...cost,
  };
  const unseen = unseenAmong(watch, floor, changed, draft);
  const reading = unseen.length > 0 ? { ...draft, unseen } : draft;
  const finds = findMoves(watch, applyStep(floor, [reading]), read, isCorrection);
  const uncalled = uncalledAfter(watch, floor, applyStep(floor, [reading, ...finds]));
  const hasNewCalls = !equal(uncalled, uncalledHits(floor));
  const isNew = listed.length + finds.length > 0 || hasNewCalls || !equal(unsure, floor.unsure);
  return { step: isNew ? [hasNewCalls ? { ...reading, uncalled } : reading, ...finds] : [], clicks };
}

function costOf(
  watch: Watch,
  floor: FloorState,
  covers: readonly Cover[],
  isCorrection: boolean,
): Pick<MoveOf<'reading'>, 'struck' | 'count' | 'refunded'> & Pick<Watch, 'clicks'> {
  const refunded = floor.tiles.reduce((sum, { hits }, tile) => {
    const spentOn = floor.digs.filter((dig) => dig.tile === tile).length;
    return sum + Math.min(spentOn, Math.max(0, covers[tile].hits - hits));
  }, 0);
  const refund = refunded > 0 && { refunded };
  if (isCorrection) return { struck: [], clicks: watch.clicks, ...refund };
  const { struck, isInferred, clicks } = shovelsFor(watch, floor, covers);
  // Nobody can tell how hard the tiles were that broke before the first look.
  const wasNeverSeen = struck.some(
    (tile) => watch.tracks[tile].verdict?.was === undefined && floor.tiles[tile].origin === 'default',
  );
  const isUnread = floor.digs.length === 0 && (watch.isLive || watch.changed > 0 || floor.pictured < 0);
  const count = wasNeverSeen && isUnread && coverLabels(floor).length > 1 ? 'uncounted' : 'inferred';
  return { struck, clicks, ...(isInferred && { count }), ...refund };
}

/** A picture that shows a hit recorded by hand also shows what a skill did then, if anything. */
function confirmedHit({ tracks }: Watch, floor: FloorState): number[] {
  const tile = floor.digs.at(-1)?.tile;
  const isAwaited = tile !== undefined && floor.tiles[tile].origin === 'played' && questionOf(floor);
  return isAwaited && tracks[tile].verdict && !tracks[tile].sight ? [tile] : [];
}

/** The new holes from which a treasure may have flown unseen, and where one can have lain. */
function unseenAmong(watch: Watch, floor: FloorState, changed: number[], draft: MoveOf<'reading'>): number[] {
  if (!fliesOff(floor.game)) return [];
  const unseen = changed.filter((tile) => watch.tracks[tile].verdict?.isUnseen);
  const after = applyStep(floor, [{ ...draft, unseen }]);
  return unseen.filter((tile) => floor.awaitsSignals || canHaveFinished(after, tile));
}

function findMoves(watch: Watch, floor: FloorState, read: readonly number[], isCorrection: boolean): Move[] {
  const labelled = (label: string): number[] =>
    read.filter((tile) => watch.tracks[tile].verdict?.label === label);
  const mayHaveFlown = fliesOff(floor.game) && !isCorrection;
  const misread = read.filter((tile) => {
    const { label, was, isNews } = watch.tracks[tile].verdict ?? {};
    if (!isNews || !was || !showsTreasure(was) || label === 'finished' || !isFound(floor, tile)) return false;
    return !(mayHaveFlown && label === 'empty');
  });
  const isOpen = (tile: number): boolean => !isInFinished(floor, tile) && !misread.includes(tile);
  const hits = labelled('treasure').filter((tile) => !isFound(floor, tile) || misread.includes(tile));
  const flown =
    mayHaveFlown && !floor.awaitsSignals ? labelled('empty').filter((tile) => isFound(floor, tile)) : [];
  const found = [
    ...misread.map((tile): Move => ({ type: 'forget', tile })),
    ...hits.map((tile): Move => ({ type: 'find', cells: [tile] })),
  ];
  return [
    ...found,
    ...groupsOf(floor, labelled('finished').filter(isOpen)).flatMap((tiles): Step => {
      if (tiles.length === 1) return sinkingStep(applyStep(floor, found), tiles[0]);
      const whole = treasureOn(floor, tiles);
      return whole
        ? [{ type: 'find' as const, ...whole, complete: true }]
        : tiles.map((tile) => finish([tile]));
    }),
    ...groupsOf(floor, flown.filter(isOpen)).flatMap((tiles) => flightMoves(watch, floor, tiles)),
  ];
}

const finish = (cells: number[]): Move => ({ type: 'find', cells, complete: true });

function groupsOf(floor: FloorState, tiles: readonly number[]): number[][] {
  return tiles
    .map((tile) => inOrder(connected(floor, tile, (other) => tiles.includes(other))))
    .filter((group, index) => group[0] === tiles[index]);
}

/** Found tiles that now show ground. Those that a stream shows leaving together were one treasure. */
function flightMoves(watch: Watch, floor: FloorState, tiles: number[]): Move[] {
  const waysOver = (own: number[]) =>
    placementsOver(floor, { tiles: own, sunk: true }).filter(({ cells }) =>
      cells.every((tile) => watch.tracks[tile].verdict?.label !== 'treasure'),
    );
  const ways = watch.isLive || tiles.length === 1 ? waysOver(tiles) : [];
  if (ways.length === 1) return [{ type: 'find', ...ways[0], complete: true }];
  if (ways.length > 1) return [finish(tiles)];
  return tiles.flatMap((tile): Move[] => {
    if (waysOver([tile]).length > 0) return [finish([tile])];
    const { isNews, was } = watch.tracks[tile].verdict ?? {};
    // No treasure can have left it, so what passed for one was the game's animation.
    return isNews && was === 'treasure' ? [{ type: 'forget', tile }] : [];
  });
}

/** The hits that may have sunk a treasure without the picture, or the player, having said so. */
function uncalledAfter(watch: Watch, before: FloorState, after: FloorState): number[] {
  if (after.game.reveal !== 'hit') return [];
  const isAfloat = (tile: number): boolean => isFound(after, tile) && !isInFinished(after, tile);
  const showsFinished = watch.tracks.some(({ verdict }) => verdict?.label === 'finished' && !verdict.was);
  if ((watch.hasSeenSinking || showsFinished) && knows(watch, 'treasure')) {
    const wrecks = knownTiles(watch).filter(({ label }) => label === 'finished');
    const looksSunk = ({ stillSince, latest }: Track, tile: number): boolean =>
      (isRepainted(watch, tile) && age(watch, stillSince) > DWELL_MS) ||
      // One that sank before wrecks were known has their look, and has not changed since.
      (before.uncalled.includes(tile) && wrecks.some(({ swatch }) => areTwins(swatch, latest)));
    return tilesWhere(watch, (track, tile) => isAfloat(tile) && looksSunk(track, tile));
  }
  // A player who marks sinkings, and fires again without marking one, has said that there was none.
  const isMarking = watch.isLive && before.finds.some(({ complete }) => complete);
  const passed = isMarking && after.digs.length > before.digs.length ? before.digs.at(-1)?.tile : undefined;
  const kept = uncalledHits(before).filter((tile) => tile !== passed);
  return tilesWhere(
    watch,
    (_, tile) =>
      isAfloat(tile) && (kept.includes(tile) || (!isFound(before, tile) && canHaveFinished(after, tile))),
  );
}
