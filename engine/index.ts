export type { Cell, Find, Position, Treasure } from './board/position.ts';
export { buildDeck } from './deck/build-deck.ts';
export { readNames } from './names/read-names.ts';
export { solve } from './odds/solve.ts';
export { DigspotError } from './shared/errors.ts';
