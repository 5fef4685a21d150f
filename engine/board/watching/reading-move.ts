// Turns what a picture shows into the step that makes the floor equal it.
import { foundByKind, isFound } from '../game/finds.ts';
import type { FloorState } from '../game/floor.ts';
import type { Move, MoveOf, Step } from '../game/move.ts';
import { isInLocated, treasureOn } from '../game/placing.ts';
import { questionOf } from '../game/question.ts';
import { isWornTo } from '../game/reading.ts';
import { type Cover, DUG, isSameCover } from '../game/tile.ts';
import { coverFor, coverLabels } from '../reading/marks.ts';
import type { Sight } from '../reading/read-frame.ts';
import type { Observation } from './observation.ts';
import { shovelsFor } from './shovels.ts';

export interface StepOptions {
  /** A click has just been counted, so a change without one is a skill's. */
  readonly followsClick?: boolean;
  /** The art has been taught anew, so what changes was misread and took no shovel. */
  readonly isCorrection?: boolean;
}

export interface ReadingStep {
  /** Empty if the floor already equals the picture. */
  readonly step: Step;
  readonly struck: readonly number[];
  /** The sights, with the strange tiles that count as treasure. */
  readonly sights: readonly Sight[];
  /** Tiles that the player has set, and that the picture shows otherwise. They stay as set. */
  readonly disputed: readonly number[];
}

export function readingStep(floor: FloorState, seen: Observation, options: StepOptions = {}): ReadingStep {
  const tiles = [...floor.tiles.keys()];
  const broken = justBroken(floor, seen);
  const showsOwnArt = floor.game.reveal === 'placement' && seen.known.includes('empty');
  const sights = seen.sights.map((sight, tile) =>
    broken.includes(tile) && ((showsOwnArt && seen.strange.includes(tile)) || isInLocated(floor, tile))
      ? 'treasure'
      : sight,
  );
  const shown = sights.map((sight, tile): Cover => {
    if (sight !== 'unsure') return coverFor(sight, floor);
    return broken.includes(tile) && seen.clicks.includes(tile) ? DUG : floor.tiles[tile];
  });
  const disputed = tiles.filter((tile) => {
    const { origin, ...cover } = floor.tiles[tile];
    const hasWorn = sights[tile] !== seen.earlier[tile] && isWornTo(cover, shown[tile]);
    return origin === 'set' && !isSameCover(cover, shown[tile]) && !hasWorn;
  });
  const covers = shown.map((cover, tile) => (disputed.includes(tile) ? floor.tiles[tile] : cover));
  const changed = tiles.filter((tile) => !isSameCover(covers[tile], floor.tiles[tile]));

  const isDeclined = (tile: number): boolean => floor.tiles[tile].origin === 'set' && !changed.includes(tile);
  // Treasure may take a moment to appear in its hole. Later, it is something that passes over.
  const wasEmpty = (tile: number): boolean =>
    seen.isLive &&
    seen.earlier[tile] === 'empty' &&
    floor.tiles[tile].hits === 0 &&
    !floor.digs.at(-1)?.opened.includes(tile);
  const treasure = tiles.filter(
    (tile) => sights[tile] === 'treasure' && !isFound(floor, tile) && !isDeclined(tile) && !wasEmpty(tile),
  );
  const asksHowItLies = floor.game.reveal === 'placement';
  const finds = asksHowItLies
    ? flownOff(floor, seen, changed)
    : treasure.map((tile): Move => ({ type: 'find', cells: [tile] }));
  const offered = [...new Set([...floor.offered, ...(asksHowItLies ? treasure : [])])].filter(
    (tile) => covers[tile].hits === 0,
  );
  // A pointer that passes over a tile that has been read is no reason for doubt.
  const unsure = tiles.filter(
    (tile) =>
      sights[tile] === 'unsure' &&
      covers[tile].hits > 0 &&
      floor.tiles[tile].origin !== 'set' &&
      (seen.strange.includes(tile) ||
        seen.replaced.includes(tile) ||
        seen.earlier[tile] === null ||
        !seen.isLive),
  );

  const cost = options.isCorrection ? { struck: [] } : costOf(floor, covers, seen, options);
  const listed = [...new Set([...changed, ...confirmedHit(floor, sights)])];
  const reading: Move = {
    type: 'reading',
    tiles: listed.map((tile) => ({ tile, hits: covers[tile].hits, fragile: covers[tile].fragile })),
    unsure,
    offered,
    ...cost,
  };
  const isNew =
    listed.length + finds.length > 0 || `${unsure};${offered}` !== `${floor.unsure};${floor.offered}`;
  return { step: isNew ? [reading, ...finds] : [], struck: cost.struck, sights, disputed };
}

