// Index cards show the deck's symbols with their names or second sides, in rows that follow the card's outline.
// The symbols are shared out evenly among the fewest cards, and each card then takes the largest cells that hold its share.

import { range } from '../../../shared/numbers.ts';
import { type CardShape, cardBox, grownCard } from '../../layout/outline.ts';
import type { Dimensions } from '../drawing.ts';
import { type Drawing, placed } from '../drawing.ts';
import { usedSymbols } from '../printable.ts';
import { stacked, textBlock } from '../text-block.ts';
import { chordOf, innerCard, type PrintDesign, sideAt } from './print-design.ts';
import { type CardTag, frontTag, tagClearance } from './tag.ts';

/** Its centre is in mm from the card's. */
export interface IndexCell extends Dimensions {
  readonly x: number;
  readonly y: number;
}

/** In mm: room for a recognisable picture above small type. */
const LEAST_CELL = 14.5;
const CARD_MARGIN = 3;
/** The shares of the card's height that the rows are tried in. */
const SPANS = range(26).map((step) => 1 - step / 50);
/** As shares of an entry's height, which may be up to `tallness` times its width. */
const CELL = { picture: 0.73, nameHeight: 0.26, type: 0.145, tallness: 1.25 };
/** Rows that mirror each other are worth somewhat smaller entries. */
const LOPSIDED = 0.88;
const LARGEST_TYPE = 4.5;

export function countIndexCards(card: CardShape, symbols: number): number {
  const room = grownCard(card, -CARD_MARGIN);
  const capacities = range(Math.floor(cardBox(room).height / LEAST_CELL)).map((last) =>
    rowsOf(room, last + 1, LEAST_CELL).reduce((sum, { width }) => sum + Math.floor(width / LEAST_CELL), 0),
  );
  return Math.ceil(symbols / Math.max(1, ...capacities));
}

function rowsOf(room: CardShape, count: number, height: number): { y: number; width: number }[] {
  return range(count).map((row) => {
    const y = (row - (count - 1) / 2) * height;
    return { y, width: chordOf(room, Math.abs(y) + height / 2) };
  });
}

/** `count` cells in reading order, all inside the `room`, for entries as large as can be. */
export function indexCells(room: CardShape, count: number): IndexCell[] {
  const { width: across, height: down } = cardBox(room);
  // Twice the rows of a square grid are more than can be best.
  const mostRows = Math.min(count, Math.ceil(2 * Math.sqrt((count * down) / across)));
  const grids = range(mostRows).flatMap((last) =>
    SPANS.map((span) => {
      const height = (span * down) / (last + 1);
      const rows = rowsOf(room, last + 1, height).map((row) => ({ ...row, cells: 1 }));
      for (let left = count - rows.length; left > 0; left--) {
        rows.reduce((best, row) =>
          row.width / (row.cells + 1) > best.width / (best.cells + 1) + 1e-9 ? row : best,
        ).cells++;
      }
      const side = Math.min(height, ...rows.map(({ width, cells }) => (CELL.tallness * width) / cells));
      const isEven = rows.every(({ cells }, row) => cells === rows[last - row].cells);
      return { rows, height, merit: isEven ? side : LOPSIDED * side };
    }),
  );
  const { rows, height } = grids.reduce((best, next) => (next.merit > best.merit + 1e-9 ? next : best));
  return rows.flatMap(({ y, width, cells }) =>
    range(cells).map((cell) => ({
      x: ((cell + 0.5) / cells - 0.5) * width,
      y,
      width: width / cells,
      height,
    })),
  );
}

export function indexCards(design: PrintDesign, tag: CardTag): Drawing[] {
  const symbols = usedSymbols(design.deck);
  const cards = countIndexCards(design.deck.card, symbols.length);
  const room = innerCard(design, Math.max(CARD_MARGIN, tagClearance(design, tag)));
  const start = (card: number): number => Math.ceil((card * symbols.length) / cards);
  return range(cards).map((card) => {
    const share = symbols.slice(start(card), start(card + 1));
    const cells = indexCells(room, share.length);
    const side = Math.min(...cells.flatMap(({ width, height }) => [CELL.tallness * width, height]));
    const entries = share.map((sides, at) =>
      placed(cells[at], indexEntry(design, sides, cells[at].width, side)),
    );
    return [...entries, ...frontTag(design, tag)];
  });
}

/** A picture above its name or its word, two pictures side by side, or one word above another. */
function indexEntry(
  { deck, measure }: PrintDesign,
  sides: readonly number[],
  cellWidth: number,
  side: number,
): Drawing {
  const width = 0.94 * cellWidth;
  const size = Math.min(CELL.type * side, LARGEST_TYPE);
  const pictures = sides.filter((one) => !deck.sides[one].word);
  const words = sides.flatMap((one) => deck.sides[one].word ?? []);
  if (pictures.length === 0) {
    const [{ text: first, colour }] = words;
    const texts = new Set([first, words.at(1)?.text ?? deck.sides[sides[0]].name]);
    const blocks = Array.from(texts, (text, at) => {
      const style = at === 0 ? { size: 1.5 * size, bold: true, colour } : { size: 1.15 * size };
      return [textBlock({ ...style, text, width, height: (0.9 * side) / texts.size }, measure), 0] as const;
    });
    return stacked(blocks).drawing;
  }
  const picture = Math.min(CELL.picture * side, width / pictures.length);
  const text = words.at(0)?.text ?? deck.sides[pictures[0]].name;
  const name = textBlock({ text, width, height: CELL.nameHeight * side, size }, measure);
  const bottom = (CELL.picture - 0.5) * side;
  return [
    ...pictures.map((one, at) =>
      sideAt(
        deck,
        one,
        { x: (at - (pictures.length - 1) / 2) * picture, y: bottom - picture / 2 },
        0.96 * picture,
      ),
    ),
    placed({ y: bottom + name.height / 2 }, name.drawing),
  ];
}
