/**
 * Every form of a symbol's artwork fills the same square frame, with the ink centred and its longer side
 * spanning it. A placement therefore draws any of them as a square of `FRAME * scale` mm about its x and y.
 */
export const FRAME = 256;

/** Absolute, in frame units from the top left, y down. */
export type PathStep =
  | readonly ['M' | 'L', number, number]
  | readonly ['C', number, number, number, number, number, number]
  | readonly ['Z'];

export interface FilledPath {
  /** As `#rrggbb`. */
  readonly fill: string;
  readonly evenOdd: boolean;
  readonly steps: readonly PathStep[];
}

/** The part of the frame that an opaque image shows in, about the frame's centre and in its units. */
export type Clip =
  | { readonly shape: 'circle' }
  | { readonly shape: 'rectangle'; readonly width: number; readonly height: number };

/** The smallest faithful form of a symbol for a PDF. Images are square and cover the whole frame. */
export type PrintArtwork =
  | { readonly kind: 'paths'; readonly paths: readonly FilledPath[] }
  | { readonly kind: 'png'; readonly bytes: Uint8Array }
  | { readonly kind: 'jpeg'; readonly bytes: Uint8Array; readonly clip?: Clip };
