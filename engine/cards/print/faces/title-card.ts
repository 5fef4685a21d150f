import { range } from '../../../shared/numbers.ts';
import { type CardPoint, type CardShape, cardBox, cardCorners, grownCard } from '../../layout/outline.ts';
import { INK, mixed, onWhite, pale, WHITE } from '../colours.ts';
import type { Drawing } from '../drawing.ts';
import { showsBothSides, usedSymbols } from '../printable.ts';
import { stacked, textBlock } from '../text-block.ts';
import { boxWithin, ground, innerCard, type PrintDesign, sideAt, unitOf } from './print-design.ts';
import { type CardTag, frontTag, tagClearance } from './tag.ts';

/** In mm of the usual card, but for `reach`: how far a frame's corner is from its middle, as a share of its side. */
const WREATH = { symbol: 10.5, pitch: 13.5, tilt: 10, reach: Math.SQRT1_2 };

/** A title up to this long shrinks to stay on one line. */
const ONE_LINE_EMS = 6.5;

/** The title and the deck's size, in a wreath of its symbols. */
export function titleCard(design: PrintDesign, tag: CardTag): Drawing {
  const { deck, texts, measure } = design;
  const unit = unitOf(deck.card);
  const size = WREATH.symbol * unit;
  const track = grownCard(
    innerCard(design, Math.max(3 * unit, tagClearance(design, tag))),
    -WREATH.reach * size,
  );
  const symbols = usedSymbols(deck);
  const hasPairs = showsBothSides(deck);
  const wreath = pointsAround(track, WREATH.pitch * unit).map(([x, y], index, { length }) => {
    // The last one lies beside the first, and must not repeat it.
    const skip = index === length - 1 && index % symbols.length === 0 ? 2 : 0;
    const sides = symbols[(index + skip) % symbols.length];
    const turn = index % 2 === 0 ? WREATH.tilt : -WREATH.tilt;
    return sideAt(deck, sides[hasPairs ? index % sides.length : 0], { x, y, turn }, size);
  });

  const { width, height } = boxWithin(
    grownCard(track, -WREATH.reach * size),
    deck.card.shape === 'rectangle' ? 0.9 : 0.55,
  );
  const title = {
    text: texts.title,
    width,
    height: 0.8 * height,
    size: Math.min(9.5 * unit, width / Math.min(measure(texts.title, true), ONE_LINE_EMS)),
    bold: true,
  };
  const subtitle = { text: texts.subtitle, width: 0.85 * width, height: 0.3 * height, size: 3 * unit };
  const words = stacked([
    [textBlock({ ...title, colour: onWhite(tag.colour) }, measure), 0],
    [textBlock({ ...subtitle, colour: mixed(INK, WHITE, 0.25) }, measure), 0.8 * unit],
  ]);
  return [ground(design, pale(tag.colour, 0.9)), ...wreath, ...words.drawing, ...frontTag(design, tag)];
}

/** Points along the edge, about `pitch` apart, with one at each corner. */
function pointsAround(card: CardShape, pitch: number): CardPoint[] {
  if (card.shape === 'circle') {
    const radius = cardBox(card).width / 2;
    const count = Math.max(1, Math.round((2 * Math.PI * radius) / pitch));
    return range(count)
      .map((index) => (2 * Math.PI * index) / count)
      .map((angle) => [radius * Math.sin(angle), -radius * Math.cos(angle)]);
  }
  return cardCorners(card).flatMap(([x, y], index, corners) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    const count = Math.max(1, Math.floor(Math.hypot(toX - x, toY - y) / pitch + 0.2));
    return range(count).map(
      (step): CardPoint => [x + ((toX - x) * step) / count, y + ((toY - y) * step) / count],
    );
  });
}
