import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { createRandom, randomBelow } from '../../../engine/shared/random.ts';
import { crc32, isZip, listZip } from '../../../engine/shared/unzip.ts';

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

describe('listZip', () => {
  it('reads stored, deflated and empty files, and leaves out folders', () => {
    const zip = zipSync({ a: [text, { level: 0 }], folder: { '猫.txt': text }, empty: new Uint8Array() });
    expect(isZip(zip)).toBe(true);
    expect(listZip(zip, limits).map((entry) => [entry.name, entry.read()])).toEqual([
      ['a', text],
      ['folder/猫.txt', text],
      ['empty', new Uint8Array()],
    ]);
  });

  it('touches only the directory and the file that is asked for', () => {
    const zip = zipSync({ large: [new Uint8Array(900_000), { level: 0 }], small: text });
    let touched = 0;
    const subarray = (start, end) => {
      touched += end - start;
      return zip.slice(start, end);
    };
    expect(listZip({ length: zip.length, subarray }, limits)[1].read()).toEqual(text);
    expect(touched).toBeLessThan(100_000);
  });

  it('reads Zip64', () => {
    const zip = Buffer.from(ZIP_64, 'base64');
    expect(listZip(zip, limits).map((entry) => entry.read())).toEqual([strToU8('dig\n')]);
  });

  it('refuses too many files and too many bytes before it unpacks any', () => {
    const many = Object.fromEntries(Array.from({ length: 11 }, (_, at) => [`f${at}`, text]));
    expect(() => listZip(zipSync(many), limits)).toThrow(code('zip-too-many'));
    expect(() => listZip(zipSync({ big: new Uint8Array(2 ** 21) }), limits)).toThrow(code('zip-too-large'));
  });

  it('drops an entry that outgrows its declared size', () => {
    const { zip, header } = oneEntry('bomb', new Uint8Array(2 ** 25));
    header.setUint32(24, 100, true);
    expect(() => listZip(zip, limits)[0].read()).toThrow(code('zip-damaged'));
  });

  it('names a password and an unknown method as the cause', () => {
    const { zip, header } = oneEntry('a', text);
    header.setUint16(10, 14, true);
    expect(() => listZip(zip, limits)[0].read()).toThrow(code('zip-method'));
    header.setUint16(8, 1, true);
    expect(() => listZip(zip, limits)[0].read()).toThrow(code('zip-encrypted'));
  });

  it('gives the true content or a named error, however the file is damaged', () => {
    const random = createRandom(7);
    const whole = zipSync({ a: text, b: [text.subarray(0, 40), { level: 0 }] });
    for (let run = 0; run < 2000; run++) {
      const zip = whole.slice(0, run % 5 === 0 ? randomBelow(random, whole.length) : undefined);
      zip[randomBelow(random, zip.length)] = randomBelow(random, 256);
      let contents = [];
      try {
        contents = listZip(zip, limits).map((entry) => entry.read());
      } catch (error) {
        expect(error).toBeInstanceOf(DigspotError);
      }
      for (const bytes of contents) expect(Buffer.compare(bytes, text.subarray(0, bytes.length))).toBe(0);
    }
  });
});

it('computes the CRC-32 check value', () => {
  expect(crc32(strToU8('123456789'))).toBe(0xcbf43926);
});
