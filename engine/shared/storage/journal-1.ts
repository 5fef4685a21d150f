// Release 1.1.0 stored a large envelope as JSON text, and each later change as a patch under `KEY/0`, `KEY/1` and
// so on. This reads them back into one envelope.
import * as v from 'valibot';

const Fields = v.record(v.string(), v.unknown());
const Envelope = v.looseObject({ revision: v.number(), views: v.array(v.tuple([v.string(), v.number()])) });
const Change = v.object({
  from: v.number(),
  revision: v.number(),
  view: v.string(),
  applied: v.number(),
  patch: v.unknown(),
});
const Patch = v.nullable(
  v.union([
    v.object({ value: v.unknown() }),
    v.object({ fields: v.array(v.tuple([v.string(), v.unknown()])) }),
    v.object({ pieces: v.array(v.unknown()) }),
  ]),
);
/** A run of the old list's items. Any other piece is a patch of the old item in the same place. */
const Run = v.object({ from: v.number(), count: v.number() });

/** The store's entries without a journal. A damaged change ends it, and those before it still count. */
export function withJournalApplied(
  key: string,
  stored: Record<string, unknown>,
): { entries: Record<string, unknown>; isDamaged: boolean } {
  const others = Object.entries(stored).filter(([name]) => !/^[^/]+\/(\d+|head)$/.test(name));
  const text = v.safeParse(v.pipe(v.string(), v.parseJson()), stored[key]);
  const entries = { ...Object.fromEntries(others), [key]: text.success ? text.output : stored[key] };
  try {
    for (let place = 0; stored[`${key}/${place}`]; place++) {
      const { from, revision, view, applied, patch } = v.parse(Change, stored[`${key}/${place}`]);
      const envelope = v.parse(Envelope, entries[key]);
      // The change is left from before the envelope was last written.
      if (from !== envelope.revision) break;
      const views = [...envelope.views.filter(([id]) => id !== view), [view, applied]];
      entries[key] = { ...envelope, revision, views, data: patched(envelope.data, patch) };
    }
    return { entries, isDamaged: false };
  } catch {
    return { entries, isDamaged: true };
  }
}

function patched(before: unknown, stored: unknown): unknown {
  const patch = v.parse(Patch, stored);
  if (!patch) return before;
  if ('value' in patch) return patch.value;
  if ('fields' in patch) {
    const fields = new Map(Object.entries(v.parse(Fields, before)));
    for (const [name, change] of patch.fields) {
      if (change) fields.set(name, patched(fields.get(name), change));
      else fields.delete(name);
    }
    return Object.fromEntries(fields);
  }
  const old = v.parse(v.array(v.unknown()), before);
  const items: unknown[] = [];
  for (const piece of patch.pieces) {
    if (v.is(Run, piece)) items.push(...old.slice(piece.from, piece.from + piece.count));
    else items.push(patched(old[items.length], piece));
  }
  return items;
}
