// A picture for each topic of the rules. Lengths are in cards, about the picture's middle.

import { range } from '../../../shared/numbers.ts';
import { cardBox } from '../../layout/outline.ts';
import { CHEERFUL_COLOURS } from '../colours.ts';
import { type Drawing, type Mark, placed } from '../drawing.ts';
import { star } from '../faces/ornaments.ts';
import { type PrintDesign, type RulesTopic, sideAt } from '../faces/print-design.ts';
import { crossesSides, type Match, matchesOf, playedGroups } from '../printable.ts';
import { type Block, textBlock } from '../text-block.ts';
import { arrow, faceDown, faceUp, pile, player } from './pieces.ts';

/** Among so many groups of cards, some match across sides if any do. */
const GROUPS_TRIED = 60;
const SCENE = { width: 4, height: 1.36 };

const at = (x: number, y: number, ...drawing: Drawing): Mark => placed({ x, y }, drawing);

export function rulesPicture(design: PrintDesign, topic: RulesTopic, colour: string): Block {
  const match = exampleOf(design);
  if (topic === 'match') return matchPicture(design, match);
  const [one, other] = match.cards.map((card) => faceUp(design, card, match.shared.flat()));
  const any = (card: number): Mark => faceUp(design, card % design.deck.cards.length);
  const scenes: Record<typeof topic, () => Drawing> = {
    dig: () => [
      placed({ x: -1.58, y: 0.18 }, pile(design, faceDown(design, colour), 3), 0.8),
      at(-0.6, 0.16, one),
      at(0.47, 0.16, other),
      arrow([0.75, -0.42], [1.55, -0.3], 0.18),
      at(1.7, 0.24, ...player(0)),
    ],
    bury: () => [
      at(-1.72, 0.24, ...player(1)),
      placed({ x: -0.98, y: 0.22 }, pile(design, other, 2), 0.8),
      at(0, 0.16, one),
      placed({ x: 0.98, y: 0.22 }, pile(design, any(5), 3), 0.8),
      at(1.72, 0.24, ...player(2)),
      arrow([-1, -0.34], [-0.2, -0.43], 0.2),
    ],
    castle: () => [
      at(-1.72, 0.24, ...player(3)),
      placed({ x: -0.98, y: 0.25 }, [any(6)], 0.8),
      at(0, 0.05, ...pile(design, one, 4)),
      placed({ x: 0.98, y: 0.22 }, pile(design, other, 1), 0.8),
      at(1.72, 0.24, ...player(4)),
      arrow([0.42, -0.52], [1.08, -0.3], 0.14),
    ],
    rock: () => [
      at(-1.6, 0.24, ...player(2)),
      placed({ x: -0.72, y: 0.14, turn: -8 }, [one]),
      placed({ x: 0.72, y: 0.14, turn: 8 }, [other]),
      at(1.6, 0.24, ...player(0)),
      arrow([-0.42, -0.42], [0.42, -0.42], 0.2),
    ],
    tunnel: () => [
      ...range(4).map((card) =>
        placed({ x: 0.7 * card - 1.6, y: card % 2 === 0 ? 0.3 : -0.24 }, [any(card)], 0.76),
      ),
      placed({ x: 1.6, y: 0.3, turn: 10 }, [any(4)], 0.76),
      arrow([1.62, -0.2], [1, -0.32], 0.16),
    ],
    fair: () => [
      ...range(3).map((number) =>
        placed({ x: 1.1 * (number - 1), y: 0.05 }, player(number), number === 1 ? 1.1 : 1.5),
      ),
      ...[-1.8, -0.5, 0.5, 1.8].map((x, number) => at(x, -0.4, ...star(0.26, CHEERFUL_COLOURS[4 - number]))),
    ],
  };
  return { ...SCENE, drawing: scenes[topic]() };
}

function exampleOf({ deck }: PrintDesign): Match {
  const groups: number[][] = [];
  for (const group of playedGroups(deck)) if (groups.push(group) === GROUPS_TRIED) break;
  const matches = matchesOf(deck, groups);
  return (
    matches.find(crossesSides) ?? matches.find(({ shared: [[side]] }) => deck.sides[side].isOwn) ?? matches[0]
  );
}

/** The cards in a row, and an arrow from them to their match. */
function matchPicture(design: PrintDesign, { cards, shared }: Match): Block {
  const { deck, measure } = design;
  const box = cardBox(deck.card);
  const pitch = box.width / Math.max(box.width, box.height) + 0.06;
  const [size, equals, pointer] = [0.46, 0.16, 0.24];
  const left = cards.length * pitch + pointer + 0.1;
  const width = left + (shared.some((sides) => sides.length > 1) ? 2 * size + equals : size);
  const sign = textBlock({ text: '=', width: 20, height: 20, size: 10, bold: true }, measure);
  const answers = shared.map((sides, row) =>
    at(
      left + size / 2,
      (row - (shared.length - 1) / 2) * (size + 0.06),
      ...sides.map((side, index) => sideAt(deck, side, { x: index * (size + equals) }, size)),
      ...(sides.length > 1 ? [placed({ x: (size + equals) / 2 }, sign.drawing, equals / 10)] : []),
    ),
  );
  const drawing = [
    ...cards.map((card, index) => at((index + 0.5) * pitch, 0, faceUp(design, card, shared.flat()))),
    placed({ x: cards.length * pitch + 0.03 }, [arrow([0, 0], [pointer / 0.6, 0], 0)], 0.6),
    ...answers,
  ];
  return { drawing: [at(-width / 2, 0, ...drawing)], width, height: 1 };
}
