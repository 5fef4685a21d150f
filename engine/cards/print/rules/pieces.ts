// What the rules' pictures are made of: small copies of the deck's own cards, players and arrows.
// Lengths are in cards: the longer side of the box around one is 1.

import { range } from '../../../shared/numbers.ts';
import { type CardPoint, cardBox } from '../../layout/outline.ts';
import { FRAME } from '../../symbols/artwork.ts';
import { CHEERFUL_COLOURS, INK, mixed, WHITE } from '../colours.ts';
import { type Drawing, filled, type Mark, type Path, placed, stroked } from '../drawing.ts';
import { cardSymbols } from '../faces/front.ts';
import { star } from '../faces/ornaments.ts';
import type { PrintDesign } from '../faces/print-design.ts';
import { disc, moved, outlinePath, polyline } from '../paths.ts';

/** Darker than a cutting line, which it must not pass for. */
const EDGE = { width: 0.014, colour: '#5c5c5c' };
const ARROW = { width: 0.055, colour: mixed(INK, WHITE, 0.2), head: 0.13 };
const HIGHLIGHT = '#ffe27a';
/** From one card of a pile to the next. */
const PILE_STEP = 0.055;

function longerSide({ deck }: PrintDesign): number {
  const { width, height } = cardBox(deck.card);
  return Math.max(width, height);
}

function blank(design: PrintDesign, colour: string, content: (edge: Path) => Drawing): Mark {
  const side = longerSide(design);
  const edge = outlinePath(design.deck.card, Math.max(design.settings.cornerRadius, side / 20));
  return placed(
    {},
    [filled(edge, colour), ...content(edge), stroked(edge, { ...EDGE, width: EDGE.width * side })],
    1 / side,
  );
}

/** With a spot of colour behind each of the `marked` sides. */
export function faceUp(design: PrintDesign, card: number, marked: readonly number[] = []): Mark {
  const { deck } = design;
  const spots = deck.cards[card]
    .filter(({ symbol }) => marked.includes(symbol))
    .map(({ x, y, scale }) => filled(moved(disc(1.3 * scale * FRAME), x, y), HIGHLIGHT));
  return blank(design, WHITE, (path) => [
    { kind: 'clip', path, drawing: [...spots, ...cardSymbols(deck, card)] },
  ]);
}

export function faceDown(design: PrintDesign, colour: string): Mark {
  return blank(design, colour, () => star(0.4 * longerSide(design), WHITE));
}

/** A card on top of some more. */
export function pile(design: PrintDesign, top: Mark, below: number): Drawing {
  const cards = [...range(below).map(() => blank(design, WHITE, () => [])), top];
  return cards.map((card, at) => placed({ y: (below / 2 - at) * PILE_STEP }, [card]));
}

/** A smiling head and shoulders, in the player's own colour. */
export function player(number: number): Drawing {
  const colour = CHEERFUL_COLOURS[number % CHEERFUL_COLOURS.length];
  const shoulders: Path = [['M', -0.24, 0.38], ['C', -0.24, 0, 0.24, 0, 0.24, 0.38], ['Z']];
  const head = moved(disc(0.46), 0, -0.14);
  return [
    filled(shoulders, colour),
    stroked(shoulders, { width: 0.06, colour }),
    stroked(head, { width: 0.05, colour: WHITE }),
    filled(head, colour),
    ...[-0.08, 0.08].map((x) => filled(moved(disc(0.06), x, -0.18), INK)),
    stroked(
      [
        ['M', -0.09, -0.08],
        ['C', -0.05, -0.01, 0.05, -0.01, 0.09, -0.08],
      ],
      { width: 0.03, colour: INK },
    ),
  ];
}

/** It arches upward by `rise`. */
export function arrow([x, y]: CardPoint, [toX, toY]: CardPoint, rise: number): Mark {
  const control = (share: number): CardPoint => [x + (toX - x) * share, y + (toY - y) * share - rise / 0.75];
  const [lastX, lastY] = control(0.7);
  const backward = Math.atan2(lastY - toY, lastX - toX);
  const barb = (turn: number): CardPoint => [
    toX + ARROW.head * Math.cos(backward + turn),
    toY + ARROW.head * Math.sin(backward + turn),
  ];
  return stroked(
    [
      ['M', x, y],
      ['C', ...control(0.3), lastX, lastY, toX, toY],
      ...polyline([barb(0.7), [toX, toY], barb(-0.7)]),
    ],
    ARROW,
  );
}
