import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readZip } from '../../../../engine/cards/lists/read-zip.ts';

const limits = { entries: 10, megabytes: 1 };
const input = (name) => readFileSync(new URL(`../../../fixtures/lists/${name}`, import.meta.url));
const namesIn = (zip, options?) => readZip(zip, limits, options).entries.map(({ name }) => name);

test.each([
  ['en', [0x94, 0x4c], '猫'],
  ['zh-CN', [0xb9, 0xb7], '狗'],
  ['ko', [0xb0, 0xa1], '가'],
  ['en', [0xc3, 0xa9], 'é'],
])('reads a short name that the zip does not mark, in %s', (language, bytes, name) => {
  const zip = zipSync({ 'a\\xx.png': new Uint8Array(1) });
  zip.set(bytes, Buffer.from(zip).lastIndexOf('xx'));
  expect(namesIn(zip, { language })).toEqual([`a/${name}.png`]);
});

test.each([
  ['windows-german-cp850.zip', ['Bär.jpg', 'Löwe.jpg', 'Kühe.jpg'], 'cp850'],
  ['windows-russian-cp866.zip', ['кошка.jpg', 'собака.jpg', 'дом.jpg'], 'ibm866'],
  ['unicode-path-field.zip', ['рыба.jpg', 'птица.jpg'], undefined],
])('reads the names in %s, whatever the language', (file, names, encoding) => {
  for (const language of ['en', 'ja']) expect(namesIn(input(file), { language })).toEqual(names);
  expect(readZip(input(file), limits).encoding).toBe(encoding);
});

test('a chosen encoding overrules the guess', () => {
  expect(namesIn(input('windows-german-cp850.zip'), { encoding: 'ibm866' })[0]).toBe('BДr.jpg');
});
