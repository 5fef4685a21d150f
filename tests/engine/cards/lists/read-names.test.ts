import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { encode } from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readNames } from '../../../../engine/cards/lists/files/read-names.ts';
import { shownNumber } from '../../../../engine/cards/lists/files/shown-number.ts';
import { DigspotError } from '../../../../engine/shared/errors.ts';
import { inlineRows, workbook } from './workbook.ts';

const sample = (name) => readFileSync(new URL(`../../../fixtures/formats/${name}`, import.meta.url));
const read = (text, encoding = 'utf8') => readNames(Buffer.from(text, encoding));
const refusal = (code, details = {}) =>
  expect.objectContaining({ code, details: expect.objectContaining(details) });
const PETS = [
  { file: 'cat.png', name: 'Tom' },
  { file: 'dog', name: 'Rex' },
];

test.each(['names-1.csv', 'names-1.xlsx'])(
  'opens the sample %s, which is in dobble-maker’s columns',
  (name) => {
    expect(readNames(sample(name))).toEqual([
      { file: 'cat', name: 'ねこ' },
      { file: 'soup.png', name: 'みそ汁\n（豆腐）' },
      { file: '表.JPG', name: 'ソファー, 大' },
    ]);
  },
);

describe('text lists', () => {
  test.each(
    Object.entries({
      semicolons: 'file;name\r\ncat.png;Tom\r\ndog;Rex\r\n',
      tabs: 'file\tname\ncat.png\tTom\ndog\tRex',
      bars: 'file | name\ncat.png | Tom\ndog | Rex',
      'old Mac line ends': 'file,name\rcat.png,Tom\rdog,Rex\r',
      'a separator hint': 'sep=;\ncat.png;Tom\ndog;Rex',
      'a title and empty rows': 'Pets; mine, all,\n,\n\nFILE NAME,Name\n\ncat.png,Tom\n,\ndog,Rex\n\n',
      'more columns in another order': 'No.,NAME (English),Image,File_name\n1,Tom,,cat.png\n2,Rex,,dog',
      'no headers': 'Pets\ncat.png,Tom\ndog,Rex',
      'no headers and names first': 'Tom,cat.png\nRex,dog',
      'one known header': 'File,Deutsch\ncat.png,Tom\ndog,Rex',
      'repeated headers and half rows': 'file,name\ncat.png,Tom\nfile,name\nbird,\n,Polly\ndog,Rex',
      'spaces around quotes': '"file", "name"\n"cat.png" , "Tom"\n dog , Rex ',
      'NUL padding': 'file,name\ncat.png\0,Tom\ndog,Rex\0\0',
      'half-width headers': 'ﾌｧｲﾙ名,名前\ncat.png,Tom\ndog,Rex',
    }),
  )('reads a list with %s', (_, text) => {
    expect(read(text)).toEqual(PETS);
  });

  test('keeps separators, quotes, line breaks and markup inside names', () => {
    const names = read('file;name\na;Tom, Dick, Harry\nb;"x; ""y""\r\nz"\nc;=1+1\nd;<b>5" disk</b>');
    expect(names.map(({ name }) => name)).toEqual([
      'Tom, Dick, Harry',
      'x; "y"\nz',
      '=1+1',
      '<b>5" disk</b>',
    ]);
  });

  test.each(['\ufeff', ''])('reads UTF-8 and both orders of UTF-16, with the mark %j', (mark) => {
    const text = `${mark}ファイル名\t名前\r\n一\t一🐈\r\n`;
    const little = Buffer.from(text, 'utf16le');
    for (const bytes of [Buffer.from(text), little, Buffer.from(little).swap16()]) {
      expect(readNames(bytes)).toEqual([{ file: '一', name: '一🐈' }]);
    }
  });

  test.each([
    ['windows-1252', 'Käse Äpfel Größe Brötchen Gemüse Würstchen'],
    ['windows-1252', 'l’été château garçon fenêtre l’école cœur bibliothèque frère'],
    ['shift_jis', '猫 東京 Tシャツ ﾈｺﾁｬﾝ りんご'],
  ])('tells %s by the names %s', (encoding, words) => {
    const names = words.split(' ');
    const list = `file,name\r\n${names.map((name, at) => `${at},${name}`).join('\r\n')}`;
    expect(readNames(encode(list, encoding)).map(({ name }) => name)).toEqual(names);
  });

  test.each([
    ['cec4bcfec3fb2cc3fbb3c60a6361742cc3a8', '猫'],
    ['c6c4c0cf20c0ccb8a72cc0ccb8a70a6361742cb0edbee7c0cc', '고양이'],
  ])('knows Chinese and Korean encodings by their headers', (hex, name) => {
    expect(read(hex, 'hex')).toEqual([{ file: 'cat', name }]);
  });
});

