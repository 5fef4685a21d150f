// Says what each tile of a frame shows. A tile near one face's examples, and clear of the others', has that
// face. One near none is treasure if ground shows around the strange part, or if no cover is left that it
// could be. Tiles that are cut off, dimmed or without outline lie under a menu, and then nothing is trusted.
import { type Frame, isBlank } from './frame.ts';
import type { VisibleRules } from './marks.ts';
import { isDimmed, type Matching, matchTiles } from './match.ts';
import { isBare, isEven, isFainter, lacks, type Outline } from './outline.ts';
import { unlit } from './patch.ts';
import { count, least } from './statistics.ts';
import { explain } from './strange-tile.ts';
import { type Example, examplesOf, isBroken, type Look, type TileLabel } from './tile-art.ts';
import { type TileView, viewTiles } from './tile-view.ts';
import type { Tiling } from './tiling.ts';

export type Sight = TileLabel | 'unsure';

/** `rimless` has the colour of ground but not its edge, as a menu may. */
type Verdict = Sight | 'hidden' | 'rimless';

export interface Scene {
  readonly tiling: Tiling;
  readonly frame: Frame;
  readonly rules: VisibleRules;
  readonly looks: readonly Look[];
}

export type Recognition =
  | { readonly status: 'read'; readonly sights: readonly Sight[] }
  | { readonly status: 'blank' | 'covered' | 'unfamiliar' };

/** The look that suits a frame best, and how the frame's tiles match it. */
export interface ArtMatch extends Matching {
  readonly id: number;
  readonly examples: readonly Example[];
}

/** One hidden tile may be the pointer. */
export const MENU_TILES = 2;
/** The share of the tiles that must be near a look's examples for it to be this picture's. */
const FAMILIAR_SHARE = 0.3;
/** In art that is not known, the share of the tiles that must be outlined for it to be a board at all. */
const BOARD_SHARE = 0.5;
/** In levels of 255: nearer than this, it may be a cover under the pointer or a highlight. */
const FAR_FROM_COVER = 30;
/** In levels of 255: with no outline, a mark this faint is a menu's text rather than treasure. */
const FAINT = 20;

export function recognise({ tiling, frame, rules, looks }: Scene): Recognition {
  if (isBlank(frame)) return { status: 'blank' };
  const tiles = viewTiles(tiling, frame);
  const fit = bestFit(tiles, looks);
  if (!fit) {
    const outlines = tiles.map(({ outline }) => outline);
    const covers = count(outlines, (outline) => isEven(outline) && !isBare(outline, outlines));
    return { status: covers >= BOARD_SHARE * tiles.length ? 'unfamiliar' : 'covered' };
  }
  const verdicts = judgeTiles(tiles, fit, rules.covers);
  const treasures = count(verdicts, (verdict) => verdict === 'treasure');
  const isAllGround = verdicts.every((verdict) => verdict === 'empty' || verdict === 'rimless');
  if (showsMenu(verdicts) || isAllGround || treasures > rules.treasureTiles) return { status: 'covered' };
  return { status: 'read', sights: verdicts.map(sightOf) };
}

function sightOf(verdict: Verdict): Sight {
  if (verdict === 'rimless') return 'empty';
  return verdict === 'hidden' ? 'unsure' : verdict;
}

export function showsMenu(verdicts: readonly Verdict[]): boolean {
  const seen = (wanted: Verdict): number => count(verdicts, (verdict) => verdict === wanted);
  // Compression wipes out a faint rim too, so that counts only beside a hidden tile.
  return seen('hidden') > 0 && seen('hidden') + seen('rimless') >= MENU_TILES;
}

/** Tries the looks in order, so the latest should come first. */
export function bestFit(tiles: readonly TileView[], looks: readonly Look[]): ArtMatch | undefined {
  const familiar = ({ matches }: Matching): number => count(matches, ({ near }) => near);
  const fits: ArtMatch[] = [];
  for (const look of looks) {
    const examples = examplesOf(look);
    const fit = { id: look.id, examples, ...matchTiles(tiles, examples) };
    if (familiar(fit) > tiles.length / 2 && !isDimmed(fit.lighting)) return fit;
    if (familiar(fit) >= FAMILIAR_SHARE * tiles.length) fits.push(fit);
  }
  return least(fits, (fit) => -familiar(fit));
}

export function judgeTiles(
  tiles: readonly TileView[],
  fit: ArtMatch,
  covers: readonly TileLabel[],
): Verdict[] {
  const { examples, matches, lighting } = fit;
  if (isDimmed(lighting)) return tiles.map(() => 'hidden');
  const knows = (wanted: TileLabel): boolean => examples.some(({ face }) => face === wanted);
  const outlinesOf = (wanted: (face: TileLabel) => boolean): Outline[] =>
    examples.filter(({ face }) => wanted(face)).map(({ outline }) => outline);
  const coverOutlines = outlinesOf((face) => !isBroken(face));
  const groundOutlines = outlinesOf((face) => face === 'empty');

  return tiles.map(({ patch, outline }, tile) => {
    const { near, clear, example, distance } = matches[tile];
    const { face } = example;
    const isLikeCover = !isBroken(face) && (near || distance <= FAR_FROM_COVER);
    // Until ground has been seen, anything strange might be ground.
    const mayBeGround = !near && !knows('empty');
    if (isLikeCover && !mayBeGround && lacks('weakest', outline, coverOutlines)) return 'hidden';
    if (near && !clear) return 'unsure';
    if (near) return face === 'empty' && isFainter(outline, groundOutlines) ? 'rimless' : face;

    // A treasure's picture may hide its own outline.
    const isOpen = lacks('usual', outline, coverOutlines);
    const reason = explain(unlit(patch, lighting), examples);
    if (reason === 'cut') return 'hidden';
    if (reason === 'ground')
      return isOpen && face !== 'treasure' && distance <= FAINT ? 'hidden' : 'treasure';
    if (mayBeGround) return 'unsure';
    if (isOpen) return face === 'treasure' ? 'unsure' : 'hidden';
    return covers.every(knows) && !isLikeCover ? 'treasure' : 'unsure';
  });
}
