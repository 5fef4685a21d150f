import { range } from '../../../shared/numbers.ts';
import { grownCard } from '../../layout/outline.ts';
import { graphemesOf } from '../../symbols/words.ts';
import { CHEERFUL_COLOURS, CREAM, INK, mixed, onWhite, WHITE } from '../colours.ts';
import { type Drawing, filled, placed } from '../drawing.ts';
import { type PrintableDeck, type PrintedSide, usedSymbols } from '../printable.ts';
import { stacked, textBlock } from '../text-block.ts';
import { pointsAround, SCALLOP_DEPTH, scalloped, star } from './ornaments.ts';
import { boxWithin, ground, innerCard, type PrintDesign, sideAt, unitOf } from './print-design.ts';
import { type CardTag, frontTag, tagClearance } from './tag.ts';

/** In the units of `unitOf`. */
const RIM = { width: 3.2, scallop: 6.5 };
const WREATH = { symbol: 12, photo: 14.5, space: 3.2, tilt: 10, clearance: 1.5 };

/** A title up to this long shrinks to stay on one line. */
const ONE_LINE_EMS = 5.5;
/** A longer word would be too small to read in the wreath. */
const MOST_LETTERS = 3;
const FEWEST_OWN = 3;

/** The title in a wreath of the deck's symbols, inside a coloured rim. */
export function titleCard(design: PrintDesign, tag: CardTag): Drawing {
  const { deck, texts, measure } = design;
  const rim = innerCard(design, Math.max(RIM.width * unitOf(deck.card), tagClearance(design, tag)));
  // All else is in proportion to what the rim leaves, since a safe margin can take most of a small card.
  const unit = unitOf(rim);
  const hasPhotos = ornamentalSides(deck).some((side) => deck.sides[side].isOwn);
  const size = (hasPhotos ? WREATH.photo : WREATH.symbol) * unit;
  const reach = size / 2 + WREATH.clearance * unit;
  const panel = grownCard(rim, -SCALLOP_DEPTH * RIM.scallop * unit);
  const track = grownCard(panel, -reach);
  const points = pointsAround(track, size + WREATH.space * unit);
  const ornaments = emblems(deck, points.length, size);
  const wreath = points.map(([x, y], at) =>
    placed({ x, y, turn: at % 2 === 0 ? WREATH.tilt : -WREATH.tilt }, ornaments[at]),
  );

  const { width, height } = boxWithin(grownCard(track, -reach), deck.card.shape === 'rectangle' ? 0.9 : 0.5);
  const title = {
    text: texts.title,
    width,
    height: 0.9 * height,
    size: Math.min(11 * unit, width / Math.min(measure(texts.title, true), ONE_LINE_EMS)),
    bold: true,
  };
  const subtitle = { text: texts.subtitle, width: 0.8 * width, height: 0.3 * height, size: 3.7 * unit };
  const words = stacked([
    [textBlock({ ...title, colour: onWhite(tag.colour) }, measure), 0],
    [textBlock({ ...subtitle, colour: mixed(INK, WHITE, 0.25) }, measure), 0.4 * unit],
  ]);
  return [
    ground(design, tag.colour),
    filled(scalloped(panel, RIM.scallop * unit), CREAM),
    ...wreath,
    ...words.drawing,
    ...frontTag(design, tag),
  ];
}

/** The user's own pictures if there are some, people first, or else any pictures, or words if all are short. */
function ornamentalSides(deck: PrintableDeck): number[] {
  const symbols = usedSymbols(deck);
  const those = (test: (side: PrintedSide) => boolean): number[] =>
    symbols.flatMap((sides) => sides.find((side) => test(deck.sides[side])) ?? []);
  const own = [...new Set([...those(({ isPerson = false }) => isPerson), ...those(({ isOwn }) => isOwn)])];
  if (own.length >= FEWEST_OWN) return own;
  const small = those(({ word }) => !word || graphemesOf(word.text).length <= MOST_LETTERS);
  return small.length === symbols.length ? small : those(({ word }) => !word);
}

/** So many ornaments: some of the deck's symbols, and stars between them where they do not suffice. */
export function emblems(deck: PrintableDeck, count: number, size: number): Drawing[] {
  const sides = ornamentalSides(deck).slice(0, count);
  const shown = new Map(sides.map((side, at) => [Math.floor((at * count) / sides.length), side]));
  return range(count).map((at) => {
    const side = shown.get(at);
    return side === undefined
      ? star(0.5 * size, CHEERFUL_COLOURS[at % CHEERFUL_COLOURS.length])
      : [sideAt(deck, side, {}, size)];
  });
}
