/** The value that `share` of the values lie below, or 0 when there is none. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))] ?? 0;
}

export function count<Item>(items: readonly Item[], test: (item: Item, index: number) => boolean): number {
  return items.filter(test).length;
}

/** The first item with the least score, if there is any item. */
export function least<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.min(...scores))];
}

/** 0 when there is no value. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

export function dot(one: ArrayLike<number>, other: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at] * other[at];
  return sum;
}

/** The first `most` items that are not the same as an earlier one of them. */
export function distinct<Item>(
  items: readonly Item[],
  isSame: (one: Item, other: Item) => boolean,
  most: number,
): Item[] {
  const kept: Item[] = [];
  for (const item of items) {
    if (kept.length === most) break;
    if (!kept.some((other) => isSame(item, other))) kept.push(item);
  }
  return kept;
}

/** The groups that chains of linked items join, each from its first item. Costs items². */
export function chains<Item>(
  items: readonly Item[],
  areLinked: (one: Item, other: Item) => boolean,
): Item[][] {
  const left = new Set(items);
  const groups: Item[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const item of group)
      for (const other of left) if (areLinked(item, other) && left.delete(other)) group.push(other);
    groups.push(group);
  }
  return groups;
}