/** Strange tiles that have broken. Looking strange is not enough: each needs a second reason. */
function justBroken(floor: FloorState, seen: Observation): number[] {
  const unlearned = coverLabels(floor).filter((label) => !seen.known.includes(label));
  const hasOthersChanged = (tile: number): boolean =>
    seen.sights.some(
      (sight, other) =>
        other !== tile &&
        seen.earlier[other] !== null &&
        (sight === 'unsure' ? seen.strange.includes(other) : sight !== seen.earlier[other]),
    );
  // A tile may look like a part of a panel. But a panel covers more than the one tile that was due to break.
  const [lone, ...others] = seen.replaced.filter((tile) => floor.tiles[tile].hits > 0);
  const isDue =
    lone !== undefined && others.length === 0 && (seen.clicks.includes(lone) || isInLocated(floor, lone));
  return [...new Set([...seen.strange, ...(isDue ? [lone] : [])])].filter((tile) => {
    const [cover, earlier] = [floor.tiles[tile], seen.earlier[tile]];
    if (earlier === 'empty') return false;
    if (cover.hits === 0) return true;
    if (earlier === null) return isInLocated(floor, tile) && unlearned.length === 0;
    // It may have become a cover that has not been seen yet. Only a skill makes one fragile, after another's hit.
    return !unlearned.some((label) =>
      label === 'fragile'
        ? !seen.clicks.includes(tile) && hasOthersChanged(tile)
        : isWornTo(cover, coverFor(label, floor)),
    );
  });
}

function costOf(
  floor: FloorState,
  covers: readonly Cover[],
  seen: Observation,
  { followsClick }: StepOptions,
): Pick<MoveOf<'reading'>, 'count' | 'refunded'> & { struck: number[] } {
  const { struck, isInferred } = shovelsFor(floor, covers, seen, followsClick);
  // Nobody can tell how hard the tiles were that broke before the first look.
  const isFirstLook =
    seen.earlier.every((label) => label === null) && floor.tiles.every(({ origin }) => origin === 'default');
  const count = isFirstLook && coverLabels(floor).length > 1 ? 'uncounted' : 'inferred';
  const refunded = floor.tiles.reduce((sum, { hits }, tile) => {
    const spentOn = floor.digs.filter((dig) => dig.tile === tile).length;
    return sum + Math.min(spentOn, Math.max(0, covers[tile].hits - hits));
  }, 0);
  return { struck, ...(isInferred && { count }), ...(refunded > 0 && { refunded }) };
}

/** A picture that shows a hit recorded by hand also shows what a skill did then, if anything. */
function confirmedHit(floor: FloorState, sights: readonly Sight[]): number[] {
  const tile = floor.digs.at(-1)?.tile;
  const isAwaited = tile !== undefined && floor.tiles[tile].origin === 'played' && questionOf(floor);
  return isAwaited && sights[tile] !== 'unsure' ? [tile] : [];
}

/** A treasure that is dug out may fly off. The tiles that it leaves together, with the last one hit, tell how it lay. */
function flownOff(floor: FloorState, { sights, earlier, isLive }: Observation, changed: number[]): Move[] {
  const left = [...sights.keys()].filter(
    (tile) => earlier[tile] === 'treasure' && sights[tile] === 'empty' && !isInLocated(floor, tile),
  );
  if (!isLive || left.length === 0 || floor.awaitsSignals) return [];
  const counts = foundByKind(floor);
  const lastHits = changed.filter((tile) => sights[tile] === 'empty');
  const [find, ...others] = [left, ...lastHits.map((tile) => [...left, tile].sort((a, b) => a - b))]
    .flatMap((cells) => treasureOn(floor, cells) ?? [])
    .filter(({ treasure }) => counts[treasure].located < floor.treasures[treasure].count);
  return find && others.length === 0 ? [{ type: 'find', cells: find.cells, treasure: find.treasure }] : [];
}
