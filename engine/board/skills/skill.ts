/**
 * What a skill waits for: entering the floor, a shovel hit, a hit on a normal tile, a hit that breaks
 * its tile, an empty tile opening, or a treasure being dug out.
 */
export type Trigger = 'enter' | 'hit' | 'normalHit' | 'broken' | 'empty' | 'treasure';

/**
 * What a skill does: random normal tiles turn `fragile`, random neighbours take a hit (`splash`), a tile
 * with treasure gets a `mark`, the hit counts `double`, or the hit is `free`.
 */
export type Effect = 'fragile' | 'splash' | 'mark' | 'double' | 'free';

export interface Skill {
  readonly id: string;
  readonly trigger: Trigger;
  readonly effect: Effect;
  /** How many tiles the effect picks. Default 0. */
  readonly tiles?: number;
  /** Answers only this many of its triggers, from the first on. */
  readonly first?: number;
  /** Answers only every so many of its triggers. Default 1. */
  readonly every?: number;
  /** Default 1. */
  readonly chance?: number;
  /** How often it can fire on one floor. */
  readonly limit?: number;
}

/** A skill on one floor: how often its trigger has come up, and how often it has fired. */
export interface SkillState {
  readonly skill: Skill;
  readonly seen: number;
  readonly fired: number;
}

/** What one shovel did, with the fragile chain that it set off. What a skill does triggers no skill. */
export interface Strike {
  readonly tile: number;
  /** The tile was of the normal grade. */
  readonly normal: boolean;
  readonly broke: boolean;
  /** Tiles that opened and were empty. */
  readonly empties: number;
  /** Treasures whose last tile opened. */
  readonly dugOut: number;
}

export type Occasion = Strike | 'enter';

export function startSkills(skills: readonly Skill[]): SkillState[] {
  return skills.map((skill) => ({ skill, seen: 0, fired: 0 }));
}

/** Whether a hit to come can still set the skill off. */
export function canStillFire({ skill, seen, fired }: SkillState): boolean {
  return skill.trigger !== 'enter' && seen < (skill.first ?? Infinity) && fired < (skill.limit ?? Infinity);
}

/** How many hits the next shovel counts for. */
export function shovelDamage(states: readonly SkillState[]): number {
  return states.some((state) => state.skill.effect === 'double' && canStillFire(state)) ? 2 : 1;
}

/** Counts the occasion. `due` lists the slots whose skill now fires, if its chance comes up. */
export function advanceSkills(
  states: readonly SkillState[],
  occasion: Occasion,
): { states: SkillState[]; due: number[] } {
  const due: number[] = [];
  const advanced = states.map((state, slot) => {
    const { skill, fired } = state;
    const seen = state.seen + timesTriggered(skill.trigger, occasion);
    const every = skill.every ?? 1;
    const reached = Math.floor(seen / every) > Math.floor(state.seen / every);
    if (reached && (occasion === 'enter' || canStillFire(state))) due.push(slot);
    return { skill, seen, fired };
  });
  return { states: advanced, due };
}

export function recordFiring(states: readonly SkillState[], slot: number): SkillState[] {
  return states.with(slot, { ...states[slot], fired: states[slot].fired + 1 });
}

function timesTriggered(trigger: Trigger, occasion: Occasion): number {
  if (occasion === 'enter') return Number(trigger === 'enter');
  switch (trigger) {
    case 'enter':
      return 0;
    case 'hit':
      return 1;
    case 'normalHit':
      return Number(occasion.normal);
    case 'broken':
      return Number(occasion.broke);
    case 'empty':
      return occasion.empties;
    case 'treasure':
      return occasion.dugOut;
  }
}
