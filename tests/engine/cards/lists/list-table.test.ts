import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deckPictures, entriesOf } from '../../../../engine/cards/lists/entries.ts';
import { readListFile } from '../../../../engine/cards/lists/files/list-file.ts';
import { readTable, withRole } from '../../../../engine/cards/lists/list-table.ts';
import { clipboardText } from '../../../../engine/cards/lists/markup.ts';
import { SEPARATORS } from '../../../../engine/cards/lists/separators.ts';
import { inlineRows, workbook } from './workbook.ts';

const textOf = (name) =>
  readListFile(readFileSync(new URL(`../../../fixtures/lists/${name}`, import.meta.url))).sheets[0].text;
const tableOf = (text, chosen?) => readTable(text, deckPictures([], false), chosen);
const shown = (table) =>
  entriesOf(table, []).words.map(({ text, second }) => (second ? `${text} ↔ ${second}` : text));
const read = (text, chosen?) => shown(tableOf(text, chosen));

const FRUIT = ['apple', 'pear', 'plum'];
const PETS = ['perro ↔ dog', 'gato ↔ cat'];
const MORE_PETS = [...PETS, 'pez ↔ fish'];
const FARM = ['la vaca ↔ cow', 'el pato ↔ duck', 'la oveja ↔ sheep', 'el ratón ↔ mouse'];
const THE_FARM = FARM.map((pair) => pair.replace('↔', '↔ the'));

test.each([
  ['word-numbered.txt', FRUIT],
  ['word-bullets.txt', FRUIT],
  ['typed-numbered.txt', FRUIT],
  ['quizlet-tab.txt', MORE_PETS],
  ['quizlet-comma.txt', MORE_PETS],
  ['anki.txt', PETS],
  ['excel-cell-break.txt', ['ice\ncream', 'apple', 'pear']],
  ['two-lines-of-commas.txt', ['cat', 'dog', 'fish', 'bird', 'cow', 'hen']],
  ['invisible-twins.txt', ['apple', 'Apple']],
  ['vocabulary-semicolons.csv', FARM],
  ['vocabulary-front-back.xlsx', FARM],
  ['one-word-a-line.csv', ['cow', 'duck', 'sheep', 'mouse']],
  ['hanzi-pinyin-english.txt', ['牛 ↔ cow', '鸭子 ↔ duck', '羊 ↔ sheep', '老鼠 ↔ mouse']],
  ['kanji-kana-english-three-columns.txt', ['牛 ↔ cow', 'アヒル ↔ duck', '羊 ↔ sheep', 'パンダ ↔ panda']],
  ['extra-column.txt', THE_FARM],
  ['sheets-numbered-two-columns-gap.txt', FARM.slice(0, 3)],
  ['sheets-header-deutsch-englisch.txt', ['die Kuh ↔ cow', 'die Ente ↔ duck', 'das Schaf ↔ sheep']],
  ['markdown-fence.txt', THE_FARM],
  ['sep-line.txt', THE_FARM],
  ['quote-all.txt', THE_FARM],
  [
    'quizlet-two-line-meaning.txt',
    ['llevar ↔ to carry\nto wear', 'esperar ↔ to wait\nto hope', 'tomar ↔ to take', 'comer ↔ to eat'],
  ],
  ['anki-powers-sup.txt', ['2³ ↔ 8', '5² ↔ 25', '10² ↔ 100']],
  ['anki-ruby-furigana.txt', ['牛 ↔ cow', '食べる ↔ eat', '学校 ↔ school']],
  ['anki-bracket-furigana.txt', ['牛 ↔ cow', '食べ物 ↔ food', '学校 ↔ school']],
  ['anki-mathjax.txt', ['\\(\\frac{1}{2}\\) ↔ half', '\\(a \\neq b\\) ↔ unequal', '\\(\\nu\\) ↔ frequency']],
  ['arabic-numbered-dash.txt', ['بقرة', 'بطة', 'خروف']],
  ['hindi-numbered.txt', ['गाय', 'बत्तख', 'भेड़']],
  ['markdown-bold-list.txt', FARM],
  [
    'german-article-plural.txt',
    ['der Hund, -e', 'die Katze, -n', 'das Kind, -er', 'die Blume, -n', 'der Lehrer, -'],
  ],
  ['obsidian-triple-colon.txt', FARM],
  ['formulas-with-equals.txt', ['area ↔ A = l × w', 'speed ↔ v = s/t', 'force ↔ F = m·a']],
  ['words-between-spaces.txt', 'orchard meadow harbour valley glacier canyon island desert'.split(' ')],
])('%s', (file, expected) => {
  expect(read(textOf(file))).toEqual(expected);
});

