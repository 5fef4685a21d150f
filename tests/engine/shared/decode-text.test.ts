import { encode } from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../../engine/shared/decode-text.ts';
import { ENCODING_USES, isGuessed, ZIP_ENCODINGS } from '../../../engine/shared/encodings.ts';

const list = (words) => words.replaceAll(', ', '\r\n');
const FRENCH = list('l’été, le château, le garçon, la fenêtre, l’école, le cœur, la bibliothèque, le frère');

test.each([
  ['windows-1252', FRENCH],
  ['macroman', list('die Kuh, der Bär, der Löwe, die Möwe, der Käfer, das Eichhörnchen, die Mücke')],
  ['windows-1250', list('żółw, wąż, źrebię, łabędź, pszczoła, niedźwiedź')],
  ['windows-1257', list('karvė, žąsis, kiaulė, šuo, katė, ožka')],
  ['windows-1251', list('кошка, собака, корова')],
  ['windows-1253', list('γάτα, σκύλος, αγελάδα, πάπια')],
  [
    'windows-1254',
    list(
      'köpek, kuş, balık, tavşan, kaplumbağa, eşek, öğretmen, öğrenci, kapı, ağaç, güneş, yıldız, çiçek, kırmızı, sarı, yeşil, arkadaş, kardeş',
    ),
  ],
  ['windows-1255', list('חתול, כלב, פרה, ברווז')],
  ['windows-1256', list('بقرة, بطة, خروف, حصان')],
  ['cp874', list('วัว, เป็ด, แกะ, หนู')],
  ['cp932', list('りんご, みかん, 学校, 先生, 電車')],
  ['gb18030', list('苹果, 学校, 老师, 学生, 电脑, 朋友')],
  ['big5', list('蘋果, 學校, 老師, 學生, 電腦, 朋友')],
  ['cp949', list('고양이, 강아지, 학교, 선생님')],
])('reads a list in %s, as a guess', (encoding, text) => {
  const read = decodeText(encode(text, encoding));
  expect([read, isGuessed(read)]).toEqual([{ text, encoding }, true]);
});

test.each(['utf-8', 'utf-16le', 'utf-16be'])('is sure of %s, with or without its mark', (encoding) => {
  for (const addBOM of [true, false]) {
    const read = decodeText(encode(FRENCH, encoding, { addBOM }));
    expect([read.text, isGuessed(read)]).toEqual([FRENCH, false]);
  }
});

test.each([
  ['one U+FFFD', `${FRENCH}\ufffd`],
  ['its only accent after a megabyte', `${'plain '.repeat(200_000)}é`],
  ['the first letters of a picture format', 'BMW,Käfer\nAudi,Ente'],
  ['nothing in it', ''],
])('keeps UTF-8 with %s', (_, text) => {
  expect(decodeText(Buffer.from(text)).text === text).toBe(true);
});

test('reads the DOS code pages of a zip’s names', () => {
  const names = list('Bär, Löwe, Kühe');
  expect(decodeText(encode(names, 'cp850'), undefined, ZIP_ENCODINGS).text).toBe(names);
});

test('takes every choice that is on offer', () => {
  for (const encoding of Object.keys(ENCODING_USES)) {
    expect(decodeText(encode('cat', encoding), encoding)).toEqual({ text: 'cat', encoding });
  }
  expect(decodeText(Buffer.from('ko\xe8ka', 'latin1'), 'windows-1250').text).toBe('kočka');
});
