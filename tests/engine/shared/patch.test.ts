import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { applyPatch, diff, patchSchema } from '../../../engine/shared/patch.ts';
import { applyCommand, isStillValid } from '../../../engine/shared/store.ts';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const inOrder = (_key, each) =>
  each && typeof each === 'object' && !Array.isArray(each)
    ? Object.fromEntries(
        Object.keys(each)
          .sort()
          .map((key) => [key, each[key]]),
      )
    : each;
const sorted = (value) => JSON.stringify(value, inOrder);
const key = fc.constantFrom('a', 'b', 'value', 'from', 'constructor', '__proto__');
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, 'a', false),
    fc.array(tie('data'), { maxLength: 4 }),
    fc.array(fc.tuple(key, tie('data')), { maxLength: 3 }).map(Object.fromEntries),
  ),
}));

test('a stored patch turns any data into any other', () => {
  const lists = fc.array(data).chain((list) => fc.tuple(fc.constant(list), fc.shuffledSubarray(list)));
  const holds = ([before, after]) => {
    const patch = v.parse(v.nullable(patchSchema), viaJson(diff(before, after)));
    expect(diff(after, viaJson(after))).toBeNull();
    expect(sorted(applyPatch(viaJson(before), patch))).toBe(sorted(after));
  };
  fc.assert(fc.property(fc.oneof(fc.tuple(data, data), lists), holds), { seed: 1, numRuns: 2000 });
});

test('a patch holds only the change, and what it leaves alone keeps its identity', () => {
  const past = Array.from({ length: 1000 }, (_, floor) => ({ steps: [floor, floor, floor] }));
  const after = { past: [...past.slice(1), { steps: [7] }] };
  const patch = diff({ past }, after);
  expect(JSON.stringify(patch).length).toBeLessThan(150);
  const copy = viaJson({ past });
  expect(applyPatch(copy, patch)).toEqual(after);
  expect(applyPatch(copy, patch).past[500]).toBe(copy.past[501]);
});

test('checking only what changed agrees with checking everything', () => {
  const row = v.object({ name: v.optional(v.string()), marks: v.pipe(v.array(v.number()), v.maxLength(2)) });
  const schema = v.object({ rows: v.pipe(v.array(row), v.minLength(1)), extra: v.nullable(row) });
  const before = { rows: [{ marks: [1] }, { name: 'b', marks: [1, 2] }], extra: { marks: [] } };
  const marks = fc.oneof(data, fc.array(fc.constantFrom(1, 2, 'x')), fc.constant(before.rows[1].marks));
  const rows = fc.oneof(
    fc.constantFrom(...before.rows, null),
    fc.record({ name: data, marks }, { requiredKeys: [] }),
  );
  const states = fc.record({ rows: fc.array(rows, { maxLength: 2 }), extra: rows });
  const answers = fc.sample(states, { seed: 1, numRuns: 3000 }).map((state) => {
    expect(isStillValid(schema, state, before)).toBe(v.is(schema, state));
    return v.is(schema, state);
  });
  expect(new Set(answers)).toEqual(new Set([true, false]));
});

test('a command checks its own item alone, and is refused if that is invalid', () => {
  const checked = [];
  const item = v.custom((each) => checked.push(each) && each.size > 0);
  const store = { key: 'sizes', schema: v.array(item), reduce: (sizes, size) => [...sizes, { size }] };
  expect(applyCommand(store, [{ size: 1 }, { size: 2 }], 3)).toHaveLength(3);
  expect(checked).toEqual([{ size: 3 }]);
  expect(() => applyCommand(store, [], -1)).toThrow('not valid');
});