test('a first pair with a number in it is no title', () => {
  expect(read('el 1 de mayo - May 1st\nperro - dog\ngato - cat')).toEqual([
    'el 1 de mayo ↔ May 1st',
    ...PETS,
  ]);
});

test('a title and a header stay in the table, left out', () => {
  const table = tableOf(textOf('title-above-twelve-pairs.txt'));
  expect([...table.leftOut].map((row) => table.rows[row][0])).toEqual(['Unit 3: On the farm', 'Spanish']);
  expect(shown(table)).toHaveLength(12);
});

test('"Country" is a header beside "Capital", and a word beside its translation', () => {
  expect(read('Country,Capital\nPeru,Lima\nChile,Santiago')).toEqual(['Peru ↔ Lima', 'Chile ↔ Santiago']);
  expect(read('country,Land\ncapital,Hauptstadt\ncity,Stadt')).toHaveLength(3);
});

test('a workbook has a header in bold, whatever it says', () => {
  const styles = '<fonts><font/><font><b/></font></fonts><cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs>';
  const rows =
    inlineRows(['Nation', 'Seat']).replaceAll('<c ', '<c s="1" ') +
    inlineRows(['Peru', 'Lima'], ['Chile', 'Santiago']);
  expect(read(readListFile(workbook([{ rows }], '', styles)).sheets[0].text)).toEqual([
    'Peru ↔ Lima',
    'Chile ↔ Santiago',
  ]);
});

test('a Thai list from Excel says which encoding it was read in', () => {
  const file = readListFile(readFileSync('tests/fixtures/lists/thai-excel-874.txt'));
  expect([file.encoding, ...read(file.sheets[0].text).slice(0, 2)]).toEqual(['cp874', 'วัว', 'เป็ด']);
});

test.each([
  '1) apple\n2) pear\n3) plum',
  '(a) apple\n(b) pear\n(c) plum',
  '- apple\n- pear\n* plum',
  '①apple\n②pear\n③plum',
  '１．apple\n２．pear\n３．plum',
  '・apple\n・pear\n・plum',
  '9.apple\n10.pear\n11.plum',
  '1-apple\n2-pear\n3-plum',
  '1 - apple\n2 - pear\n3 - plum',
  '1.- apple\n2.- pear\n3.- plum',
  '1 apple\n2 pear\n3 plum',
  '1\tapple\n2\tpear\n3\tplum',
  '2. apple\n5. pear\n9. plum',
  '๑. apple\n๒. pear\n๓. plum',
  '一、apple\n二、pear\n三、plum',
  'No.,Word\n21,apple\n22,pear\n24,plum',
  'Fruit\n1. apple\n2. pear\n3. plum',
  'Fruit\n\napple\npear\nplum',
  'Fruit:\napple\npear\nplum',
  'Unit 3\napple\npear\nplum',
  '# Fruit\n- [ ] apple\n- [x] pear\n- [ ] plum',
  'I. apple\nII. pear\nIII. plum',
  'Spelling words\napple\npear\nplum',
  'In season\n=========\napple\npear\n\n* * *\nplum',
  '---------------------------------------- Unit 1\napple\npear\nplum',
  'Here you are:\n\n1. apple\n2. pear\n3. plum\n\nAsk me for more!',
  'word\napple\npear\nplum',
  'English\napple\npear\nplum',
  'apple,\npear,\nplum',
  'apple;;\npear;;\nplum;;',
  '\t\tapple\n\t\tpear\n\t\tplum',
  '"apple"\n"pear"\n"plum"',
  'Fruit: apple, pear, plum',
  'Fruit of the week\napple, pear, plum',
  'apple\tpear\tplum',
  'apple\tfruit\npear\tfruit\nplum\tfruit',
])('reads %j as words', (list) => {
  expect(read(list)).toEqual(FRUIT);
});

