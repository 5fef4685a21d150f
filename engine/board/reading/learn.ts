// Takes examples from a frame and the floor's marks. The two need not agree: the floor may be half set up,
// a brush may have slipped, or a hit be recorded before the game shows it. So tiles that look alike vote on
// their face, and only the player's own word overturns an earlier example. Costs tiles² comparisons.
import { isBlank } from './frame.ts';
import type { Mark } from './marks.ts';
import { type Match, toleranceOf } from './match.ts';
import { isBare, isFainter } from './outline.ts';
import { distance, pairOf, SAME_LIGHT, unlit } from './patch.ts';
import { showsOtherFloor } from './reading-move.ts';
import { type ArtMatch, bestFit, judgeTiles, MENU_TILES, type Scene, showsMenu } from './recognise.ts';
import { count, least } from './statistics.ts';
import {
  type Example,
  isBroken,
  type Look,
  lookFrom,
  MOST_EXAMPLES_A_FACE,
  type TileLabel,
} from './tile-art.ts';
import { type TileView, viewTiles } from './tile-view.ts';

export interface Lesson extends Omit<Scene, 'rules'> {
  readonly marks: readonly Mark[];
  /** Tiles that the player set while looking at this picture. Any other mark may be older than it. */
  readonly corrected: readonly number[];
}

/** A tile whose mark the tiles that look like it bear out. */
interface Witness {
  readonly tile: number;
  readonly face: TileLabel;
  readonly origin: Mark['origin'];
  /** How many tiles look like it, itself included. */
  readonly company: number;
}

/** The untouched majority outweighs one slip of the brush, but not two corrections. */
const VOTES = { set: 1, played: 0.3, majority: 1.5 };
/** In levels of 255: an example this close to an earlier one adds nothing. */
const SAME_EXAMPLE = 1.5;

/** The look that this frame extends or begins. Undefined when it teaches nothing. */
export function learn({ tiling, frame, looks, marks, corrected }: Lesson): Look | undefined {
  if (isBlank(frame) || marks.every(isUntouched)) return undefined;
  const tiles = viewTiles(tiling, frame);
  const fit = bestFit(tiles, looks);
  if (isHidden(tiles, marks, fit)) return undefined;
  const sights = fit?.matches.map(({ near, example }) => (near ? example.face : 'unsure')) ?? [];
  if (corrected.length === 0 && showsOtherFloor(marks, sights)) return undefined;

  const { groups, tolerance } = groupsOf(tiles);
  const earlier = fit?.examples ?? [];
  let examples = earlier;
  for (const witness of witnessesOf(groups, marks)) {
    const match = fit?.matches[witness.tile];
    if (!corrected.includes(witness.tile) && !isTrusted(witness, match, earlier)) continue;
    const { patch, outline } = tiles[witness.tile];
    const seen = unlit(match?.near ? match.pair.seen : patch, fit?.lighting ?? SAME_LIGHT);
    if (match?.near && match.example.face !== witness.face) {
      examples = withoutRivals(examples, witness.face, tiles[witness.tile], match, tolerance);
    }
    examples = withExample(examples, { face: witness.face, outline, patch: seen }, witness, match);
  }
  if (examples === earlier) return undefined;
  return lookFrom(fit?.id ?? 1 + Math.max(0, ...looks.map(({ id }) => id)), examples);
}

/** Whether a menu lies over tiles that the floor has as covered, or there is no board at all. */
function isHidden(tiles: readonly TileView[], marks: readonly Mark[], fit: ArtMatch | undefined): boolean {
  const covered = (_: unknown, tile: number) => !isBroken(marks[tile].face);
  if (fit && showsMenu(judgeTiles(tiles, fit, []).filter(covered))) return true;
  const outlines = tiles.filter(covered).map(({ outline }) => outline);
  return count(outlines, (outline) => isBare(outline, outlines)) >= MENU_TILES;
}

/** Per tile, the tiles that look like it. */
function groupsOf(tiles: readonly TileView[]): { groups: number[][]; tolerance: number } {
  const distances = tiles.map((one) => tiles.map((other) => distance(one.compare(other.patch), SAME_LIGHT)));
  const tolerance = toleranceOf(distances.map((row, tile) => Math.min(...row.toSpliced(tile, 1))));
  const groups = distances.map((row) => [...row.keys()].filter((other) => row[other] <= tolerance));
  return { groups, tolerance };
}

function isUntouched({ origin }: Mark): boolean {
  return origin === 'default' || origin === 'read';
}

function witnessesOf(groups: readonly number[][], marks: readonly Mark[]): Witness[] {
  const untouched = groups.map((group) =>
    group.filter((tile) => isUntouched(marks[tile]) && !isBroken(marks[tile].face)),
  );
  const majority = new Set(least(untouched, (group) => -group.length));
  const support = (group: number[], face: TileLabel) => {
    const backers = group.filter((tile) => marks[tile].face === face);
    const by = (origin: Mark['origin']) => count(backers, (tile) => marks[tile].origin === origin);
    const crowd = backers.some((tile) => majority.has(tile)) ? VOTES.majority : 0;
    return crowd + VOTES.set * by('set') + VOTES.played * by('played');
  };
  return marks.flatMap((mark, tile) => {
    if (mark.origin === 'read' || (mark.origin === 'default' && !majority.has(tile))) return [];
    const [face, group] = [mark.face, groups[tile]];
    const rivals = new Set(group.map((other) => marks[other].face).filter((other) => other !== face));
    const wins = [...rivals].every((rival) => support(group, rival) < support(group, face));
    return wins ? [{ tile, face, origin: mark.origin, company: group.length }] : [];
  });
}

/** A mark that may be out of date can fill a gap in a look, but not contradict it. */
function isTrusted(
  { face, company }: Witness,
  match: Match | undefined,
  earlier: readonly Example[],
): boolean {
  // A dug tile counts as empty until its treasure is recorded, so these two faces may correct each other.
  if (match?.near) return match.example.face === face || (isBroken(face) && isBroken(match.example.face));
  if (face === 'treasure' || (face === 'empty' && company > 1)) return true;
  return !earlier.some((example) => example.face === face);
}

/** Drops the examples of other faces that the tile was, or could be, mistaken for. */
function withoutRivals(
  examples: readonly Example[],
  face: TileLabel,
  tile: TileView,
  match: Match,
  tolerance: number,
): readonly Example[] {
  return examples.filter(
    (example) =>
      example.face === face ||
      (example !== match.example && distance(tile.compare(example.patch), SAME_LIGHT) > tolerance),
  );
}

/** A face with no room left gives up its oldest example, but only for one that it would have missed. */
function withExample(
  examples: readonly Example[],
  added: Example,
  { origin }: Witness,
  match: Match | undefined,
): readonly Example[] {
  const peers = examples.filter(({ face }) => face === added.face);
  if (peers.some(({ patch }) => distance(pairOf(added.patch, patch), SAME_LIGHT) < SAME_EXAMPLE))
    return examples;
  if (peers.length < MOST_EXAMPLES_A_FACE) return [...examples, added];
  const recognised = match?.near && match.clear && match.example.face === added.face;
  const isPlainer =
    added.face === 'empty' &&
    isFainter(
      added.outline,
      peers.map(({ outline }) => outline),
    );
  if ((recognised && !isPlainer) || origin === 'default') return examples;
  return [...examples.filter((example) => example !== peers[0]), added];
}