describe('lists as people save them', () => {
  const input = (name) => readFileSync(new URL(`../../../fixtures/lists/${name}`, import.meta.url));
  const namesIn = (bytes, options?) => readNames(bytes, options).map(({ name }) => name);

  test.each([
    ['excel-russian-1251.csv', ['кошка', 'собака']],
    ['excel-polish-1250.csv', ['żółw', 'wąż', 'źrebię', 'łabędź', 'pszczoła', 'niedźwiedź']],
    ['times-and-fractions.xlsx', ['7:30', '1/2', '25%']],
  ])('%s', (file, names) => {
    expect(namesIn(input(file))).toEqual(names);
  });

  test.each(['niño pájaro', '¿qué? ¡sí!', '30°C m² 7×8', 'pão maçã', 'blåbær øl', 'crème brûlée'])(
    'keeps the Western names %s',
    (words) => {
      const names = words.split(' ');
      expect(
        namesIn(Buffer.from(names.map((name, at) => `${at}.png;${name}`).join('\r\n'), 'latin1')),
      ).toEqual(names);
    },
  );

  test('takes a chosen encoding, and refuses an unknown one', () => {
    const bytes = Buffer.from('file,name\na,ko\xe8ka', 'latin1');
    expect(namesIn(bytes, { encoding: 'windows-1250' })).toEqual(['kočka']);
    expect(() => readNames(bytes, { encoding: 'runes' })).toThrow(refusal('invalid-options'));
  });
});

describe('workbooks', () => {
  test('joins styled runs, drops furigana, and shows numbers and formulas as their values', () => {
    const strings = `<si><t>ファイル名</t><rPh sb="4" eb="5"><t>メイ</t></rPh></si><si><t/></si>
      <si><t>名前</t><rPh><t>ナマエ</t></rPh><phoneticPr fontId="1"/></si>
      <si><r><rPr><b/></rPr><t xml:space="preserve">R&amp;D </t></r><r><t>&#x732B;_x000D_\n&lt;2&gt;</t></r></si>`;
    const rows = `<row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" s="1"/><c r="AA2" t="s"><v>2</v></c></row><row r="3"/>
      <row><c r="B4"><v>7</v></c><c r="AA4" t="s"><v>3</v></c></row>
      <x:row><x:c r="B5" t="str"><x:f>A1&amp;"t"</x:f><x:v>cat</x:v></x:c><x:c r="AA5"><x:v>1.1000000000000001</x:v></x:c></x:row>`;
    expect(readNames(workbook([{ rows }], strings))).toEqual([
      { file: '7', name: 'R&D 猫\n<2>' },
      { file: 'cat', name: '1.1' },
    ]);
  });

  test('keeps CDATA, and raised and lowered runs', () => {
    const run = (text, place) => `<r><rPr><vertAlign val="${place}"/></rPr><t>${text}</t></r>`;
    const strings = `<si><t><![CDATA[a <b> & c]]></t></si><si>${run('H', 'baseline')}${run(2, 'subscript')}${run('O 2', 'baseline')}${run(3, 'superscript')}</si>`;
    const rows = '<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>';
    expect(readNames(workbook([{ rows }], strings))).toEqual([{ file: 'a <b> & c', name: 'H₂O 2³' }]);
  });

  test('never shows a date or a time as its serial number', () => {
    const shown = (id, number, code?) => shownNumber(number, { id, code }, false);
    // 45,000 days after 1899-12-30.
    expect([14, 27, 30, 36, 57, 58].map((id) => shown(id, 45_000))).toEqual(Array(6).fill('2023-03-15'));
    expect([shown(33, 0.5), shown(55, 0.75), shown(47, 1.5 / 1440)]).toEqual([
      '12:00:00',
      '18:00:00',
      '01:30.0',
    ]);
    for (const code of [
      '[$-411]ggge"年"m"月"d"日"',
      '[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy',
      'dd/mm/yyyy;@',
    ]) {
      expect(shown(164, 45_000, code)).toContain('15');
    }
  });

  test('takes the first visible sheet that has the headers', () => {
    const old = inlineRows(['file', 'name'], ['old', 'Old']);
    const sheets = [
      { rows: inlineRows(['Made by', 'me']) },
      { rows: old, state: 'hidden' },
      { rows: inlineRows(['file', 'name'], ['cat.png', 'Tom'], ['dog', 'Rex']) },
      { rows: old },
    ];
    expect(readNames(workbook(sheets))).toEqual(PETS);
  });
});

