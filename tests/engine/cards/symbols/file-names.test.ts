import { describe, expect, it } from 'vitest';
import {
  applyNames,
  compareFileNames,
  isJunk,
  isSidecar,
  nameFromFile,
  roleOf,
} from '../../../../engine/cards/symbols/file-names.ts';
import { picture, word } from './support.ts';

describe('file names', () => {
  it('skips what systems leave behind, and nothing else', () => {
    const junk = [
      '.DS_Store',
      'a/THUMBS.DB',
      '__MACOSX/a/cat.png',
      'a/._cat.png',
      'desktop.ini',
      '~$names.xlsx',
    ];
    const wanted = ['cat.png', './cat.png', 'MACOSX/cat.png', 'thumbs.png'];
    expect([...junk, ...wanted].filter(isJunk)).toEqual(junk);
  });

  it('passes over sidecars and notices, but no picture or list', () => {
    const passed = [
      'a/1.jpg.json',
      'IMG_1.AAE',
      'IMG_1.MOV',
      'LICENSE',
      'License free.txt',
      'Read me.txt',
      '利用規約.txt',
    ];
    const wanted = ['licence.png', 'readme/cat', 'names.txt', 'credits.csv', 'a.json.png'];
    expect([...passed, ...wanted].filter(isSidecar)).toEqual(passed);
  });

  it('tells zips and name lists from pictures, in any case', () => {
    expect(['A.ZIP', 'a.CSV', 'a.txt', 'a.xlsx', 'a.zip.png', 'a'].map(roleOf).join(' ')).toBe(
      'zip names names names picture picture',
    );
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
    expect(['a10', 'B1', 'a2'].sort(compareFileNames)).toEqual(['a2', 'a10', 'B1']);
  });
});

describe('applyNames', () => {
  const namesOf = (files, rows) =>
    applyNames(
      files.map((file) => picture(file)),
      Object.entries(rows).map(([file, name]) => ({ file, name })),
    ).symbols.map(({ name }) => name);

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

  it('leaves other symbols alone, and lists the rows that named nothing', () => {
    const symbols = [picture('cat.png'), picture('dog.png', { name: 'Rex' }), word('owl')];
    const rows = ['cat', 'owl'].map((file) => ({ file, name: 'x'.repeat(500) }));
    expect(applyNames(symbols, rows)).toEqual({
      symbols: [picture('cat.png', { name: 'x'.repeat(200) }), symbols[1], symbols[2]],
      named: 1,
      unmatched: ['owl'],
    });
  });
});