test.each([
  'perro - dog\ngato – cat',
  'perro = dog\ngato=cat',
  'perro: dog\ngato：cat',
  'perro -> dog\ngato → cat',
  'perro;dog\r\ngato;cat',
  'perro,dog;gato,cat',
  'perro - dog, gato - cat',
  '"perro","dog"\n"gato","cat"',
  '1. perro, dog\n2. gato, cat',
  '1.\tperro - dog\n2.\tgato - cat',
  '•\tperro - dog\n•\tgato - cat',
  '1. perro\t1. dog\n2. gato\t2. cat',
  'perro   dog\ngato    cat',
  'perro\u3000dog\ngato\u3000cat',
  'perro ...... dog\ngato ....... cat',
  'perro\t\tdog\ngato\tcat',
  'perro:\tdog\ngato:\tcat',
  '- **perro:** dog\n- **gato:** *cat*',
  'Spanish\tEnglish\nperro\tdog\t\ngato\tcat\t',
  'español;inglés\nperro;dog\ngato;cat',
  'スペイン語\t英語\nperro\tdog\ngato\tcat',
  'Hiszpański,Angielski\nperro,dog\ngato,cat',
  'ES\tEN\nperro\tdog\ngato\tcat',
  'Meaning\tWord\ndog\tperro\ncat\tgato',
  'No.\tTerm\tMeaning\n1\tperro\tdog\n2\tgato\tcat',
  'Word,Part of speech,Example,Translation\nperro,n.,"Mira, un perro.",dog\ngato,noun,Es mi gato.,cat',
  'word,translation,image\nperro,dog,dog.png\ngato,cat,cat.png',
  'Class:\t5b\n\t\nWord\tMeaning\nperro\tdog\nWord\tMeaning\ngato\tcat',
  'Word\tMeaning\tWord\tMeaning\nperro\tdog\tgato\tcat',
  '| Word | Meaning |\n|---|---|\n| perro | dog |\n| gato | cat |',
  '| animal | in english |\n| :-- | --: |\n| perro | dog |\n| gato | cat |',
  '<div>perro</div>\tdog&nbsp;\ngato\tcat',
  '#separator:Semicolon\n#guid column:1\n#tags column:4\nx1;perro;dog[sound:a.mp3];pets\nx2;gato;cat;',
  '#html:true\n<b>perro</b>&nbsp;\t<div>dog</div><img src="a.png">\n{{c1::gato}}\tcat',
])('reads %j as pairs', (list) => {
  expect(read(list)).toEqual(PETS);
});

test.each([
  'perro - dog\ngato = cat\npez: fish',
  'perro - dog\ngato-cat\npez - fish',
  'perro\tdog\ngato - cat\npez\tfish',
  'perro (dog)\ngato (cat)\npez (fish)',
  'perro / dog\ngato / cat\npez / fish',
  'perro\ndog\n\ngato\ncat\n\npez\nfish',
  'Pets\nperro - dog\ngato - cat\n\nIn the water\npez - fish',
  'Unit 1 - Pets\nperro - dog\ngato - cat\npez - fish',
  'Pets;\nperro;dog\ngato;cat\nFish;\npez;fish',
  'Animal\tIn English\nperro\tdog\ngato\tcat\npez\tfish',
  'perro\tn.\tdog\ngato\tm.\tcat\npez\tv.\tfish',
  'el\tperro\tdog\nel\tgato\tcat\nun\tpez\tfish',
  'Lección 1\nperro\tdog\nLección 2\ngato\tcat\npez\tfish',
  'pets\tperro\tdog\npets\tgato\tcat\npets\tpez\tfish',
  'perro\t/ˈpero/\tdog\ngato\t/ˈɡato/\tcat\npez\t/peθ/\tfish',
  'perro\tperros\tdog\ngato\tgatos\tcat\npez\tpezes\tfish',
  'perro\tdog\t\tpez\tfish\ngato\tcat\t\t\t',
])('reads %j as three pairs', (list) => {
  expect(read(list)).toEqual(MORE_PETS);
});

