// A tag tells a card's set and pile, on its front and its back: by colour, and for a printer with none, by a badge
// and by a line that is dashed in the second pile.

import { cardBox } from '../../layout/outline.ts';
import { contrasting, onWhite, SET_COLOURS, WHITE } from '../colours.ts';
import { type Drawing, filled, placed, stroked } from '../drawing.ts';
import { roundedBox } from '../paths.ts';
import { PILE_LETTERS } from '../printable.ts';
import { textBlock } from '../text-block.ts';
import { innerLine, type PrintDesign, unitOf } from './print-design.ts';

export interface CardTag {
  readonly colour: string;
  /** Such as "3", "B" or "3B". Empty where there is nothing to tell apart. */
  readonly label: string;
  readonly isSecondPile: boolean;
}

/** In mm: from the cut to a front's badge, the badge's height, and from there to the symbols. */
const FRONT = { edge: 1.2, badge: 3.6, gap: 0.2 };
/** The most that a tag takes of a front with no safe margin. */
export const FRONT_TAG_WIDTH = FRONT.edge + FRONT.badge + FRONT.gap;

/** `set` counts from 0. Extra cards belong to no pile. */
export function tagOf({ settings: { sets, back } }: PrintDesign, set: number, pile?: number): CardTag {
  const isSecondPile = pile === 1;
  const ofPile = isSecondPile ? contrasting(back.colour) : back.colour;
  return {
    colour: sets > 1 ? SET_COLOURS[set] : ofPile,
    label: `${sets > 1 ? set + 1 : ''}${pile === undefined ? '' : PILE_LETTERS[pile]}`,
    isSecondPile,
  };
}

function frontSizes({ deck, settings }: PrintDesign): { edge: number; badge: number } {
  const badge = FRONT.badge * Math.min(1, 1.5 * unitOf(deck.card));
  return { edge: Math.max(FRONT.edge, settings.safeMargin), badge };
}

/** The mm along a front's edge that the tag takes. */
export function tagClearance(design: PrintDesign, { label }: CardTag): number {
  const { edge, badge } = frontSizes(design);
  return label === '' ? 0 : edge + badge + FRONT.gap;
}

export function frontTag(design: PrintDesign, tag: CardTag): Drawing {
  if (tag.label === '') return [];
  const { edge, badge } = frontSizes(design);
  const inset = edge + badge / 2;
  const pen = {
    width: badge / 5,
    colour: onWhite(tag.colour),
    dash: tag.isSecondPile ? badge / 2 : undefined,
  };
  const y = cardBox(design.deck.card).height / 2 - inset;
  return [stroked(innerLine(design, inset), pen), placed({ y }, badgeOf(design, tag, badge))];
}

/** The second pile's badge is square, and dark on white. */
export function badgeOf({ measure }: PrintDesign, tag: CardTag, height: number): Drawing {
  const colour = onWhite(tag.colour);
  const [ground, ink] = tag.isSecondPile ? [WHITE, colour] : [colour, WHITE];
  const box = { text: tag.label, width: 4 * height, height, size: 0.72 * height, bold: true, colour: ink };
  const label = textBlock(box, measure);
  const rim = height / 12;
  const width = Math.max(height, label.width + height / 2);
  const shape = roundedBox(width - rim, height - rim, height / (tag.isSecondPile ? 6 : 2));
  return [filled(shape, ground), stroked(shape, { width: rim, colour: ink }), ...label.drawing];
}
