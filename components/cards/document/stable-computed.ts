// Each read of the library makes new objects of old data. These keep the old objects, so that no view
// is drawn again for them.
import { computed, type ReadonlySignal } from '@preact/signals';

/** A computed value that changes only when its JSON does. */
export function stableComputed<Value>(compute: () => Value): ReadonlySignal<Value> {
  const reuse = createReuser<Value>();
  return computed(() => reuse(compute()));
}

/** A computed list in which each item changes only when its JSON does. */
export function stableItems<Item>(compute: () => Item[]): ReadonlySignal<Item[]> {
  const reusers: ((item: Item) => Item)[] = [];
  return computed(() =>
    compute().map((item, at) => {
      reusers[at] ??= createReuser();
      return reusers[at](item);
    }),
  );
}

function createReuser<Value>(): (value: Value) => Value {
  let last: { json: string; value: Value } | undefined;
  return (value) => {
    const json = JSON.stringify(value);
    if (!last || last.json !== json) last = { json, value };
    return last.value;
  };
}
