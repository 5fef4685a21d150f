// The difference between two versions of JSON data. Reducers share whatever they leave alone, so a part that is
// the same object in both is never looked into: finding, sending and applying a patch cost about as much as the
// change itself. Applying one shares the unchanged parts too.
import * as v from 'valibot';

export type Patch =
  | { readonly value: unknown }
  /** The fields that changed. Null removes one. */
  | { readonly fields: readonly (readonly [name: string, patch: Patch | null])[] }
  | { readonly pieces: readonly Piece[] };

/** Part of a list: a run of the old list's items, or a patch of the old item in the same place. */
type Piece = { from: number; count: number } | Patch;

const pieceSchema = v.union([v.object({ from: v.number(), count: v.number() }), v.lazy(() => patchSchema)]);

export const patchSchema: v.GenericSchema<Patch> = v.union([
  v.object({ value: v.unknown() }),
  v.object({ fields: v.array(v.tuple([v.string(), v.nullable(v.lazy(() => patchSchema))])) }),
  v.object({ pieces: v.array(pieceSchema) }),
]);

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Null if both are the same data, whatever the order of their fields. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  if (!isRecord(before) || !isRecord(after)) return { value: after ?? null };
  const fields = Object.keys({ ...before, ...after }).flatMap((key): [string, Patch | null][] => {
    const [old, now] = [fieldOf(before, key), fieldOf(after, key)];
    const patch = diff(old, now);
    return patch ? [[key, now === undefined ? null : patch]] : [];
  });
  return fields.length > 0 ? { fields } : null;
}

function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch | null {
  const places = new Map(before.map((item, at) => [item, at]));
  const pieces: Piece[] = [];
  let isSame = before.length === after.length;
  for (const [at, item] of after.entries()) {
    const moved = typeof item === 'object' && item !== before[at] ? places.get(item) : undefined;
    const patch = moved === undefined ? diff(before[at], item) : null;
    const [from, last] = [moved ?? at, pieces.at(-1)];
    if (patch) pieces.push(patch);
    else if (last && 'from' in last && last.from + last.count === from) last.count++;
    else pieces.push({ from, count: 1 });
    isSame &&= !patch && from === at;
  }
  return isSame ? null : { pieces };
}

/** Throws if the patch was made for data of another shape. */
export function applyPatch(before: unknown, patch: Patch | null): unknown {
  if (!patch) return before;
  if ('value' in patch) return patch.value;
  if ('fields' in patch && isRecord(before)) {
    const fields = new Map(Object.entries(before));
    for (const [key, change] of patch.fields) {
      if (change) fields.set(key, applyPatch(fields.get(key), change));
      else fields.delete(key);
    }
    return Object.fromEntries(fields);
  }
  if (!('pieces' in patch && Array.isArray(before))) throw new Error('The patch does not fit the data');
  const items: unknown[] = [];
  for (const piece of patch.pieces) {
    if ('from' in piece) for (let at = 0; at < piece.count; at++) items.push(before[piece.from + at]);
    else items.push(applyPatch(before[items.length], piece));
  }
  return items;
}

function fieldOf(record: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
