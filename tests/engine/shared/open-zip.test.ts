import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { openZip } from '../../../engine/shared/open-zip.ts';
import { createRandom, randomBelow } from '../../../engine/shared/random.ts';

const limits = { entries: 10, megabytes: 1 };
const text = strToU8('treasure '.repeat(5000));
/** Made by Info-ZIP with `zip -fz`. */
const ZIP_64 =
  'UEsDBC0AAAAAACBBmV2ZW28Y//////////8BABQAYQEAEAAEAAAAAAAAAAQAAAAAAAAAZGlnClBLAQIeAy0AAAAAACBBmV2ZW28YBAAAAP////8BAAwAAAAAAAEAAACkgQAAAABhAQAIAAQAAAAAAAAAUEsGBiwAAAAAAAAAHgMtAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAADsAAAAAAAAANwAAAAAAAABQSwYHAAAAAHIAAAAAAAAAAQAAAFBLBQYAAAAAAQABADsAAAD/////AAA=';
const code = (code) => expect.objectContaining({ code });

/** A zip of one entry, and a view that starts at its central header. */
function oneEntry(name, content) {
  const zip = zipSync({ [name]: content });
  const start = Buffer.from(zip).lastIndexOf('PK\x01\x02');
  return { zip, start, header: new DataView(zip.buffer, zip.byteOffset + start) };
}

const open = (zip) => openZip(new Blob([zip]), limits);
const contents = async (zip) => Promise.all((await open(zip)).map((file) => file.read()));

it('reads stored, deflated and empty files, and leaves out folders', async () => {
  const zip = zipSync({ a: [text, { level: 0 }], folder: { '猫.txt': text }, '/b\\empty': new Uint8Array() });
  expect((await open(zip)).map(({ name }) => name)).toEqual(['a', 'folder/猫.txt', '/b/empty']);
  expect(await contents(zip)).toEqual([text, text, new Uint8Array()]);
});

it('reads Zip64', async () => {
  expect(await contents(Buffer.from(ZIP_64, 'base64'))).toEqual([strToU8('dig\n')]);
});

it('refuses too many files and too many bytes before it unpacks any', async () => {
  const many = Object.fromEntries(Array.from({ length: 11 }, (_, at) => [`f${at}`, text]));
  await expect(open(zipSync(many))).rejects.toThrow(code('zip-too-many'));
  await expect(open(zipSync({ big: new Uint8Array(2 ** 21) }))).rejects.toThrow(code('zip-too-large'));
});

it('drops a file that outgrows its declared size', async () => {
  const { zip, header } = oneEntry('large', new Uint8Array(2 ** 22));
  header.setUint32(24, 100, true);
  await expect(contents(zip)).rejects.toThrow(code('zip-damaged'));
});

it('names a password and an unknown method as the cause', async () => {
  const { zip, header } = oneEntry('a', text);
  header.setUint16(10, 14, true);
  zip[8] = 14;
  await expect(contents(zip)).rejects.toThrow(code('zip-method'));
  header.setUint16(8, 1, true);
  await expect(contents(zip)).rejects.toThrow(code('zip-encrypted'));
});

it('gives the true content or a named error, however the file is damaged', async () => {
  const random = createRandom(7);
  const whole = zipSync({ a: text, b: [text.subarray(0, 40), { level: 0 }] });
  for (let run = 0; run < 200; run++) {
    const zip = whole.slice(0, run % 5 === 0 ? randomBelow(random, whole.length) : undefined);
    zip[randomBelow(random, zip.length)] = randomBelow(random, 256);
    const read = await contents(zip).catch((error) => {
      expect(error).toBeInstanceOf(DigspotError);
      return [];
    });
    for (const bytes of read) expect(Buffer.compare(bytes, text.subarray(0, bytes.length))).toBe(0);
  }
});
