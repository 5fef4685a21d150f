// A worksheet needs no cutting: each question shows cards side by side, with a line to write their match on.

import { range } from '../../../shared/numbers.ts';
import { createRandom, shuffled } from '../../../shared/random.ts';
import { RULES } from '../../deck/rule.ts';
import { cardBox } from '../../layout/outline.ts';
import { onWhite } from '../colours.ts';
import { type Dimensions, type Drawing, type Mark, placed, stroked } from '../drawing.ts';
import { cardSymbols } from '../faces/front.ts';
import type { PrintDesign } from '../faces/print-design.ts';
import { outlinePath, polyline } from '../paths.ts';
import { crossesSides, type Match, matchesOf, type PrintableDeck, playedGroups } from '../printable.ts';
import { leftAt, numberDisc, textBlock } from '../text-block.ts';
import { symbolList } from './symbol-list.ts';

/** The two sides of one sheet. */
const PAGES = 2;
/** In mm. A question's line lies below its cards in two columns, and beside them in one. */
const PAGE = { margin: 12, header: 22, number: 7, space: 1.5, gutter: 12, between: 5, below: 14, beside: 46 };
/** The fullest first. */
const GRIDS = [
  { columns: 2, rows: 4 },
  { columns: 1, rows: 4 },
  { columns: 1, rows: 3 },
  { columns: 1, rows: 2 },
];
/** How far cards may shrink. The smallest words have 9 points on a card, and so keep 7. */
const LEAST_SCALE = { words: 0.78, pictures: 0.45 };
const GROUPS_TRIED = 1000;
const PEN = { width: 0.3, colour: '#5c5c5c' };

/** The pages of questions and then the answer key, each from its top left. */
export function worksheet(design: PrintDesign, paper: Dimensions): Drawing[] {
  const { deck, texts } = design;
  const top = PAGE.margin + PAGE.header;
  const area = { width: paper.width - 2 * PAGE.margin, height: paper.height - top - PAGE.margin };
  const { columns, rows, cell, scale } = chooseGrid(deck, area);
  const perPage = columns * rows;
  const questions = chooseQuestions(deck, PAGES * perPage);
  const pages = range(Math.ceil(questions.length / perPage)).map((page) => [
    ...header(design, area.width, page === 0),
    ...questions.slice(page * perPage, (page + 1) * perPage).map(({ cards }, at) =>
      placed(
        {
          x: PAGE.margin + (at % columns) * (cell.width + PAGE.gutter),
          y: top + Math.floor(at / columns) * cell.height,
        },
        question(design, cards, page * perPage + at + 1, { cell, scale, isLineBelow: columns > 1 }),
      ),
    ),
  ]);
  const answers = questions.flatMap(({ shared }, at) =>
    shared.map(([side]) => ({ number: at + 1, sides: deck.symbols[deck.sides[side].symbol] })),
  );
  return [...pages, symbolList(design, paper, texts.worksheet.keyTitle, answers)];
}

/** The fullest grid in which the cards stay readable, or else the one in which they are largest. */
function chooseGrid(
  deck: PrintableDeck,
  area: Dimensions,
): (typeof GRIDS)[number] & { cell: Dimensions; scale: number } {
  const box = cardBox(deck.card);
  const count = RULES[deck.kind].cards;
  const grids = GRIDS.map(({ columns, rows }) => {
    const cell = { width: (area.width - (columns - 1) * PAGE.gutter) / columns, height: area.height / rows };
    const width = cell.width - (count - 1) * PAGE.space - (columns > 1 ? 0 : PAGE.beside);
    const height = cell.height - PAGE.space - (columns > 1 ? PAGE.below : PAGE.between);
    return { columns, rows, cell, scale: Math.min(1, width / count / box.width, height / box.height) };
  });
  const hasWords = deck.sides.some(({ word }) => word);
  const least = Math.min(
    LEAST_SCALE[hasWords ? 'words' : 'pictures'],
    Math.max(...grids.map(({ scale }) => scale)),
  );
  return grids.find(({ scale }) => scale >= least) ?? grids[0];
}

/** No two have the same answer, and each has the cards that were shown least. The same deck gives the same ones. */
function chooseQuestions(deck: PrintableDeck, most: number): Match[] {
  const symbolsOf = ({ shared }: Match): number[] => shared.map(([side]) => deck.sides[side].symbol);
  const shown = deck.cards.map(() => 0);
  const cost = (match: Match): number =>
    match.cards.reduce((sum, card) => sum + shown[card], crossesSides(match) ? 0 : most);
  const questions: Match[] = [];
  let open = matchesOf(deck, shuffled([...playedGroups(deck)], createRandom(0)).slice(0, GROUPS_TRIED));
  while (open.length > 0 && questions.length < most) {
    const next = open.reduce((best, match) => (cost(match) < cost(best) ? match : best));
    questions.push(next);
    for (const card of next.cards) shown[card]++;
    open = open.filter((match) => !symbolsOf(match).some((symbol) => symbolsOf(next).includes(symbol)));
  }
  return questions;
}

function header({ texts, settings, measure }: PrintDesign, width: number, asksName: boolean): Drawing {
  const { margin } = PAGE;
  const colour = onWhite(settings.back.colour);
  const title = textBlock(
    { text: texts.title, width: 0.52 * width, height: 11, size: 8, bold: true, colour },
    measure,
  );
  const pupil = textBlock({ text: texts.worksheet.pupil, width: 0.15 * width, height: 6, size: 4 }, measure);
  const task = textBlock({ text: texts.worksheet.task, width, height: 6, size: 4 }, measure);
  const left = margin + 0.56 * width;
  return [
    leftAt(margin, margin + 5, title),
    leftAt(margin, margin + 15, task),
    ...(asksName
      ? [leftAt(left, margin + 6, pupil), line(left + pupil.width + 2, margin + width, margin + 8)]
      : []),
  ];
}

/** From its cell's top left. */
function question(
  design: PrintDesign,
  cards: readonly number[],
  number: number,
  { cell, scale, isLineBelow }: { cell: Dimensions; scale: number; isLineBelow: boolean },
): Drawing {
  const { deck, settings } = design;
  const box = cardBox(deck.card);
  const [pitch, height] = [scale * box.width + PAGE.space, scale * box.height];
  const path = outlinePath(deck.card, settings.cornerRadius);
  const shown = cards.map((card, at) =>
    placed(
      { x: (at + 0.5) * pitch - PAGE.space / 2, y: PAGE.space + height / 2 },
      [
        { kind: 'clip', path, drawing: cardSymbols(deck, card) },
        stroked(path, { ...PEN, width: PEN.width / scale }),
      ],
      scale,
    ),
  );
  const right = cards.length * pitch - PAGE.space;
  const [from, to, y] = isLineBelow
    ? [0, right, height + PAGE.below - PAGE.space]
    : [right + 2 * PAGE.space, cell.width, 0.62 * height];
  return [
    ...shown,
    placed(
      { x: from + PAGE.number / 2, y: y - PAGE.number / 2 },
      numberDisc(number, PAGE.number, onWhite(settings.back.colour), design.measure),
    ),
    line(from + PAGE.number + 1, to, y),
  ];
}

function line(from: number, to: number, y: number): Mark {
  return stroked(
    polyline([
      [from, y],
      [to, y],
    ]),
    PEN,
  );
}
