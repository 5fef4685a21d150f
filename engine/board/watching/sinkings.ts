// A game that shows a sinking repaints the whole treasure at the hit that finishes it. So a sinking is known by its
// shape and its moment, in any art: hits that change together, with the latest among them, and lie as one treasure does.
import { count } from '../../shared/statistics.ts';
import { isInFinished } from '../game/finds.ts';
import { type FloorState, isCovered, uncalledHits } from '../game/floor.ts';
import type { Step } from '../game/move.ts';
import { isInLocated, placementsOver, treasureOn } from '../game/placing.ts';
import { showsTreasure } from '../reading/tile-art.ts';
import { hasCoverColour, markingOf } from '../reading/tiles/marking.ts';
import { sharedColours } from '../reading/tiles/swatch.ts';
import { isInCrowd, isUnderPanel } from './crowds.ts';
import { hasLostPointer, hasPassedPointer } from './pointer.ts';
import { isBurning, isRepainted, isRetouched } from './repainted.ts';
import { isVeiled } from './sights.ts';
import {
  age,
  connected,
  DWELL_MS,
  fliesOff,
  isClicked,
  isDug,
  knows,
  knowsBare,
  latestDug,
  PATIENCE_MS,
  type Sight,
  TOGETHER_MS,
  type Track,
  tilesWhere,
  type Watch,
} from './state.ts';
import { newWakes } from './water.ts';

/** A pointer leaves this share of a tile as it was. */
const UNDER_POINTER = 0.65;

export interface Repaint {
  /** The hit that finished it comes first. */
  readonly tiles: readonly number[];
  /** Otherwise the player is asked. */
  readonly isSure: boolean;
}

const isWreck = ({ sight }: Track): boolean => sight?.label === 'finished' && sight.by === 'exact';

const isPlainOrLit = ({ sight }: Track): boolean => !sight || sight.by === 'highlight';

/** An item that turns grey as it is finished may pass for the pointer. */
const isGreyOnGround = ({ label, by }: Sight): boolean => label === 'empty' && by === 'pointer';

const isGuessedMiss = ({ label, by }: Sight): boolean => label === 'empty' && by === 'near';

export const inOrder = (tiles: readonly number[]): number[] => tiles.toSorted((one, other) => one - other);

export function findRepaint(watch: Watch, floor: FloorState): Repaint | undefined {
  if (!watch.isLive || fliesOff(floor.game) || isVeiled(watch)) return undefined;
  const { tracks } = watch;
  const water = newWakes(watch, floor).flatMap((wake) => wake.water);
  const breaking = tilesWhere(watch, (track, tile) => {
    const { verdict, sight } = track;
    if (!verdict || !sight || water.includes(tile)) return false;
    // A miss may have been only the pointer, on a tile that has since been hit.
    if (isDug(track))
      return (
        floor.game.reveal === 'hit' && verdict.label === 'empty' && showsTreasure(sight.label ?? 'empty')
      );
    return (
      !sight.label ||
      showsTreasure(sight.label) ||
      isGreyOnGround(sight) ||
      (isGuessedMiss(sight) && !isInCrowd(watch, floor, tile))
    );
  });
  const [latest] = latestDug(watch);
  const latestHit = latestDug(watch).find((tile) => tracks[tile].verdict?.label === 'treasure');
  const isLastShot =
    latestHit !== undefined &&
    (tracks[latest].verdict?.at ?? 0) - (tracks[latestHit].verdict?.at ?? 0) <= PATIENCE_MS / 2;
  // A game may show the hit first and repaint later. But a tile that is breaking beside it is the later hit.
  const earlier = isLastShot ? repaintAt(watch, floor, latestHit) : undefined;
  const isPending = (hit: number, tile: number): boolean => {
    const { sight, stillSince } = tracks[tile];
    if (!sight || isDug(tracks[tile]) || sight.by === 'highlight') return false;
    const repaintedAt = tracks[hit].sight?.left ?? Infinity;
    const isTogether =
      sight.left <= repaintedAt + TOGETHER_MS / 2 && stillSince >= repaintedAt - TOGETHER_MS / 2;
    return (
      isTogether ||
      sight.label === 'finished' ||
      age(watch, stillSince) < DWELL_MS ||
      isInCrowd(watch, floor, tile)
    );
  };
  // A sinking whose moment was missed still shows.
  const missed = tilesWhere(
    watch,
    ({ sight }, tile) => isRepainted(watch, tile) && sight?.label === 'finished',
  );
  const firstAt = (tiles: number[]) => tiles.map((last) => repaintAt(watch, floor, last)).find(Boolean);
  const repaint = earlier ?? firstAt(missed);
  const mustWait = repaint?.tiles.some((hit) => floor.neighbours[hit].some((tile) => isPending(hit, tile)));
  return firstAt(breaking) ?? (mustWait ? undefined : repaint);
}

