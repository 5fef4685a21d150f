import { printTexts } from '../../../../components/cards/print/print-texts.ts';
import { buildDeck } from '../../../../engine/cards/deck/build-deck.ts';
import { deckPages } from '../../../../engine/cards/print/pages/pages.ts';
import { makePdf } from '../../../../engine/cards/print/pdf/make-pdf.ts';
import { appliedSettings, defaultPrintSettings } from '../../../../engine/cards/print/settings.ts';

export const CIRCLE = { shape: 'circle', width: 85 };
export const SQUARE = { shape: 'rectangle', width: 60 };

/** A deck whose symbols are 10 mm wide and stand in a ring. */
export function ringDeck(card, options = { kind: 'classic', symbolsPerCard: 8 }) {
  const { symbols, cards } = buildDeck(options);
  const place = (symbol, index, all) => {
    const angle = (2 * Math.PI * index) / all.length;
    return { symbol, x: 20 * Math.cos(angle), y: 20 * Math.sin(angle), scale: 10 / 256, rotation: 0 };
  };
  const sides = Array.from({ length: symbols }, (_, symbol) => ({ symbol, name: `name ${symbol}` }));
  const placed = cards.map((card) => card.map(place));
  return {
    name: 'Pets',
    kind: options.kind,
    card,
    margin: 3,
    cards: placed,
    sides,
    symbols: sides.map(({ symbol }) => [symbol]),
  };
}

export const few = (card, cards) => ringDeck(card, { kind: 'classic', symbolsPerCard: 8, cards });

/** A ring deck in two piles: the odd cards show "word 3" for the picture "name 3". */
export function pileDeck(card, symbolsPerCard) {
  const deck = ringDeck(card, { kind: 'classic', symbolsPerCard });
  const count = deck.sides.length;
  const words = deck.sides.map(({ symbol }) => ({
    symbol,
    name: `word ${symbol}`,
    word: { text: `word ${symbol}`, colour: '#000000' },
  }));
  return {
    ...deck,
    cards: deck.cards.map((placed, at) =>
      placed.map((one) => ({ ...one, symbol: one.symbol + (at % 2) * count })),
    ),
    piles: deck.cards.map((_, at) => at % 2),
    sides: [...deck.sides, ...words],
    symbols: deck.symbols.map(([side]) => [side, side + count]),
  };
}

export const settings = (changes?) => ({ ...defaultPrintSettings('a4'), ...changes });

const measure = (text) => text.length / 2;

export function designOf(deck, changes?) {
  const applied = appliedSettings(settings(changes));
  return { deck, settings: applied, texts: printTexts(deck, applied, 'en'), measure };
}

const box = (left, top, right, bottom) => [
  ['M', left, top],
  ['L', right, top],
  ['L', right, bottom],
  ['L', left, bottom],
  ['Z'],
];

/** Text is a blue block. A side is its frame's top right quarter in red, which shows both mirroring and turning. */
export async function blockArtwork({ art }) {
  const [width, height] = art.kind === 'text' ? [40 * measure(art.text), 40] : [256, 256];
  const [fill, steps] =
    art.kind === 'text' ? ['#0040ff', box(0, 0, width, height)] : ['#ff0000', box(128, 0, 256, 128)];
  return { kind: 'paths', width, height, paths: [{ fill, evenOdd: false, steps }] };
}

export async function print(deck, changes?, { pages = deckPages, artwork = blockArtwork, control } = {}) {
  const design = designOf(deck, changes);
  return makePdf(pages(design), design.settings, artwork, control);
}

/** Also gives each different line of text, in order. */
export async function printWithTexts(deck, changes, options?) {
  const texts = [];
  const artwork = (use) => {
    if (use.art.kind === 'text') texts.push(use.art.text);
    return blockArtwork(use);
  };
  return { bytes: await print(deck, changes, { ...options, artwork }), texts };
}
