export { type Advice, type AdviseOptions, advise } from './advice/advise.ts';
export type { Cell, Find, Position, Treasure } from './board/position.ts';
export { buildDeck } from './deck/build-deck.ts';
export type { Deck, DeckKind, DeckOptions } from './deck/deck.ts';
export type { LayoutOptions, Mask, PlacedSymbol } from './layout/layout.ts';
export { layoutDeck } from './layout/layout-deck.ts';
export { type NamedFile, readNames } from './names/read-names.ts';
export { type Odds, type SolveOptions, solve } from './odds/solve.ts';
export { DigspotError } from './shared/errors.ts';
