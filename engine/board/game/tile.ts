import type { Durability, Grade } from './game.ts';

export interface Cover {
  /** The hits that the tile still takes; 0 is dug. */
  readonly hits: number;
  readonly fragile: boolean;
}

export interface Tile extends Cover {
  /** How it came to be so: untouched, set or corrected by the player, hit, or read from a picture. */
  readonly origin: 'default' | 'set' | 'played' | 'read';
}

export const DUG: Cover = { hits: 0, fragile: false };

export function coverOf(grade: Grade | 'dug', { hits }: Durability): Cover {
  return grade === 'dug' ? DUG : { hits: hits[grade] ?? hits.normal, fragile: grade === 'fragile' };
}

/** A worn tile looks like the softest grade that takes at least its remaining hits. */
export function gradeOf(cover: Cover, { hits }: Durability): Grade | 'dug' {
  if (cover.hits === 0) return 'dug';
  if (cover.fragile) return 'fragile';
  if (cover.hits <= hits.normal) return 'normal';
  return cover.hits <= (hits.hard ?? 0) || hits.superHard === undefined ? 'hard' : 'superHard';
}

export function isSameCover(one: Cover, other: Cover): boolean {
  return one.hits === other.hits && one.fragile === other.fragile;
}
