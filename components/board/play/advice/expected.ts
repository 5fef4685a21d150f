import { computed, effect } from '@preact/signals';
import type { AdviceRequest } from '../../../../engine/board/advice/panel-advice.ts';
import { type FloorState, positionOf } from '../../../../engine/board/game/floor.ts';
import { untouchedPart } from '../../../../engine/board/game/history.ts';
import { replay } from '../../../../engine/board/game/reduce.ts';
import { trackSkills } from '../../../../engine/board/game/skill-states.ts';
import type { FloorModel } from '../model/floor-model.ts';
import type { AdviceJobs, AdviceModel } from './advice-model.ts';

export function requestAt(state: FloorState): AdviceRequest {
  return { position: positionOf(state), skills: trackSkills(state).states, grades: state.durability.hits };
}

/**
 * Gives a begun floor the shovels that the advice expects of it untouched: the figure that was on show, or else
 * one that is asked for afterwards, as when the signals have been corrected. Returns the function that stops this.
 */
export function noteExpected(
  floor: FloorModel,
  { advice }: AdviceModel,
  ask: AdviceJobs['quick'],
): () => void {
  const isBegun = computed(() => floor.state.value.digs.length > 0);
  const untouched = computed(() => {
    const { game, floor: played } = floor.log.value;
    if (played.expected !== undefined || floor.state.value.awaitsSignals) return undefined;
    return requestAt(replay(game, { ...played, steps: [untouchedPart(played)] }));
  });
  const revision = computed(() => untouched.value && floor.id.value + JSON.stringify(untouched.value));
  let shown: { revision: string; expected: number } | undefined;

  async function note(request: AdviceRequest, known: number | undefined, signal: AbortSignal): Promise<void> {
    const expected = known ?? (await ask(request, { signal }).catch(() => undefined))?.expectedShovels;
    if (expected && !signal.aborted)
      floor.store.dispatch({ type: 'expect', table: floor.log.peek().id, expected });
  }

  return effect(() => {
    const request = untouched.peek();
    if (!revision.value || !request) return undefined;
    if (!isBegun.value) {
      if (advice.value) shown = { revision: revision.value, expected: advice.value.expectedShovels };
      return undefined;
    }
    const work = new AbortController();
    const known = shown?.revision === revision.value ? shown.expected : undefined;
    queueMicrotask(() => note(request, known, work.signal));
    return () => work.abort();
  });
}
