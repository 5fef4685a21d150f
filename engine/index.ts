export { type Advice, type AdviseOptions, advise } from './board/advice/advise.ts';
export { type Odds, type SolveOptions, solve } from './board/odds/solve.ts';
export type { Cell, Find, Position, Treasure } from './board/position/position.ts';
export type {
  BoardPicture,
  DrawnBoard as Board,
  LabelledPicture,
  Picture,
  PixelPoint as Point,
} from './board/reading/board-picture.ts';
export { findBoards } from './board/reading/finding/find-boards.ts';
export { readBoard } from './board/reading/read-board.ts';
export { buildDeck } from './cards/deck/build-deck.ts';
export type { Deck, DeckKind, DeckOptions } from './cards/deck/deck.ts';
export type { LayoutOptions, Mask, PlacedSymbol } from './cards/layout/layout.ts';
export { layoutDeck } from './cards/layout/layout-deck.ts';
export { readNames } from './cards/lists/files/read-names.ts';
export type { NamedFile } from './cards/symbols/file-names.ts';
export type { ErrorCode } from './shared/error-codes.ts';
export { DigspotError } from './shared/errors.ts';
