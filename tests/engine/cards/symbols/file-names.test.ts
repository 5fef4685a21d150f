import { describe, expect, it } from 'vitest';
import { applyNames } from '../../../../engine/cards/lists/picture-names.ts';
import { nameFromFile } from '../../../../engine/cards/symbols/file-names.ts';
import { comparePaths, kindOfFile } from '../../../../engine/cards/symbols/imported.ts';
import { picture, word } from './support.ts';

describe('file names', () => {
  it.each(
    Object.entries({
      system: [
        '.DS_Store',
        'a/THUMBS.DB',
        '__MACOSX/a/cat.png',
        'a/._cat.png',
        'desktop.ini',
        '~$names.xlsx',
      ],
      companion: ['a/1.jpg.json', 'IMG_1.MOV', 'LICENSE', 'License free.txt', '利用規約.txt', 'a/.git/b.png'],
      picture: [
        './cat.png',
        '.set/cat.png',
        'thumbs.png',
        'licence.png',
        'readme/cat',
        'a.json.png',
        'a.zip.png',
      ],
      list: ['names.txt', 'credits.csv', 'a.CSV', 'a.xlsx'],
      document: ['a.pdf', 'a.docx', 'a.ods', 'a.numbers', 'a.xls'],
      zip: ['A.ZIP', 'a.digspot'],
    }),
  )('tells a %s file by its path', (kind, paths) => {
    expect(paths.filter((path) => kindOfFile(path) !== kind)).toEqual([]);
  });

  it('reads a list that comes alone, whatever it is called', () => {
    expect(kindOfFile('Read me, Unit 3.txt', false)).toBe('list');
  });

  it.each([
    ['pets/Ice_cream.JPG', 'Ice cream'],
    ['Dr. No', 'Dr. No'],
    ['v1.2.png', 'v1.2'],
    ['ハ\u309aンタ\u3099.png', 'パンダ'],
    ['=<b>"x".svg', '=<b>"x"'],
  ])('names a symbol after %s', (path, name) => {
    expect(nameFromFile(path)).toBe(name);
  });

  it('sorts numbers by their value', () => {
    expect(['a10', 'B1', 'a2'].sort(comparePaths)).toEqual(['a2', 'a10', 'B1']);
  });
});

describe('applyNames', () => {
  const namesOf = (files, rows) =>
    applyNames(
      files.map((file) => picture(file)),
      Object.entries(rows).map(([file, name]) => ({ file, text: name })),
    ).map(({ name }) => name);

  it('matches with or without extension or folder, in any case or width', () => {
    const rows = { CAT: 'a', 'C:\\pets\\dog.png': 'b', 'fox.jpeg': 'c', '０１': 'two\nlines' };
    expect(namesOf(['cat.png', 'Dog.PNG', 'fox.jpg', '01.png'], rows)).toEqual(['a', 'b', 'c', 'two\nlines']);
  });

  it('tells files of one name apart by as many folders as it takes', () => {
    const files = ['set/animals/1.jpg', 'set/food/1.jpg', 'set/2.jpg'];
    const rows = { 'C:\\set\\Food\\1.jpg': 'bread', 'animals/1': 'cat', 'old/2.jpg': 'two' };
    expect(namesOf(files, rows)).toEqual(['cat', 'bread', 'two']);
  });

  it('keeps files that differ only in their extension apart', () => {
    expect(namesOf(['a.png', 'a.jpg'], { 'a.jpg': 'photo', 'a.png': 'drawing' })).toEqual([
      'drawing',
      'photo',
    ]);
    expect(namesOf(['a.png', 'a.jpg'], { 'a.jpg': 'photo' })).toEqual(['', 'photo']);
  });

  it('matches a number whose leading zeros a spreadsheet dropped', () => {
    expect(namesOf(['001.png', '02.png', '2.png'], { 1: 'one', 2: 'two' })).toEqual(['one', '', 'two']);
  });

  it('leaves other symbols alone', () => {
    const symbols = [picture('cat.png'), picture('dog.png', { name: 'Rex' }), word('owl')];
    const rows = ['cat', 'owl'].map((file) => ({ file, text: 'x'.repeat(500) }));
    expect(applyNames(symbols, rows)).toEqual(symbols.with(0, picture('cat.png', { name: 'x'.repeat(200) })));
  });
});
