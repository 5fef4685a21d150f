// A deck that another view wrote is read as new objects, most of them of old data. These keep the old objects, so
// that nothing is worked out or drawn again for them.
import { computed, type ReadonlySignal } from '@preact/signals';
import { equal } from '@wry/equality';

/** A computed value that changes only when its data does. */
export function stableComputed<Value>(compute: () => Value): ReadonlySignal<Value> {
  let last: { value: Value } | undefined;
  return computed(() => {
    const value = compute();
    if (!last || !equal(last.value, value)) last = { value };
    return last.value;
  });
}

/** A computed list in which each item changes only when its data does. */
export function stableItems<Item>(compute: () => Item[]): ReadonlySignal<Item[]> {
  let last: Item[] = [];
  return computed(() => {
    last = compute().map((item, at) => (equal(last[at], item) ? last[at] : item));
    return last;
  });
}
