// What is printed, apart from how it is written. The PDF, the PNG files, the SVG sheets and the tab's preview all
// show these same drawings. Lengths are in mm, y points down, and turns are in degrees clockwise.

import type { FilledPath, PathStep } from '../symbols/artwork.ts';
import type { Side } from '../symbols/symbol.ts';
import { graphemesOf, isEmoji } from '../symbols/words.ts';

export interface Dimensions {
  readonly width: number;
  readonly height: number;
}

/** A card's centre in mm from the top left, and how far the card is turned, in degrees clockwise. */
export interface Slot {
  readonly x: number;
  readonly y: number;
  readonly turn: number;
}

export type Path = readonly PathStep[];

/**
 * What takes a browser to draw. Each lies about the origin: a side in a square of `FRAME` units, the back's
 * picture with a longer side of `FRAME`, and a line of text at `EM` units to the em.
 */
export type Art =
  | { readonly kind: 'side'; readonly side: number }
  | { readonly kind: 'backPicture' }
  | { readonly kind: 'text'; readonly text: string; readonly bold: boolean; readonly colour?: string };

export const EM = 40;

/** Its line has round ends and corners. */
export interface Pen {
  readonly width: number;
  readonly colour: string;
  /** The length of each dash and each gap. */
  readonly dash?: number;
}

export type Mark =
  | { readonly kind: 'fill'; readonly path: Path; readonly colour: string }
  | { readonly kind: 'stroke'; readonly path: Path; readonly pen: Pen }
  | { readonly kind: 'art'; readonly art: Art; readonly colour?: string }
  | { readonly kind: 'clip'; readonly path: Path; readonly drawing: Drawing }
  | { readonly kind: 'place'; readonly at: Slot; readonly scale: number; readonly drawing: Drawing };

export type Drawing = readonly Mark[];

/** Art as a file holds it, in a box about the origin. A path with no fill takes the colour of its mark. */
export type Artwork = Dimensions &
  (
    | {
        readonly kind: 'paths';
        /** From the box's top left. */
        readonly paths: readonly (Omit<FilledPath, 'fill'> & { readonly fill?: string })[];
      }
    | {
        readonly kind: 'png' | 'jpeg';
        readonly bytes: Uint8Array;
        /** From the box's top left, by the even-odd rule. */
        readonly clip?: Path;
      }
  );

/** Art, and the most mm that one of its units takes anywhere. */
export interface ArtUse {
  readonly art: Art;
  readonly scale: number;
}

export type GetArtwork = (use: ArtUse) => Promise<Artwork>;

export function filled(path: Path, colour: string): Mark {
  return { kind: 'fill', path, colour };
}

export function stroked(path: Path, pen: Pen): Mark {
  return { kind: 'stroke', path, pen };
}

export function placed({ x = 0, y = 0, turn = 0 }: Partial<Slot>, drawing: Drawing, scale = 1): Mark {
  return { kind: 'place', at: { x, y, turn }, scale, drawing };
}

/** Whether a text has emoji. Such a text cannot be one outline in any colour, so its art names the colour. */
export function hasOwnColours(text: string): boolean {
  return graphemesOf(text).some(isEmoji);
}

/** Whether a symbol is all in one colour, for which another can stand. */
export function isOneColour(side: Side): boolean {
  return side.kind === 'word' && !hasOwnColours(side.text);
}

export function artKey(art: Art): string {
  return Object.values(art).join(':');
}

/** All the art in a drawing by its key, so that each piece can be made once, for its largest use. */
export function artUses(drawing: Drawing): Map<string, ArtUse> {
  const uses = new Map<string, ArtUse>();
  const visit = (marks: Drawing, scale: number): void => {
    for (const mark of marks) {
      if (mark.kind === 'place') visit(mark.drawing, scale * mark.scale);
      if (mark.kind === 'clip') visit(mark.drawing, scale);
      if (mark.kind !== 'art') continue;
      const key = artKey(mark.art);
      if (scale > (uses.get(key)?.scale ?? 0)) uses.set(key, { art: mark.art, scale });
    }
  };
  visit(drawing, 1);
  return uses;
}
