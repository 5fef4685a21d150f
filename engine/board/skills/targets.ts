import { type GradeHits, type Ground, isNormal } from '../position/dig.ts';
import type { Occasion, Skill } from './skill.ts';

/** The tiles as a skill finds them. */
export interface SkillGround extends Ground {
  readonly grades: GradeHits;
  /** The tile may hold treasure that the player does not know of. */
  mayHideTreasure(tile: number): boolean;
}

/** A skill picks `count` of the `candidates` at random. */
export interface Targets {
  readonly candidates: number[];
  readonly count: number;
}

/** What the panel has to ask when the skill is due, and what the simulator draws from. */
export function targetsOf(skill: Skill, occasion: Occasion, ground: SkillGround): Targets {
  const candidates = candidatesOf(skill, occasion, ground);
  return { candidates, count: Math.min(skill.tiles ?? 0, candidates.length) };
}

function candidatesOf({ effect }: Skill, occasion: Occasion, ground: SkillGround): number[] {
  const { hits, neighbours } = ground;
  switch (effect) {
    case 'fragile':
      return tilesWhere(hits.length, (tile) => isNormal(ground, ground.grades, tile));
    case 'mark':
      return tilesWhere(hits.length, (tile) => hits[tile] > 0 && ground.mayHideTreasure(tile));
    case 'splash':
      return occasion === 'enter' ? [] : neighbours[occasion.tile].filter((tile) => hits[tile] > 0);
    case 'double':
    case 'free':
      return [];
  }
}

function tilesWhere(tiles: number, test: (tile: number) => boolean): number[] {
  const found: number[] = [];
  for (let tile = 0; tile < tiles; tile++) if (test(tile)) found.push(tile);
  return found;
}
