import { computed, type ReadonlySignal } from '@preact/signals';

/** A computed value that changes only when its JSON does. Each read of the library makes new objects of old data. */
export function steady<Value>(compute: () => Value): ReadonlySignal<Value> {
  let last: { json: string; value: Value } | undefined;
  return computed(() => {
    const value = compute();
    const json = JSON.stringify(value);
    if (last?.json !== json) last = { json, value };
    return last.value;
  });
}