function repaintAt(watch: Watch, floor: FloorState, last: number): Repaint | undefined {
  const { tracks } = watch;
  const { sight, verdict, changedAt, stillSince } = tracks[last];
  const hasMovedSince = (tile: number, time: number): boolean =>
    tracks[tile].stillSince >= time - TOGETHER_MS / 2;
  // The last hit may flash for longer than the others take to be repainted, or show later than they do.
  const clickedAt = watch.clicks.findLast(({ tile, isSpent }) => tile === last && !isSpent)?.time ?? Infinity;
  const begunAt = sight && verdict?.label !== 'treasure' ? Math.min(sight.left, clickedAt) : changedAt;
  const isPart = (tile: number): boolean => {
    // More than one of its hits may have fallen while the board was hidden.
    if (!isDug(tracks[tile])) return isWreck(tracks[tile]);
    const { left = Infinity, label } = tracks[tile].sight ?? {};
    const isInTime =
      label === 'finished' || (hasMovedSince(tile, begunAt) && left <= stillSince + PATIENCE_MS);
    return isInTime && isRepainted(watch, tile) && !isBurning(watch, tile);
  };
  const tiles = connected(floor, last, isPart);
  if (tiles.length === 1 && sight?.label !== 'finished') return undefined;
  if (!treasureOn(floor, inOrder(tiles))) return undefined;
  // A message is no wreck, and must not be learned as one.
  if (isUnderPanel(watch, floor, tiles)) return undefined;
  // A hit that still moves may turn out to be a part of it.
  const mayBePart = (tile: number): boolean =>
    tiles.includes(tile) ||
    (isDug(tracks[tile]) && isBurning(watch, tile) && age(watch, stillSince) < PATIENCE_MS);
  const longest = connected(floor, last, mayBePart);
  if (longest.length > tiles.length && treasureOn(floor, inOrder(longest))) return undefined;
  // A board that dims changes its other holes too. One of them may have lost the pointer.
  const isFar = (tile: number): boolean =>
    !tiles.some((own) => own === tile || floor.touching[own].includes(tile));
  // So may those in a highlighted row or column.
  const isInLine = (tile: number): boolean =>
    floor.neighbours[tile].some(
      (next) =>
        !isDug(tracks[next]) &&
        tracks[next].changedAt === tracks[tile].changedAt &&
        isPlainOrLit(tracks[next]),
    );
  const others = tilesWhere(
    watch,
    (track, tile) =>
      track.sight &&
      track.sight.by !== 'highlight' &&
      isFar(tile) &&
      !isBurning(watch, tile) &&
      hasMovedSince(tile, changedAt) &&
      track.changedAt <= stillSince + TOGETHER_MS,
  );
  if (count(others, (tile) => isDug(tracks[tile]) && !isInLine(tile)) > 1) return undefined;

  // Items have no look to be known by, so one tile at least must have changed more than a pointer can change it.
  const isRecoloured = (tile: number): boolean =>
    isDug(tracks[tile]) &&
    sharedColours(tracks[tile].latest, tracks[tile].verdict?.look ?? tracks[tile].latest) < UNDER_POINTER;
  if (floor.game.reveal === 'placement')
    return tiles.some(isRecoloured) ? { tiles, isSure: true } : undefined;
  // A cover under the pointer may be near anything, so the evidence is in the hits before it.
  const isTelling = (tile: number): boolean =>
    tiles.length === 1 || isDug(tracks[tile]) || isClicked(watch, tile) || sight?.by === 'exact';
  const looksFinished = tiles.some((tile) => tracks[tile].sight?.label === 'finished' && isTelling(tile));
  const hits = tiles.slice(1);
  // A highlight may have come or gone on them all: a row's, a faint one, or the last hit's own.
  const mayBeLit =
    (hits.some(isInLine) && !hits.some((hit) => isWreck(tracks[hit]))) ||
    (!looksFinished && (hits.some((hit) => isRetouched(watch, hit)) || hasLostPointer(tracks[last])));
  // Until a hit has been seen bare, what passes for a sunk tile may be just that.
  const isSure = knows(watch, 'finished') && knowsBare(watch, 'treasure') && !mayBeLit;
  if (sight && isGuessedMiss(sight))
    return tiles.length > 2 || looksFinished || !hasLostPointer(tracks[tiles[1]])
      ? { tiles, isSure: false }
      : undefined;
  if (tiles.length > 2 || looksFinished) return { tiles, isSure };
  // One earlier hit that changes may only have lost the pointer.
  const isPlainHit = sight ? sight.label === 'treasure' : verdict?.by !== 'near';
  const earlier = tracks[tiles[1]];
  const isByPointer = hasPassedPointer(watch, tiles[1], last);
  if (!knows(watch, 'finished') && !isByPointer) return { tiles, isSure: false };
  if (isPlainHit || earlier.sight?.label === 'treasure') {
    // A hull may leave both like hits, but changes their colour.
    const keepsColour = hasCoverColour(
      markingOf(earlier.latest, earlier.verdict?.look ?? earlier.latest),
      [],
    );
    const isSame = keepsColour || isByPointer || sight?.by === 'exact';
    return isSame ? undefined : { tiles, isSure: false };
  }
  return { tiles, isSure: isSure && (isDug(tracks[last]) || isClicked(watch, last)) };
}

