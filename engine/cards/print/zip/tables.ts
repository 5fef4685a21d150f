import Papa from 'papaparse/papaparse.min.js';
import { range } from '../../../shared/numbers.ts';
import { cardGroups, RULES, sharedSymbols } from '../../deck/rule.ts';
import type { PrintableDeck } from '../printable.ts';

/** Tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
/**
 * Where a spreadsheet could see a formula begin: at the start of a cell, or after a semicolon, at which
 * some languages' spreadsheets split a line whatever its quotes.
 */
const FORMULA_START = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Card numbers are padded so that the files sort in order. */
export function cardFileName(card: number, cards: number): string {
  return `card-${String(card + 1).padStart(String(cards).length, '0')}.png`;
}

/** One row a card: its number, its picture file and its symbols. */
export function cardsTable(deck: PrintableDeck): string {
  const rows = symbolsByCard(deck).map((symbols, card) => [
    card + 1,
    cardFileName(card, deck.cards.length),
    ...symbols.map((symbol) => nameCell(deck, symbol)),
  ]);
  return toCsv([['card', 'file', ...numbered('symbol', deck.cards[0].length)], ...rows]);
}

/** One row for every two cards, or every three of a triple deck, with what they share. */
export function matchesTable(deck: PrintableDeck): string {
  const rule = RULES[deck.kind];
  const cards = symbolsByCard(deck);
  const rows = Array.from(cardGroups(cards.length, rule.cards), (group) => {
    const [first, ...others] = group.map((card) => cards[card]);
    const names = sharedSymbols(first, ...others).map((symbol) => nameCell(deck, symbol));
    return [...group.map((card) => card + 1), ...names];
  });
  return toCsv([[...numbered('card', rule.cards), ...numbered('match', rule.shared)], ...rows]);
}

function symbolsByCard({ cards }: PrintableDeck): number[][] {
  return cards.map((card) => card.map(({ symbol }) => symbol).sort((a, b) => a - b));
}

function nameCell({ names }: PrintableDeck, symbol: number): string {
  const name = names[symbol].replace(/\s*[\r\n\t]\s*/g, ' ').trim();
  return name === '' ? `#${symbol + 1}` : name.replace(FORMULA_START, "'");
}

function numbered(heading: string, count: number): string[] {
  return range(count).map((index) => `${heading} ${index + 1}`);
}

function toCsv(rows: (string | number)[][]): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows)}\r\n`;
}
