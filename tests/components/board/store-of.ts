import { signal } from '@preact/signals';

/** A store that lives in memory. */
export function storeOf({ reduce, initial }) {
  const state = signal(initial());
  return {
    state,
    dispatch(command) {
      state.value = reduce(state.peek(), command);
    },
  };
}