test.each([
  ['1.5\n-3\n2.5', ['1.5', '-3', '2.5']],
  ['1,5\n2,5', ['1,5', '2,5']],
  ['7:30\n8:15', ['7:30', '8:15']],
  ['7 - 3\n9 - 4', ['7 - 3', '9 - 4']],
  ['1/2\n1/3\n3/4', ['1/2', '1/3', '3/4']],
  ['2*3*4\n5 * 6 * 7', ['2*3*4', '5 * 6 * 7']],
  ['1. Mai\n3. Oktober\n25. Dezember', ['1. Mai', '3. Oktober', '25. Dezember']],
  ['1 Uhr\n2 Uhr\n3 Uhr', ['1 Uhr', '2 Uhr', '3 Uhr']],
  ['1\tone\n2\ttwo', ['1 ↔ one', '2 ↔ two']],
  ['10 = zehn\n20 = zwanzig', ['10 ↔ zehn', '20 ↔ zwanzig']],
  ['7×8=56\n9 - 4 = 5', ['7×8 ↔ 56', '9 - 4 ↔ 5']],
  ['\ufeffcat\r\n\r\n ice  cream \r\n', ['cat', 'ice cream']],
  ['1. a\t4. d\n2. b\t5. e\n3. c', [...'abcde']],
  ['a\tb\tc\nd\te\tf', [...'abcdef']],
  ['cat, dog;fox', ['cat', 'dog', 'fox']],
  ['cat, dog', ['cat', 'dog']],
  ['りんご、みかん', ['りんご', 'みかん']],
  ['Hello, world\nBye', ['Hello, world', 'Bye']],
  ['1 2 30', ['1', '2', '30']],
  ['1,2,3', ['1', '2', '3']],
  ['1,000', ['1,000']],
  ['10, 100, 1,000', ['10', '100', '1,000']],
  ['👩‍👩‍👧🇯🇵 👍🏽', ['👩‍👩‍👧', '🇯🇵', '👍🏽']],
  ['New \\n York', ['New\nYork']],
  ['e\u0301\n\u200b\n\u3000', ['é']],
  ['<b>x</b>\n=1+1\n"q" mark', ['<b>x</b>', '=1+1', '"q" mark']],
  ['"open\tauf\nshut\tzu', ['"open ↔ auf', 'shut ↔ zu']],
  ['vaca (f)\npato (m)\noveja (f)\ngato (m)', ['vaca (f)', 'pato (m)', 'oveja (f)', 'gato (m)']],
  ['ice cream アイスクリーム\ncow 牛', ['ice cream ↔ アイスクリーム', 'cow ↔ 牛']],
  ['cow,Kuh, Rind\nduck,Ente\nhen,Huhn', ['cow ↔ Kuh, Rind', 'duck ↔ Ente', 'hen ↔ Huhn']],
  ['der Hund, -e;dog\ndie Kuh, -e;cow', ['der Hund, -e ↔ dog', 'die Kuh, -e ↔ cow']],
  ['English\tinglés\nFrench\tfrancés', ['English ↔ inglés', 'French ↔ francés']],
  ['char,sound\n一,ㄧ\n七,ㄑㄧ\n三,ㄙㄢ', ['一 ↔ ㄧ', '七 ↔ ㄑㄧ', '三 ↔ ㄙㄢ']],
  ['hi,hola\nYes,Sí\nNo,No\nBye,Adiós', ['hi ↔ hola', 'Yes ↔ Sí', 'No ↔ No', 'Bye ↔ Adiós']],
  ['back\tespalda\narm\tbrazo', ['back ↔ espalda', 'arm ↔ brazo']],
  ['name\tnombre\nage\tedad', ['name ↔ nombre', 'age ↔ edad']],
  ['up\tdown\nfront\tback\nin\tout', ['up ↔ down', 'front ↔ back', 'in ↔ out']],
  ['Kuh\tcow\n\nEnte\tduck\nHuhn\then', ['Kuh ↔ cow', 'Ente ↔ duck', 'Huhn ↔ hen']],
  ['la vaca\tcow\nla oveja\nla cabra\tgoat', ['la vaca ↔ cow', 'la oveja', 'la cabra ↔ goat']],
  ['', []],
])('reads %j', (list, expected) => {
  expect(read(list)).toEqual(expected);
});

