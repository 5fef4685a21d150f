// Says what each tile of a frame shows. A tile near one face's examples, and clear of the others', has that
// face. One near none is treasure if ground shows around the strange part, or if no cover is left that it
// could be. Tiles that are cut off or have no outline lie under a menu, and then nothing is trusted.
import { type Frame, isBlank } from './frame.ts';
import { type Example, examplesOf, type Face, isBroken, type Look } from './look.ts';
import type { Rules } from './marks.ts';
import { type Matching, matchTiles } from './match.ts';
import { unlit } from './patch.ts';
import { count, least } from './statistics.ts';
import { explain, lacksOutline } from './strange-tile.ts';
import { type TileView, viewTiles } from './tile-view.ts';
import type { Tiling } from './tiling.ts';

export type Sight = Face | 'unsure';

export interface Scene {
  readonly tiling: Tiling;
  readonly frame: Frame;
  readonly rules: Rules;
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
export const LEAST_OUTLINE = 5;
/** One hidden tile may be the pointer. */
export const MENU_TILES = 2;
/** The share of the tiles that must be near a look's examples for it to be this picture's. */
const FAMILIAR_SHARE = 0.3;
/** In levels of 255: nearer than this, it may be a cover under the pointer or a highlight. */
const FAR_FROM_COVER = 30;
/** In levels of 255: with no outline, a mark this faint is a menu's text rather than treasure. */
const FAINT = 20;

export function recognise({ tiling, frame, rules, looks }: Scene): Recognition {
  if (isBlank(frame)) return { status: 'blank' };
  const tiles = viewTiles(tiling, frame);
  const fit = bestFit(tiles, looks);
  if (!fit) {
    const outlined = count(tiles, ({ outline }) => outline >= LEAST_OUTLINE);
    return { status: outlined > tiles.length / 2 ? 'unfamiliar' : 'covered' };
  }
  const verdicts = judgeTiles(tiles, fit, rules.covers);
  const seen = (wanted: Sight | 'hidden') => count(verdicts, (verdict) => verdict === wanted);
  if (seen('hidden') >= MENU_TILES || seen('treasure') > rules.treasureTiles) return { status: 'covered' };
  return { status: 'read', sights: verdicts.map((verdict) => (verdict === 'hidden' ? 'unsure' : verdict)) };
}

/** Tries the looks in order, so the latest should come first. */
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

export function judgeTiles(
  tiles: readonly TileView[],
  fit: Fit,
  covers: readonly Face[],
): (Sight | 'hidden')[] {
  const { examples, matches, lighting } = fit;
  const knows = (wanted: Face) => examples.some(({ face }) => face === wanted);
  const coverOutlines = examples.filter(({ face }) => !isBroken(face)).map(({ outline }) => outline);

  return tiles.map(({ patch, outline }, tile) => {
    const { near, clear, example, distance } = matches[tile];
    const bare = lacksOutline(outline, coverOutlines);
    if (near && (isBroken(example.face) || !bare)) return clear ? example.face : 'unsure';
    const reason = explain(unlit(patch, lighting), examples);
    if (reason === 'cut') return 'hidden';
    if (reason === 'ground') return distance > FAINT || !bare ? 'treasure' : 'hidden';
    // Until ground has been seen, anything might be ground.
    if (!knows('empty')) return 'unsure';
    if (bare) return 'hidden';
    return covers.every(knows) && (isBroken(example.face) || distance > FAR_FROM_COVER)
      ? 'treasure'
      : 'unsure';
  });
}