export function canHaveFinished(floor: FloorState, tile: number): boolean {
  return placementsOver(floor, { tiles: [tile], sunk: true }).length > 0;
}

/** The latest hit, if it may have sunk a treasure that the game does not show as sunk. */
export function mayHaveSunk(floor: FloorState): number | undefined {
  const hit = floor.digs.findLast(({ tile }) => floor.finds.some(({ cells }) => cells.includes(tile)))?.tile;
  return hit !== undefined && uncalledHits(floor).includes(hit) ? hit : undefined;
}

/** Calls the treasure on a hit sunk, with as many of its tiles as are certain. */
export function sinkingStep(floor: FloorState, tile: number): Step {
  const ways = placementsOver(floor, { tiles: [tile], sunk: true });
  if (ways.length === 1) return [{ type: 'find', ...ways[0], complete: true }];
  const cells = ways[0]?.cells.filter((each) => ways.every((way) => way.cells.includes(each))) ?? [tile];
  return [{ type: 'find', cells, complete: true }];
}

/** The latest treasure that a picture has shown and whose placement nobody has told. */
export function unplacedFind(floor: FloorState): number | undefined {
  if (floor.game.reveal === 'hit' || floor.awaitsSignals) return undefined;
  return floor.finds
    .map(({ cells }) => cells[0])
    .findLast(
      (tile) =>
        floor.tiles[tile].origin === 'read' &&
        !isCovered(floor, tile) &&
        !isInLocated(floor, tile) &&
        !isInFinished(floor, tile),
    );
}
