import { describe, expect, test } from 'vitest';
import { addEntries, deckPictures, entriesOf, nearTwins } from '../../../../engine/cards/lists/entries.ts';
import { readTable } from '../../../../engine/cards/lists/list-table.ts';
import { picture } from '../symbols/support.ts';

const tableOf = (text) => readTable(text, deckPictures([], false));

test('tells of each row that cannot be added, and of words that differ only in case', () => {
  const { words, blocked } = entriesOf(
    tableOf(`bank\tUfer\nbank\tBank\nBANK\tGeld\nbank\tUfer\n\tKatze\n${'x'.repeat(41)}\ty`),
    [],
  );
  expect(blocked.map(({ row, obstacle }) => `${row} ${obstacle}`)).toEqual([
    '1 conflict',
    '3 repeat',
    '4 no-word',
    '5 too-long',
  ]);
  expect(nearTwins(words)).toEqual([['bank', 'BANK']]);
});

describe('a list of pictures’ names', () => {
  const deck = [picture('cat.png'), picture('dog.png')];
  const added = (text) => {
    const entries = entriesOf(readTable(text, deckPictures(deck, false)), deck);
    const { symbols } = addEntries(deck, entries);
    const names = symbols.map(({ text, name, second, drawing }) =>
      [text ?? name, second?.text, drawing?.file].filter(Boolean).join(' ↔ '),
    );
    return [...names, ...entries.blocked.map(({ file, obstacle }) => `${file}: ${obstacle}`)];
  };

  test.each([
    'file,name\ncat.png,Tom\ndog,Rex',
    'ファイル名\t名前\ncat\tTom\ndog\tRex',
    'Tom;cat.png\nRex;dog.png',
    'cat = Tom\ndog = Rex',
    'No.,NAME (English),Image,File_name\n1,Tom,,cat.png\n2,Rex,,dog',
  ])('names them from %j', (list) => {
    expect(added(list)).toEqual(['Tom', 'Rex']);
  });

  test('takes no number off a file’s name', () => {
    expect(tableOf('1.png,Tom\n2.jpg,Rex')).toMatchObject({
      rows: [
        ['1.png', 'Tom'],
        ['2.jpg', 'Rex'],
      ],
      dropsNumbers: undefined,
    });
  });

  test('tells of a file that the deck lacks', () => {
    expect(added('cat.png,Tom\nowl.png,Hedwig')).toEqual(['Tom', '', 'owl.png: no-picture']);
  });

  test('gives them translations, and keeps a pair that has no picture', () => {
    expect(added('gato\tcat\tcat.png\nbúho\towl\towl.png')).toEqual([
      'gato ↔ cat ↔ cat.png',
      '',
      'búho ↔ owl',
    ]);
  });
});
