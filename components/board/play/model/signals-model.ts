import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { treasuresOfSignals } from '../../../../engine/board/game/game.ts';
import type { FloorModel } from './floor-model.ts';

/** Picking a floor's signals. The last pick logs them all as one move. */
export interface SignalsModel {
  /** The kinds picked so far, or undefined while the picker is closed. */
  readonly picked: ReadonlySignal<readonly number[] | undefined>;
  toggle(): void;
  pick(kind: number): void;
  /** Takes back the last pick, or else closes the picker if the floor has signals. False if neither. */
  back(): boolean;
}

export function createSignalsModel(floor: FloorModel): SignalsModel {
  const draft = signal<{ floor: string; kinds: readonly number[] } | null>(null);
  const picked = computed(() => {
    if (!floor.game.value.signals) return undefined;
    if (draft.value?.floor === floor.id.value) return draft.value.kinds;
    return floor.state.value.awaitsSignals ? [] : undefined;
  });
  const keep = (kinds: readonly number[] | null): void => {
    draft.value = kinds && { floor: floor.id.value, kinds };
  };
  return {
    picked,
    toggle: () => keep(picked.value ? null : []),
    pick(kind) {
      const kinds = [...(picked.value ?? []), kind];
      const { treasures, game } = floor.state.value;
      if (kinds.length < (game.signals ?? 0)) return keep(kinds);
      floor.play([{ type: 'treasures', treasures: treasuresOfSignals(treasures, kinds) }]);
      return keep(null);
    },
    back() {
      const kinds = picked.value;
      if (!kinds || (kinds.length === 0 && floor.state.value.awaitsSignals)) return false;
      keep(kinds.length > 1 ? kinds.slice(0, -1) : null);
      return true;
    },
  };
}
