import Papa from 'papaparse/papaparse.min.js';
import { range } from '../../../shared/numbers.ts';
import { splitLines } from '../../../shared/text.ts';
import { RULES, sharedSymbols } from '../../deck/rule.ts';
import { PILE_LETTERS, type PrintableDeck, playedGroups, symbolsByCard } from '../printable.ts';
import { fileNumber } from './write-zip.ts';

/** Tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
/**
 * Where a spreadsheet could see a formula begin: at the start of a cell, or after a semicolon, at which
 * some languages' spreadsheets split a line whatever its quotes.
 */
const FORMULA_START = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

export function cardFileName(card: number, cards: number): string {
  return `card-${fileNumber(card, cards)}.png`;
}

/** One row a card: its number, its picture file, the side that it shows of each symbol, and any pile. */
export function cardsTable(deck: PrintableDeck): string {
  const { cards, piles, sides } = deck;
  const rows = cards.map((placed, card) => [
    card + 1,
    cardFileName(card, cards.length),
    ...placed
      .map(({ symbol: side }) => side)
      .sort((a, b) => sides[a].symbol - sides[b].symbol)
      .map((side) => nameCell(deck, side)),
    ...(piles ? [PILE_LETTERS[piles[card]]] : []),
  ]);
  return toCsv([
    ['card', 'file', ...numbered('symbol', cards[0].length), ...(piles ? ['pile'] : [])],
    ...rows,
  ]);
}

/** One row for each group of cards that is played together, with what they share. */
export function matchesTable(deck: PrintableDeck): string {
  const rule = RULES[deck.kind];
  const cards = symbolsByCard(deck).map((symbols) => symbols.sort((a, b) => a - b));
  const hasPairs = deck.symbols.some((sides) => sides.length > 1);
  const rows = Array.from(playedGroups(deck), (group) => {
    const [first, ...others] = group.map((card) => cards[card]);
    const matches = sharedSymbols(first, ...others).map((symbol) => deck.symbols[symbol]);
    return [
      ...group.map((card) => card + 1),
      ...matches.map(([side]) => nameCell(deck, side)),
      ...(hasPairs ? matches.map(([, side]) => (side === undefined ? '' : nameCell(deck, side))) : []),
    ];
  });
  const seconds = numbered('second side', hasPairs ? rule.shared : 0);
  return toCsv([[...numbered('card', rule.cards), ...numbered('match', rule.shared), ...seconds], ...rows]);
}

function nameCell({ sides }: PrintableDeck, side: number): string {
  const name = splitLines(sides[side].name.replaceAll('\t', '\n'))
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');
  return name === '' ? `#${sides[side].symbol + 1}` : name.replace(FORMULA_START, "'");
}

function numbered(heading: string, count: number): string[] {
  return range(count).map((index) => `${heading} ${index + 1}`);
}

function toCsv(rows: (string | number)[][]): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows)}\r\n`;
}
