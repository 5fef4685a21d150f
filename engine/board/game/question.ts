import type { Skill } from '../skills/skill.ts';
import { type Targets, targetsOf } from '../skills/targets.ts';
import { isFinished, isFound } from './finds.ts';
import { type FloorState, groundAt } from './floor.ts';
import type { Move, Step } from './move.ts';
import { trackSkills } from './skill-states.ts';

/** What the player has to tell about a skill that may have fired: `count` of the `candidates`. */
export interface SkillQuestion extends Targets {
  readonly dig: number;
  readonly slot: number;
  readonly skill: Skill;
}

export function questionOf(state: FloorState): SkillQuestion | undefined {
  return questionsOf(state).at(0);
}

/** If the question is about a free shovel, the skills that may have made that shovel free. They are asked as one. */
export function freeQuestionsOf(state: FloorState): SkillQuestion[] {
  const questions = questionsOf(state);
  const [first] = questions;
  if (first?.skill.effect !== 'free') return [];
  return questions.filter(({ dig, skill }) => dig === first.dig && skill.effect === 'free');
}

/** Asks only for what changes something: a free shovel once a stock is entered, tiles until the floor ends. */
function questionsOf(state: FloorState): SkillQuestion[] {
  const ground = {
    ...groundAt(state),
    grades: state.durability.hits,
    mayHideTreasure: (tile: number) => !isFound(state, tile),
  };
  return trackSkills(state)
    .due.map(({ dig, slot, occasion }) => {
      const skill = state.skills[slot];
      return { dig, slot, skill, ...targetsOf(skill, occasion, ground) };
    })
    .filter(({ skill, count }) =>
      skill.effect === 'free' ? state.stock !== null : count > 0 && !isFinished(state),
    );
}

export function firedStep(
  { dig, slot, skill }: Omit<SkillQuestion, keyof Targets>,
  tiles: readonly number[],
): Step {
  return [...effectMoves(skill, tiles), { type: 'answer', dig, slot, fired: true }];
}

export function unfiredStep({ dig, slot }: Pick<SkillQuestion, 'dig' | 'slot'>): Step {
  return [{ type: 'answer', dig, slot, fired: false }];
}

function effectMoves({ effect }: Skill, tiles: readonly number[]): Move[] {
  switch (effect) {
    case 'fragile':
      return tiles.map((tile) => ({ type: 'grade', tile, grade: 'fragile' }));
    case 'splash':
      return tiles.map((tile) => ({ type: 'damage', tile }));
    case 'mark':
      return tiles.map((tile) => ({ type: 'find', cells: [tile] }));
    case 'free':
      return [{ type: 'refund' }];
    case 'double':
      return [];
  }
}
