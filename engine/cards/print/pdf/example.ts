import { RULES, sharedSymbols } from '../../deck/rule.ts';
import { cardBox } from '../../layout/outline.ts';
import { FRAME } from '../../symbols/artwork.ts';
import { OUTLINE, type PrintableDeck } from '../printable.ts';
import { type Drawing, outlinePath, placed, polyline, stroked } from './drawing.ts';
import { cardFace, type Label } from './faces.ts';

/** In mm: the most that a card and a match take, and the space around them. */
const SIDES = { card: 55, match: 24, space: 4 };
const ARROW_LENGTH = 10;
const ARROW = stroked(
  [
    ...polyline([
      [0, 0],
      [ARROW_LENGTH, 0],
    ]),
    ...polyline([
      [ARROW_LENGTH - 3, -3],
      [ARROW_LENGTH, 0],
      [ARROW_LENGTH - 3, 3],
    ]),
  ],
  { width: 0.6, colour: OUTLINE.colour },
);

/** The deck's first cards in a row of at most `width` mm, and an arrow from them to their match. */
export function exampleRow(deck: PrintableDeck, artwork: readonly Drawing[], width: number): Label {
  const cards = deck.cards.slice(0, RULES[deck.kind].cards);
  const [first, ...others] = cards.map((card) => card.map(({ symbol }) => symbol));
  const shared = sharedSymbols(first, ...others);

  const box = cardBox(deck.card);
  const answerWidth = ARROW_LENGTH + SIDES.space + SIDES.match;
  const room = (width - answerWidth) / cards.length - SIDES.space;
  const scale = Math.min(room / box.width, SIDES.card / box.height);
  const pitch = box.width * scale + SIDES.space;
  const left = -(cards.length * pitch + answerWidth) / 2;
  const arrowX = left + cards.length * pitch;
  const matchPitch = SIDES.match + SIDES.space;

  const outline = stroked(outlinePath(deck.card), { ...OUTLINE, width: OUTLINE.width / scale });
  const faces = cards.flatMap((card, index) => {
    const x = left + index * pitch + (box.width * scale) / 2;
    return placed({ x, y: 0, turn: 0 }, [...cardFace(card, artwork), ...outline], scale);
  });
  const matches = shared.flatMap((symbol, index) => {
    const y = (index - (shared.length - 1) / 2) * matchPitch;
    return placed({ x: -left - SIDES.match / 2, y, turn: 0 }, artwork[symbol], SIDES.match / FRAME);
  });
  return {
    drawing: [...faces, ...placed({ x: arrowX, y: 0, turn: 0 }, ARROW), ...matches],
    height: Math.max(box.height * scale, shared.length * matchPitch),
  };
}
