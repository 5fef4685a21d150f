// Plays a hidden floor by the game's rules: a shovel wears a tile down, fragile tiles follow, and then
// each skill in turn may fire. The same layout, random stream and hits always give the same game.

import { type Random, randomBelow } from '../../shared/random.ts';
import { invalid } from '../../shared/validate.ts';
import type { Layout } from '../odds/model.ts';
import { type GradeHits, type Ground, isNormal, ONE_HIT } from '../position/dig.ts';
import type { Find, FullPosition } from '../position/position.ts';
import { HiddenFloor } from './hidden-floor.ts';
import {
  advanceSkills,
  type Effect,
  type Occasion,
  recordFiring,
  type SkillState,
  shovelDamage,
} from './skill.ts';
import { targetsOf } from './targets.ts';

/** Where the floor's skills stand, and what they need to know of its grades. */
export interface SkillRules {
  readonly skills: readonly SkillState[];
  /** Default: one hit each. */
  readonly grades?: GradeHits;
}

/** Where a simulation starts: a fresh floor, or one under way. */
export interface Start extends SkillRules {
  readonly position: FullPosition;
  readonly neighbours: Ground['neighbours'];
}

/** A skill that fired, with the tiles that it picked. */
export interface Firing {
  readonly slot: number;
  readonly effect: Effect;
  readonly tiles: number[];
}

export interface ShovelResult {
  /** How many hits the shovel counted for. */
  readonly damage: number;
  /** The tiles that the shovel opened, the fragile chain included. */
  readonly opened: number[];
  readonly firings: Firing[];
}

export class Simulation {
  readonly floor: HiddenFloor;
  skills: readonly SkillState[];
  /** Shovels spent, without the free ones. */
  shovels = 0;

  constructor(
    private readonly start: Start,
    layout: Layout,
    private readonly random: Random,
  ) {
    this.floor = new HiddenFloor(start.position, start.neighbours, start.grades ?? ONE_HIT, layout);
    this.skills = start.skills;
  }

  get finished(): boolean {
    return this.floor.finished;
  }

  /** Fires the skills that wait for the floor to be entered. */
  enter(): Firing[] {
    return this.#fireSkills('enter');
  }

  hit(tile: number): ShovelResult {
    const { floor } = this;
    if (!(floor.hits[tile] > 0)) throw invalid('invalid-move', 'tile', `${tile} is not a covered tile`);
    const normal = isNormal(floor, floor.grades, tile);
    const dugOutBefore = floor.countDugOut();
    const damage = shovelDamage(this.skills);
    const opened = floor.damage(tile, damage);
    const firings = this.#fireSkills({
      tile,
      normal,
      broke: opened.length > 0,
      empties: opened.reduce((count, each) => count + Number(floor.isEmpty(each)), 0),
      dugOut: floor.countDugOut() - dugOutBefore,
    });
    if (!firings.some(({ effect }) => effect === 'free')) this.shovels++;
    return { damage, opened, firings };
  }

  /** All that the player has seen so far. */
  position(): FullPosition {
    const { floor } = this;
    return {
      ...this.start.position,
      hits: [...floor.hits],
      fragile: [...floor.hits.keys()].filter((tile) => floor.isFragile(tile)),
      finds: floor.layout.flatMap((_, index) => this.#findsOf(index)),
    };
  }

  #findsOf(index: number): Find[] {
    const { floor } = this;
    const { kind: treasure, tiles: cells } = floor.layout[index];
    const isStruck =
      this.start.position.reveal === 'placement' && cells.some((tile) => floor.hits[tile] === 0);
    if (isStruck) return [{ cells: [...cells], treasure }];
    if (floor.isShown(index)) return [{ cells: [...cells], treasure, complete: true }];
    return cells.filter((tile) => floor.isKnown(tile)).map((tile) => ({ cells: [tile] }));
  }

  #fireSkills(occasion: Occasion): Firing[] {
    const { states, due } = advanceSkills(this.skills, occasion);
    this.skills = states;
    const firings: Firing[] = [];
    for (const slot of due) {
      const { skill } = states[slot];
      if (skill.chance !== undefined && this.random() >= skill.chance) continue;
      const { candidates, count } = targetsOf(skill, occasion, this.floor);
      if (skill.tiles !== undefined && count === 0) continue;
      const tiles = draw(candidates, count, this.random);
      this.#apply(skill.effect, tiles);
      this.skills = recordFiring(this.skills, slot);
      firings.push({ slot, effect: skill.effect, tiles });
    }
    return firings;
  }

  #apply(effect: Effect, tiles: readonly number[]): void {
    for (const tile of tiles) {
      if (effect === 'fragile') this.floor.turnFragile(tile);
      else if (effect === 'mark') this.floor.mark(tile);
      else this.floor.damage(tile, 1);
    }
  }
}

/** Takes `count` tiles out of `pool`. */
function draw(pool: number[], count: number, random: Random): number[] {
  const drawn: number[] = [];
  while (drawn.length < count) drawn.push(...pool.splice(randomBelow(random, pool.length), 1));
  return drawn;
}
