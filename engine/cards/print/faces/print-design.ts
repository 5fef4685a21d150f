// What all the faces of a deck share. Each face is drawn about its card's centre.

import { type CardShape, cardBox, grownCard } from '../../layout/outline.ts';
import { borderPens } from '../../pictures/border.ts';
import { FRAME } from '../../symbols/artwork.ts';
import type { Dimensions, Slot } from '../drawing.ts';
import { type Drawing, filled, type Mark, type Path, placed, stroked } from '../drawing.ts';
import { insetForCorners, narrowestSide, outlinePath, roundedBox } from '../paths.ts';
import type { PrintableDeck } from '../printable.ts';
import type { PrintSettings } from '../settings.ts';
import type { MeasureType } from '../text-block.ts';

/** What a match is, five games, and playing fair. */
export const RULES_TOPICS = ['match', 'dig', 'bury', 'castle', 'rock', 'tunnel', 'fair'] as const;
export type RulesTopic = (typeof RULES_TOPICS)[number];

export interface RulesText {
  readonly topic: RulesTopic;
  readonly heading: string;
  readonly steps: readonly string[];
}

/** Everything that is printed in words, in the user's language. */
export interface PrintTexts {
  readonly title: string;
  readonly subtitle: string;
  readonly scaleBar: string;
  /** In the order of the topics. */
  readonly rules: readonly RulesText[];
  readonly wordListTitle: string;
  readonly worksheet: { readonly pupil: string; readonly task: string; readonly keyTitle: string };
}

export interface PrintDesign {
  readonly deck: PrintableDeck;
  /** As `appliedSettings` gives them. */
  readonly settings: PrintSettings;
  readonly texts: PrintTexts;
  readonly measure: MeasureType;
}

/** The cutting line: thin and grey, so that what the scissors miss hardly shows. */
export const OUTLINE = { width: 0.2, colour: '#8c8c8c' };

/** In mm: the card for which sizes on the extra cards are given. Other cards scale them. */
const USUAL_CARD = 85;

/** How many mm of this card stand for one of the usual card. */
export function unitOf(card: CardShape): number {
  const { width, height } = cardBox(card);
  return Math.min(Math.sqrt(width * height), 1.25 * narrowestSide(card)) / USUAL_CARD;
}

/** The part of the card that is `clearance` inside its edge, its rounded corners and its safe margin. */
export function innerCard({ deck: { card }, settings }: PrintDesign, clearance: number): CardShape {
  const inset = insetForCorners(card, settings.cornerRadius, Math.max(clearance, settings.safeMargin));
  return grownCard(card, -Math.min(inset, 0.4 * narrowestSide(card)));
}

/** A line `inset` mm inside the card's edge, which is never quite sharp at the corners. */
export function innerLine({ deck, settings }: PrintDesign, inset: number): Path {
  return outlinePath(deck.card, Math.max(settings.cornerRadius, inset + 2 * unitOf(deck.card)), -inset);
}

/** All that may be printed on: the card and its bleed. A print service wants the box around them filled. */
export function groundPath(card: CardShape, settings: PrintSettings): Path {
  if (settings.target !== 'service') return outlinePath(card, settings.cornerRadius, settings.bleed);
  const { width, height } = bleedBox(card, settings);
  return roundedBox(width, height);
}

export function ground({ deck, settings }: PrintDesign, colour: string): Mark {
  return filled(groundPath(deck.card, settings), colour);
}

/** Leaves out what would reach past the card and its bleed, onto the next card. */
export function withinGround({ deck, settings }: PrintDesign, drawing: Drawing): Mark {
  return { kind: 'clip', path: groundPath(deck.card, settings), drawing };
}

export function bleedBox(card: CardShape, { bleed, target }: PrintSettings): Dimensions {
  if (target !== 'service') return cardBox(grownCard(card, bleed));
  const { width, height } = cardBox(card);
  return { width: width + 2 * bleed, height: height + 2 * bleed };
}

/** The widest upright box inside a card that is this `share` of its height high. */
export function boxWithin(card: CardShape, share: number): Dimensions {
  const height = share * cardBox(card).height;
  return { width: chordOf(card, height / 2), height };
}

/** The card's width at `y` from its centre. */
export function chordOf(card: CardShape, y: number): number {
  const { width, height } = cardBox(card);
  const share = Math.min(1, (2 * Math.abs(y)) / height);
  return width * { circle: Math.sqrt(1 - share ** 2), hexagon: 1 - share / 2, rectangle: 1 }[card.shape];
}

/** A side whose frame is `size` mm wide. */
export function sideAt(
  deck: PrintableDeck,
  side: number,
  at: Partial<Slot>,
  size: number,
  colour?: string,
  borderShare?: number,
): Mark {
  const { sticker } = deck.sides[side];
  const art: Drawing = [
    ...(sticker ? borderPens(sticker.size, borderShare).map((pen) => stroked(sticker.outline, pen)) : []),
    { kind: 'art', art: { kind: 'side', side }, colour: colour ?? deck.sides[side].word?.colour },
  ];
  return placed(at, art, size / FRAME);
}
