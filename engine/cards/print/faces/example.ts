import { sharedSymbols } from '../../deck/rule.ts';
import { cardBox } from '../../layout/outline.ts';
import { WHITE } from '../colours.ts';
import type { Dimensions } from '../drawing.ts';
import { filled, placed, stroked } from '../drawing.ts';
import { outlinePath, polyline } from '../paths.ts';
import { type PrintableDeck, playedGroups, showsBothSides, symbolsByCard } from '../printable.ts';
import { type Block, textBlock } from '../text-block.ts';
import { cardFront } from './front.ts';
import { type PrintDesign, sideAt } from './print-design.ts';
import { tagOf } from './tag.ts';

/** As shares of a card's height. */
const SPACE = 0.07;
const ARROW = 0.18;
const MATCH = 0.44;
const EQUALS = 0.16;

/** Darker than a cutting line, which it must not pass for. */
const LINE_COLOUR = '#5c5c5c';

interface Example {
  readonly cards: readonly number[];
  /** For each symbol that they share, the one or two sides that they show of it. */
  readonly matches: readonly (readonly number[])[];
}

/** The first cards that are played together, and if any do, the first that match across sides. */
function exampleOf(deck: PrintableDeck): Example {
  const symbols = symbolsByCard(deck);
  const showsPairs = showsBothSides(deck);
  let first: Example | undefined;
  for (const cards of playedGroups(deck)) {
    const [one, ...others] = cards.map((card) => symbols[card]);
    const matches = sharedSymbols(one, ...others).map((symbol) => [
      ...new Set(cards.map((card) => deck.cards[card][symbols[card].indexOf(symbol)].symbol)),
    ]);
    first ??= { cards, matches };
    if (!showsPairs || matches.every((sides) => sides.length > 1)) return { cards, matches };
  }
  return first ?? { cards: [], matches: [] };
}

/** Some cards in a row, and an arrow from them to their match, as large as fits the `room`. */
export function exampleRow(design: PrintDesign, room: Dimensions): Block {
  const { deck, settings, measure } = design;
  const { cards, matches } = exampleOf(deck);
  const box = cardBox(deck.card);
  const [space, arrow, match, equals] = [SPACE, ARROW, MATCH, EQUALS].map((share) => share * box.height);
  const pitch = box.width + space;
  const answerLeft = cards.length * pitch + arrow + space;
  const width = answerLeft + (matches.some((sides) => sides.length > 1) ? 2 * match + equals : match);
  const scale = Math.min(room.width / width, room.height / box.height);

  const edge = outlinePath(deck.card, settings.cornerRadius);
  const plain = { ...design, settings: { ...settings, sets: 1, bleed: 0, target: 'home' as const } };
  const fronts = cards.map((card, index) =>
    placed({ x: index * pitch + box.width / 2 }, [
      filled(edge, WHITE),
      ...cardFront(plain, card, tagOf(plain, 0, deck.piles?.[card])),
      stroked(edge, { width: box.height / 120, colour: LINE_COLOUR }),
    ]),
  );
  const head = arrow / 3;
  const shaft = [
    ...polyline([
      [0, 0],
      [arrow, 0],
    ]),
    ...polyline([
      [arrow - head, -head],
      [arrow, 0],
      [arrow - head, head],
    ]),
  ];
  const sign = textBlock({ text: '=', width: equals, height: match, size: equals * 0.8 }, measure);
  const answers = matches.map((sides, row) =>
    placed({ x: answerLeft + match / 2, y: (row - (matches.length - 1) / 2) * (match + space) }, [
      ...sides.map((side, index) => sideAt(deck, side, { x: index * (match + equals) }, match)),
      ...(sides.length > 1 ? [placed({ x: (match + equals) / 2 }, sign.drawing)] : []),
    ]),
  );
  const pointer = placed({ x: cards.length * pitch }, [
    stroked(shaft, { width: head / 5, colour: LINE_COLOUR }),
  ]);
  return {
    drawing: [placed({ x: (-width * scale) / 2 }, [...fronts, pointer, ...answers], scale)],
    width: width * scale,
    height: box.height * scale,
  };
}
