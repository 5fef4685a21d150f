import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, encode } from '../../../services/shared/compute/wire.ts';

test('bytes of any length cross the port unchanged', () => {
  const property = fc.property(fc.uint8Array({ maxLength: 30_000, size: 'max' }), (bytes) => {
    const message = { type: 'progress', id: 1, progress: [{ bytes, name: '宝' }] };
    expect(decode(encode(message))).toEqual(message);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});
