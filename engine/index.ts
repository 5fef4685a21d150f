export type { Cell, Find, Position, Treasure } from './board/position.ts';
export { DigspotError } from './shared/errors.ts';