describe('bad lists', () => {
  test.each([
    ['an empty file', Buffer.from(''), 'names-empty'],
    ['headers alone', Buffer.from('file,name\n'), 'names-empty'],
    ['one column', Buffer.from('cat\ndog'), 'names-columns'],
    ['columns that could each be the names', Buffer.from('file,de,fr\ncat,Katze,chat'), 'names-columns'],
    ['an old xls file', Buffer.from('d0cf11e0a1b11ae10000000000000000', 'hex'), 'names-format'],
    ['another zip', zipSync({ 'content.xml': new Uint8Array(1) }), 'names-format'],
    ['a workbook cut short', sample('names-1.xlsx').subarray(0, 900), 'zip-damaged'],
    ['a string', 'file,name', 'names-format'],
    ['3 MB of text', Buffer.alloc(3e6, 'a'), 'names-too-large'],
    ['a sheet that unpacks to 22 MB', workbook([{ rows: ' '.repeat(22e6) }]), 'names-too-large'],
    ['30,000 rows', Buffer.from('a,b\n'.repeat(30_000)), 'names-too-long'],
  ])('names the cause for %s', (_, bytes, code) => {
    expect(() => readNames(bytes)).toThrow(refusal(code));
  });

  test('names the line of an unclosed quote instead of swallowing the rows below', () => {
    expect(() => read('file,name\n\ncat,"Tom\ndog,Rex\n')).toThrow(refusal('names-quote', { line: 3 }));
  });

  test('damaged files give names or a known error', () => {
    const edits = fc.array(
      fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('"<>/&,;\n')))),
    );
    const damage = (bytes, changes) => {
      const copy = Buffer.from(bytes);
      for (const [at, byte] of changes) copy[at % copy.length] = byte;
      return copy;
    };
    const rows = Buffer.from(
      `${inlineRows(['file', 'name'], ['a', '&#65;'])}<row><c r="A3" t="s"><v>0</v></c><c><v>1</v></c></row>`,
    );
    const files = fc.oneof(
      fc.uint8Array(),
      edits.map((changes) => damage(sample('names-1.csv'), changes)),
      edits.map((changes) => damage(sample('names-1.xlsx'), changes)),
      edits.map((changes) => workbook([{ rows: damage(rows, changes).toString() }], '<si><t>b</t></si>')),
    );
    const outcome = (bytes) => {
      try {
        return readNames(bytes).every(({ file, name }) => file.length > 0 && name.length > 0);
      } catch (error) {
        return error instanceof DigspotError;
      }
    };
    fc.assert(fc.property(files, outcome), { seed: 4, numRuns: 300 });
  });
});
