// Says what each tile of a frame shows. A tile near one face's examples, and clear of the others', has that
// face. One near none is treasure if ground shows around the strange part, or if no cover is left that it
// could be. Tiles that have lost their outline lie under a menu, and then nothing in the frame is trusted.
import { type Frame, isBlank } from './frame.ts';
import { type Example, examplesOf, type Face, isBroken, type Look } from './look.ts';
import { type Match, type Matching, matchTiles } from './match.ts';
import { type Lighting, SAMPLES, unlit } from './patch.ts';
import { count, least, quantile } from './statistics.ts';
import { type TileView, viewTiles } from './tile-view.ts';
import type { Tiling } from './tiling.ts';

export type Sight = Face | 'unsure';

export interface Scene {
  readonly tiling: Tiling;
  readonly frame: Frame;
  /** Every cover that the game has. */
  readonly covers: readonly Face[];
  readonly looks: readonly Look[];
}

export type Recognition =
  | { readonly status: 'read'; readonly sights: readonly Sight[] }
  | { readonly status: 'blank' | 'covered' | 'unfamiliar' };

/** The look that suits a frame best, and how the frame's tiles match it. */
export interface Fit extends Matching {
  readonly id: number;
  readonly examples: readonly Example[];
}

/** In levels of 255: a fainter outline is noise. */
const LEAST_OUTLINE = 5;
/** A tile is hidden when less than this is left of the outline that the examples have. */
const OUTLINE_LEFT = 0.35;
/** One hidden tile may be the pointer. */
const MENU_TILES = 2;
/** The share of the tiles that must be near a look's examples for it to be this picture's. */
const FAMILIAR_SHARE = 0.34;
/** In levels of 255, how close a sample must be to the ground's colour; and how many must be. */
const GROUND = { tolerance: 14, share: 0.12 };

export function recognise({ tiling, frame, covers, looks }: Scene): Recognition {
  if (isBlank(frame)) return { status: 'blank' };
  const tiles = viewTiles(tiling, frame);
  const fit = bestFit(tiles, looks);
  if (isCovered(tiles, fit)) return { status: 'covered' };
  if (!fit) return { status: 'unfamiliar' };
  const knowsCovers = covers.every((cover) => fit.examples.some(({ face }) => face === cover));
  return {
    status: 'read',
    sights: tiles.map((tile, index) => sightOf(tile, fit.matches[index], fit, knowsCovers)),
  };
}

export function bestFit(tiles: readonly TileView[], looks: readonly Look[]): Fit | undefined {
  const familiar = ({ matches }: Matching) => count(matches, ({ near }) => near);
  const fits: Fit[] = [];
  for (const look of looks) {
    const examples = examplesOf(look);
    const fit = { id: look.id, examples, ...matchTiles(tiles, examples) };
    if (familiar(fit) > tiles.length / 2) return fit;
    if (familiar(fit) >= FAMILIAR_SHARE * tiles.length) fits.push(fit);
  }
  return least(fits, (fit) => -familiar(fit));
}

/** Whether a menu lies over the board, or there is no board at all. */
export function isCovered(tiles: readonly TileView[], fit: Fit | undefined): boolean {
  if (!fit) return count(tiles, ({ outline }) => outline < LEAST_OUTLINE) > tiles.length / 3;
  return count(tiles, (tile, index) => isHidden(tile, fit.matches[index], fit)) >= MENU_TILES;
}

function isHidden(tile: TileView, match: Match, fit: Fit): boolean {
  const broken = match.near ? isBroken(match.example.face) : showsGround(tile, fit);
  const peers = fit.examples.filter(({ face }) => isBroken(face) === broken);
  const usual = quantile(
    peers.map(({ outline }) => outline),
    0.2,
  );
  return (broken || !match.near) && usual >= LEAST_OUTLINE && tile.outline < OUTLINE_LEFT * usual;
}

function sightOf(tile: TileView, match: Match, fit: Fit, knowsCovers: boolean): Sight {
  if (isHidden(tile, match, fit)) return 'unsure';
  if (match.near) return match.clear ? match.example.face : 'unsure';
  if (showsGround(tile, fit)) return 'treasure';
  const knowsGround = fit.examples.some(({ face }) => face === 'empty');
  return knowsCovers && knowsGround && isFarFromCovers(match) ? 'treasure' : 'unsure';
}

/** In levels of 255: nearer than this, it may be a cover under the pointer or a highlight. */
const FAR_FROM_COVER = 25;

function isFarFromCovers({ example, distance }: Match): boolean {
  return isBroken(example.face) || distance > FAR_FROM_COVER;
}

/** Whether part of the tile has the colour of empty ground, and more of it than has any one cover's. */
function showsGround(tile: TileView, { examples, lighting }: Fit): boolean {
  const shareOf = (wanted: (face: Face) => boolean) =>
    Math.max(0, ...examples.filter(({ face }) => wanted(face)).map((one) => shareAlike(tile, one, lighting)));
  const ground = shareOf((face) => face === 'empty');
  return ground >= GROUND.share && ground > shareOf((face) => !isBroken(face));
}

function shareAlike(tile: TileView, { patch }: Example, lighting: Lighting): number {
  const { colours } = unlit(tile.patch, lighting);
  const differs = (at: number) => Math.abs(colours[at] - patch.colours[at]) > GROUND.tolerance;
  const alike = (_: unknown, sample: number) =>
    !(differs(3 * sample) || differs(3 * sample + 1) || differs(3 * sample + 2));
  return count(SAMPLES, alike) / SAMPLES.length;
}
