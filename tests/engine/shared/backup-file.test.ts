import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { checkBackupSize, readBackup, writeBackup } from '../../../engine/shared/backup-file.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';

const backup = {
  storage: { settings: { name: '宝 "<b>"' } },
  files: { 'pictures/a': Uint8Array.of(0, 255, 7) },
};
const withIndex = (index) => zipSync({ 'digspot-backup.json': strToU8(JSON.stringify(index)) });
const withCode = (code) => expect.objectContaining({ code });

test('a backup reads as it was written', () => {
  expect(readBackup(writeBackup(backup))).toEqual(backup);
});

test('a backup that a Mac unpacked and zipped again reads the same', () => {
  const files = unzipSync(writeBackup(backup));
  const rezipped = zipSync({
    __MACOSX: { backup: { '._digspot-backup.json': strToU8('x') } },
    backup: files,
  });
  expect(readBackup(rezipped)).toEqual(backup);
});

test.each([
  ['an empty file', new Uint8Array(), 'not-a-backup'],
  ['another zip', zipSync({ 'a.txt': strToU8('a') }), 'not-a-backup'],
  ['an index without storage', withIndex({ format: 'digspot-backup', version: 1 }), 'not-a-backup'],
  ['a later version', withIndex({ format: 'digspot-backup', version: 2 }), 'newer-backup'],
])('%s is refused', (_what, bytes, code) => {
  expect(() => readBackup(bytes)).toThrow(withCode(code));
});

test('a file past the limit is refused by its size', () => {
  expect(() => checkBackupSize(2001 * 2 ** 20)).toThrow(withCode('backup-too-large'));
});

test('a damaged backup is refused with a cause, or keeps its storage', () => {
  const bytes = writeBackup(backup);
  const damage = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.property(damage, (changes) => {
    const damaged = bytes.slice();
    for (const [at, byte] of changes) damaged[at] = byte;
    let storage: unknown;
    try {
      storage = readBackup(damaged).storage;
    } catch (error) {
      return error instanceof DigspotError;
    }
    expect(storage).toEqual(backup.storage);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
