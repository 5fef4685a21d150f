// Where the floor's skills stand is worked out from its digs and its finds as they are now, so a find
// that is recorded or corrected later also corrects the count of empty tiles.
import {
  advanceSkills,
  type Occasion,
  recordFiring,
  type Skill,
  type SkillState,
  startSkills,
} from '../skills/skill.ts';
import { isDugOut, isFound, locatedFinds } from './finds.ts';
import type { FloorState } from './floor.ts';

/** A skill that may have fired on a dig, and that the player has not answered for. */
export interface Due {
  readonly dig: number;
  readonly slot: number;
  readonly occasion: Occasion;
}

export function trackSkills(state: FloorState): { states: SkillState[]; due: Due[] } {
  let states = startSkills(state.skills);
  const due: Due[] = [];
  if (states.length === 0) return { states, due };
  for (const [index, occasion] of occasionsOf(state).entries()) {
    const dig = index - 1;
    const advanced = advanceSkills(states, occasion);
    states = advanced.states;
    for (const slot of advanced.due) {
      const answer = state.answers.find((each) => each.dig === dig && each.slot === slot);
      const isPictured = dig < state.pictured && changesTiles(states[slot].skill);
      const isRefunded = states[slot].skill.effect === 'free' && wasFree(state, dig);
      if (!answer && !isPictured && !isRefunded && dig >= state.askFrom) due.push({ dig, slot, occasion });
      // Unanswered, a skill that leaves nothing to chance has fired.
      if (answer?.fired ?? states[slot].skill.chance === undefined) states = recordFiring(states, slot);
    }
  }
  return { states, due };
}

/** A shovel comes back only once, however many skills could have made it free. */
function wasFree({ answers, skills }: FloorState, dig: number): boolean {
  return answers.some(
    (answer) => answer.dig === dig && answer.fired && skills[answer.slot]?.effect === 'free',
  );
}

/** A reading sees what such a skill does. It sees neither a mark nor a free shovel. */
export function changesTiles({ effect }: Skill): boolean {
  return effect === 'splash' || effect === 'fragile';
}

function occasionsOf(state: FloorState): Occasion[] {
  const lastDigs = locatedFinds(state)
    .filter((find) => isDugOut(state, find))
    .map(({ cells }) =>
      state.digs.findLastIndex(({ opened }) => opened.some((tile) => cells.includes(tile))),
    );
  const strikes = state.digs.map(({ tile, normal, opened }, dig) => ({
    tile,
    normal,
    broke: opened.length > 0,
    empties: opened.filter((each) => !isFound(state, each)).length,
    dugOut: lastDigs.filter((last) => last === dig).length,
  }));
  return ['enter', ...strikes];
}
