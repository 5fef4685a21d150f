// Colours the words of a deck so that pupils must read: neighbours differ, and a word changes from card to card.
// Card by card, each word takes the free colour that it has had least, which needs no layout. Only a card with
// more words than colours looks at where they lie.
import type { PlacedSymbol } from '../layout/layout.ts';

/** Dark enough to read on white paper: each has a contrast of at least 4.5. */
export const WORD_COLOURS = [
  '#c62828',
  '#1565c0',
  '#2e7d32',
  '#6a1b9a',
  '#b45309',
  '#00747c',
  '#c2189b',
  '#37474f',
];

/** By placement: its colour, or undefined for what is no word. */
export type WordColours = (card: number, placed: readonly PlacedSymbol[]) => (string | undefined)[];

export function createWordColours(
  cards: readonly (readonly number[])[],
  isWord: (symbol: number) => boolean,
): WordColours {
  const coloursSoFar = new Map<number, string[]>();
  const dealt = cards.map((card, number) => {
    const colours = new Map<number, string>();
    for (const word of card.filter(isWord).slice(0, WORD_COLOURS.length)) {
      const before = coloursSoFar.get(word) ?? [];
      const taken = new Set(colours.values());
      const free = startingAt(number + word).filter((colour) => !taken.has(colour));
      const colour = least(free, (each) => before.filter((had) => had === each).length);
      colours.set(word, colour);
      coloursSoFar.set(word, [...before, colour]);
    }
    return colours;
  });

  return (card, placed) => {
    const colours = placed.map(({ symbol }) => dealt[card]?.get(symbol));
    placed.forEach(({ symbol, x, y }, at) => {
      if (colours[at] || !isWord(symbol)) return;
      const nearest = (colour: string): number =>
        Math.min(
          ...placed
            .filter((_, other) => colours[other] === colour)
            .map((other) => Math.hypot(other.x - x, other.y - y)),
        );
      colours[at] = least(startingAt(card + symbol), (colour) => -nearest(colour));
    });
    return colours;
  };
}

function startingAt(offset: number): string[] {
  return WORD_COLOURS.map((_, at) => WORD_COLOURS[(at + offset) % WORD_COLOURS.length]);
}

function least(colours: readonly string[], cost: (colour: string) => number): string {
  return colours.reduce((best, colour) => (cost(colour) < cost(best) ? colour : best));
}