describe('a clipboard', () => {
  test('gives its table, with merged cells in their places', () => {
    const html = `<style>td { color: red }</style><p>Unit 2</p><table>
      <tr><th>Topic<th>Word<th>Meaning
      <tr><td rowspan=2>Maths<td>2<sup>3</sup><td><p>two</p><p>cubed</p>
      <tr><td>H<span style="vertical-align:sub">2</span>O<td>water &amp; <ruby>氷<rp>(<rt>こおり<rp>)</ruby>
      <tr><td colspan=1></td><td>x<sup>1/2</sup><td>"root"</table>`;
    expect(read(clipboardText('lost', html))).toEqual([
      '2³ ↔ two\ncubed',
      'H₂O ↔ water & 氷',
      'x^(1/2) ↔ "root"',
    ]);
  });

  test('has a header in bold, whatever it says', () => {
    const html =
      '<table><tr><td><b>Nation</b><td style="font-weight:700">Seat<tr><td><b>Peru</b><td>Lima<tr><td>Chile<td>Santiago</table>';
    const table = tableOf(clipboardText('', html));
    expect([table.rows[0], shown(table)]).toEqual([
      ['Nation', 'Seat'],
      ['Peru ↔ Lima', 'Chile ↔ Santiago'],
    ]);
  });

  test('gives its plain text where that loses nothing', () => {
    expect(clipboardText('1.\tcat', '<ol><li><b>cat</b></ol>')).toBe('1.\tcat');
  });
});

describe('the user’s choices', () => {
  test('change the separator and the numbering', () => {
    const list = '1. Yes, please\n2. No, thanks';
    expect(read(list)).toEqual(['Yes ↔ please', 'No ↔ thanks']);
    expect(read(list, { separator: 'none' })).toEqual(['Yes, please', 'No, thanks']);
    expect(read(list, { separator: 'cells', dropsNumbers: true })).toEqual(['Yes', 'please', 'No', 'thanks']);
    expect(read(list, { dropsNumbers: false })).toEqual(['1. Yes ↔ please', '2. No ↔ thanks']);
    expect(tableOf(list).separators).not.toContain('equals');
  });

  test.each([
    [1, 'translation', '牛 ↔ niú'],
    [1, 'word', 'niú ↔ cow'],
    [2, 'word', 'cow ↔ 牛'],
    [2, 'unused', '牛'],
  ])('make column %i the %s in one step', (column, role, first) => {
    const table = tableOf(textOf('hanzi-pinyin-english.txt'));
    expect(shown({ ...table, roles: withRole(table.roles, column, role) })[0]).toBe(first);
  });
});

test('any text, split in any way, gives an even table with no blank word', () => {
  const pieces = fc.constantFrom(...'abA牛1.,;"\t\n -=|•:()#*', '#html:true\n', '<table><td>', 'Word');
  const isSound = (parts, separator) => {
    const table = tableOf(parts.join(''), { separator });
    return (
      table.rows.every((row) => row.length === table.roles.length) &&
      entriesOf(table, []).words.every(({ text, second }) => text.trim() !== '' && second?.trim() !== '')
    );
  };
  const separators = fc.option(fc.constantFrom(...SEPARATORS), { nil: undefined, freq: 2 });
  fc.assert(fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), separators, isSound), {
    seed: 3,
    numRuns: 600,
  });
});
