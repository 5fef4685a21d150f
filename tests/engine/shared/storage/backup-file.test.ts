import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { DigspotError } from '../../../../engine/shared/errors.ts';
import { readBackup, writeBackup } from '../../../../engine/shared/storage/backup-file.ts';

const storage = { settings: { name: '宝 "<b>"' } };
const picture = Uint8Array.of(0, 255, 7);
const written = await writeBackup({ storage, files: new Map([['pictures/a', new Blob([picture])]]) });
const bytes = new Uint8Array(await written.arrayBuffer());
const withIndex = (index) => zipSync({ 'digspot-backup.json': strToU8(JSON.stringify(index)) });

async function contentsOf(zip) {
  const { storage, files } = await readBackup(new Blob([zip]));
  return { storage, files: await Promise.all(files.map(async ({ name, read }) => [name, await read()])) };
}

test('a backup reads as it was written, also after a Mac has unpacked it and zipped it again', async () => {
  const rezipped = zipSync({
    __MACOSX: { backup: { '._digspot-backup.json': strToU8('x') } },
    backup: { ...unzipSync(bytes), 'pictures/._a': strToU8('x') },
  });
  for (const zip of [bytes, rezipped])
    expect(await contentsOf(zip)).toEqual({ storage, files: [['pictures/a', picture]] });
});

test.each([
  ['an empty file', new Uint8Array(), 'not-a-backup'],
  ['another zip', zipSync({ 'a.txt': strToU8('a') }), 'not-a-backup'],
  ['half a backup', bytes.slice(0, bytes.length / 2), 'not-a-backup'],
  ['an index without storage', withIndex({ format: 'digspot-backup', version: 1 }), 'not-a-backup'],
  ['a later version', withIndex({ format: 'digspot-backup', version: 2 }), 'newer-backup'],
])('%s is refused', async (_what, zip, code) => {
  await expect(contentsOf(zip)).rejects.toMatchObject({ code });
});

test('past the limit, nothing is read in either direction', async () => {
  const huge = { size: 2001 * 2 ** 20, arrayBuffer: vi.fn(), slice: vi.fn() };
  const refusal = { code: 'backup-too-large', details: { most: 2000 } };
  await expect(readBackup(huge)).rejects.toMatchObject(refusal);
  await expect(writeBackup({ storage, files: new Map([['a', huge]]) })).rejects.toMatchObject(refusal);
  expect([huge.arrayBuffer.mock.calls, huge.slice.mock.calls]).toEqual([[], []]);
});

test('a damaged backup is refused with a cause, or keeps its storage', async () => {
  const damage = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(damage, async (changes) => {
    const damaged = bytes.slice();
    for (const [at, byte] of changes) damaged[at] = byte;
    const result = await contentsOf(damaged).catch((error) => error);
    if (!(result instanceof DigspotError)) expect(result.storage).toEqual(storage);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
