// All that watching remembers, and the questions that its parts ask of that. Times are in ms.
import { isFinished } from '../game/finds.ts';
import { type FloorState, isAtLimit } from '../game/floor.ts';
import type { Game } from '../game/game.ts';
import { examplesOf, type TileArt } from '../reading/art-store.ts';
import type { CutBoard } from '../reading/cut-board.ts';
import { tilesOf } from '../reading/match-art.ts';
import { isBroken, type TileLabel } from '../reading/tile-art.ts';
import { gapBetween, SAME_LOOK } from '../reading/tiles/change.ts';
import type { KnownTile } from '../reading/tiles/nearest.ts';
import { SAMPLES, type Swatch } from '../reading/tiles/swatch.ts';
import type { Tiling } from '../reading/tiling.ts';
import type { Scenery } from './scenery.ts';
import type { ReadingReport, ReadingStatus, TileQuestion } from './status.ts';

/** What a tile that has changed looks like. It becomes a verdict only when it has lasted and the rules allow it. */
export interface Sight {
  /** Undefined for a look that is not known. */
  readonly label?: TileLabel;
  /**
   * `exact`: just like an example. `near`: much nearer to one label than to any other. `strange`: neither ground nor
   * cover, so treasure. `highlight`: a cover as it looks when pointed at. `pointer`: under the mouse pointer,
   * or with no label, likely so.
   * `dimmed`, with no label: what it was, on a board that is dimmed.
   */
  readonly by?: 'exact' | 'near' | 'strange' | 'highlight' | 'pointer' | 'dimmed';
  /** With no verdict yet: the tiles of its kind, the most typical first. */
  readonly alike?: readonly number[];
}

/** What a tile is held to be. */
export interface Verdict {
  readonly label: TileLabel;
  readonly by: Sight['by'] | 'answer' | 'confirmed';
  /** How the tile looked then. */
  readonly look: Swatch;
  /** The pointer may have been on the hole then. */
  readonly isPointed?: boolean;
  /** When it began to change to this label, and from which. */
  readonly at: number;
  readonly was?: TileLabel;
  /** The floor has yet to hear of it. */
  readonly isNews: boolean;
  /** It broke so long before its ground was seen that a treasure may have flown off it. */
  readonly isUnseen?: boolean;
}

/** One tile, followed from picture to picture. */
export interface Track {
  readonly latest: Swatch;
  /** When it last began to move, and when it took its latest look. */
  readonly changedAt: number;
  readonly stillSince: number;
  /** How often it has moved since it took its label, or last rested. */
  readonly moves?: number;
  readonly verdict?: Verdict;
  /** Present since it `left` its verdict's look. `of` is the look that was judged, `since` the label's age. */
  readonly sight?: Sight & {
    readonly of?: Swatch;
    readonly since: number;
    readonly left: number;
    readonly wasBare?: boolean;
  };
  /** A picture that shows its own cover, and when it was last seen covered. */
  readonly cover?: { readonly cut: CutBoard; readonly label: TileLabel };
  readonly coveredAt?: number;
  /** When the pointer was last known to leave it. The pictures show that later. */
  readonly leftAt?: number;
  /** A mark that the cover seemed to take with no click, until it is seen bare. */
  readonly passedFor?: KnownTile<TileLabel>;
  /** The player will not say what its latest look is. */
  readonly isSkipped?: boolean;
}

export interface Click {
  readonly tile: number;
  readonly time: number;
  readonly isSpent?: boolean;
}

export interface Watch {
  readonly tiling: Tiling;
  /** False for a screenshot. */
  readonly isLive: boolean;
  /** The game's tiles break open to ground and items, rather than take a mark. */
  readonly hasGround?: boolean;
  /** The time of the latest picture. */
  readonly now: number;
  /** The latest picture as it came, and as it is read. */
  readonly picture?: { readonly raw: CutBoard; readonly cut: CutBoard; readonly obscured: readonly number[] };
  readonly scenery: Scenery;
  readonly tracks: readonly Track[];
  /** Chosen at the first look. */
  readonly art?: TileArt;
  /** Why no tile can be read, and since when. `moving` is not worth a word until it lasts. */
  readonly hidden?: { readonly why: ReadingReport | { readonly status: 'moving' }; readonly since: number };
  readonly place: {
    /** A search or the player has put the board here, and nothing has hidden it since. */
    readonly isConfirmed: boolean;
    readonly isByHand: boolean;
    /** The board may have moved, or has just been dealt or placed anew, and no search has had a clear view since. */
    readonly isInDoubt?: boolean;
    /** When it was last read with no such doubt. */
    readonly sureAt?: number;
    /** The latest search found it here. */
    readonly isChecked?: boolean;
    /** How long it was last hidden for before it showed here again, as during the other side's turn. */
    readonly hiddenFor?: number;
    readonly searches: number;
    readonly isSearching?: boolean;
    readonly searchedAt?: number;
  };
  readonly floor: {
    /** Undefined while the next floor is on its way. */
    readonly id?: string;
    readonly steps: number;
    readonly digs: number;
    readonly changedAt: number;
    /** The picture is known to show this floor. */
    readonly isShown: boolean;
  };
  readonly clicks: readonly Click[];
  /** Clicks made while nothing could be seen. */
  readonly blindClicks: readonly number[];
  readonly pointer?: number;
  /** The cover that was last clicked or pointed at. */
  readonly aim?: Click;
  /** The latest looks that a cover has taken and dropped again. They may be a mark's too, which the art cannot hold. */
  readonly highlights: readonly KnownTile<TileLabel>[];
  readonly hasSeenSinking: boolean;
  /** How the covers looked behind the dialog that came when a floor was last won. */
  readonly winning?: { readonly floor?: string; readonly looks: readonly (Swatch | undefined)[] };
  /** The picture that the status shows, as it is read, and its time. */
  readonly asked?: CutBoard;
  readonly shownAt: number;
  /** How things stood before the latest answer. */
  readonly beforeAnswer?: {
    readonly art: TileArt;
    readonly labels: readonly TileLabel[];
    readonly tracks: readonly Track[];
    readonly clicks: readonly Click[];
    readonly steps: number;
    readonly time: number;
    readonly question: TileQuestion;
    readonly answer: ReadingStatus['undoable'];
  };
  /** What a screenshot has done to the floor. */
  readonly changed: number;
  readonly isNewFloor: boolean;
  readonly status: ReadingStatus;
}

