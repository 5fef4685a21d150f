import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { SKILLS } from '../../../../assets/games/skills.ts';
import type { FloorState } from '../../../../engine/board/game/floor.ts';
import { dealPractice } from '../../../../engine/board/game/practice.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';
import type { FloorModel } from './floor-model.ts';

export interface PracticeModel {
  /** Practice can be played without advice. */
  readonly hasAdvice: Signal<boolean>;
  /** Why nothing could be dealt. It goes when the floor or the game changes. */
  readonly fault: ReadonlySignal<Fault | undefined>;
  /** Deals a hidden floor of the game and round on show. */
  deal(): void;
  leave(): void;
  dismissFault(): void;
}

export function createPracticeModel({ store, state }: FloorModel): PracticeModel {
  const failure = signal<{ state: FloorState; fault: Fault } | null>(null);
  return {
    hasAdvice: signal(true),
    fault: computed(() => (failure.value?.state === state.value ? failure.value.fault : undefined)),
    deal() {
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      try {
        store.dispatch({
          type: 'practise',
          game: state.value.game,
          setup: dealPractice(state.value, SKILLS, seed),
        });
      } catch (error) {
        failure.value = { state: state.value, fault: toFault(error) };
      }
    },
    leave: () => store.dispatch({ type: 'stopPractice' }),
    dismissFault() {
      failure.value = null;
    },
  };
}