/** What watching reads, but does not own. */
export interface World {
  readonly time: number;
  readonly floor: FloorState;
  readonly floorId: string;
  /** The length of the floor's log. */
  readonly steps: number;
  readonly previousFloor: () => FloorState | undefined;
  /** The game's learned art, the latest first. */
  readonly arts: readonly TileArt[];
  /** If no layout fits the floor, the tiles whose marks contradict each other. */
  readonly conflict?: readonly number[];
}

/** Longer than a pointer takes to cross a tile, or a look to fade into another. */
export const DWELL_MS = 700;
/** Longer than a game's animations take. */
export const PATIENCE_MS = 2000;
/** Changes that begin this close together have one cause. */
export const TOGETHER_MS = 600;
/** How long after a shot the game may still be changing other tiles. */
export const AFTERMATH_MS = 1500;
/** A game shows what a click did within this time. */
const CLICK_LIFE_MS = 5000;

export function tilesWhere({ tracks }: Watch, test: (track: Track, tile: number) => unknown): number[] {
  return tracks.flatMap((track, tile) => (test(track, tile) ? [tile] : []));
}

export function knownTiles({ art }: Watch): readonly KnownTile<TileLabel>[] {
  return art ? examplesOf(art) : [];
}

export function knows(watch: Watch, label: TileLabel): boolean {
  return knownTiles(watch).some((example) => example.label === label);
}

export function knowsBare(watch: Watch, label: TileLabel): boolean {
  return knownTiles(watch).some((example) => example.label === label && !example.isPointed);
}

/** Until a miss and a hit have both been seen, the unknown one may be much like the other. */
export function knowsMarks(watch: Watch): boolean {
  return knows(watch, 'empty') && knows(watch, 'treasure');
}

export function ownCover({ tiling, tracks }: Watch, tile: number): Swatch | undefined {
  const { cover } = tracks[tile];
  return cover && tilesOf(tiling, cover.cut)[tile].sample(SAMPLES);
}

export function isDug({ verdict }: Pick<Track, 'verdict'>): boolean {
  return verdict !== undefined && isBroken(verdict.label);
}

export function isMark(sight?: Sight): boolean {
  return sight?.label !== undefined && isBroken(sight.label);
}

/** A cover that looks like a hole of a known kind. */
export function isBreaking({ verdict, sight }: Track): boolean {
  return !isDug({ verdict }) && isMark(sight) && sight?.by !== 'strange';
}

/** A hole that looks just like a cover. */
export function isClosing({ verdict, sight }: Track): boolean {
  return isDug({ verdict }) && sight?.by === 'exact' && !isBroken(sight.label ?? 'empty');
}

export function isChanged({ latest, verdict }: Pick<Track, 'latest' | 'verdict'>): boolean {
  return !verdict || (latest !== verdict.look && gapBetween(latest, verdict.look) > SAME_LOOK);
}

export function isFirstLook({ tracks }: Watch): boolean {
  return tracks.every(({ verdict }) => !verdict);
}

/** How long ago, in a stream. A screenshot has always been as it is. */
export function age({ isLive, now }: Watch, time: number): number {
  return isLive ? now - time : Infinity;
}

/** The dug tiles, the latest first. */
export function latestDug(watch: Watch): number[] {
  const timeOf = (tile: number): number => watch.tracks[tile].verdict?.at ?? 0;
  return tilesWhere(watch, (track) => isDug(track) && track.verdict?.was !== undefined).sort(
    (one, other) => timeOf(other) - timeOf(one),
  );
}

/** Whether the click can have given its tile the latest look. */
export function hasTakenEffect({ tracks }: Watch, { tile, time }: Click): boolean {
  return tracks[tile].stillSince >= time && tracks[tile].changedAt <= time + CLICK_LIFE_MS;
}

export function isClicked(watch: Watch, tile: number): boolean {
  return watch.clicks.some((click) => click.tile === tile && !click.isSpent && hasTakenEffect(watch, click));
}

/** No other hole changed while this one did, as under a veil or when a treasure is repainted. A shake leaves no change. */
export function isLoneHole({ tracks }: Watch, tile: number): boolean {
  const { changedAt: from, stillSince: until } = tracks[tile];
  return !tracks.some(
    (track, other) =>
      other !== tile &&
      isDug(track) &&
      track.changedAt >= from &&
      track.changedAt <= until &&
      isChanged(track),
  );
}

/** The tiles that `first` reaches through those that `join`. */
export function connected(floor: FloorState, first: number, joins: (tile: number) => boolean): number[] {
  const reached = new Set([first]);
  for (const tile of reached) for (const next of floor.neighbours[tile]) if (joins(next)) reached.add(next);
  return [...reached];
}

export function isOver(floor: FloorState): boolean {
  return isFinished(floor) || isAtLimit(floor);
}

/** In the games that signal their treasures, one that is dug out leaves the board. */
export function fliesOff({ signals }: Game): boolean {
  return signals !== undefined;
}
