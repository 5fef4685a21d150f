import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../../../assets/games/presets.ts';
import { en } from '../../../../assets/locales/en/index.ts';
import { writeBoardCode } from '../../../../engine/board/editor/board-code.ts';
import { readBoardText, writeBoardFile } from '../../../../engine/board/editor/board-file.ts';
import { shareable } from '../../../../engine/board/editor/check-design.ts';
import { designOf, gameOf, tidy, untouchedRound } from '../../../../engine/board/editor/design.ts';
import { seal } from '../../../../engine/board/editor/digits.ts';
import { savedBoardsStore } from '../../../../engine/board/editor/saved-boards.ts';
import { gameSchema } from '../../../../engine/board/game/game.ts';
import { solve } from '../../../../engine/board/odds/solve.ts';
import { parsePosition } from '../../../../engine/board/position/parse-position.ts';
import { decodeText } from '../../../../engine/shared/decode-text.ts';
import { createRandom, randomBelow } from '../../../../engine/shared/random.ts';
import { readEnvelope } from '../../../../services/shared/storage/envelope.ts';
import known from '../../../fixtures/known-counts.json' with { type: 'json' };
import { rectangle } from '../odds/positions.ts';
import { randomDesign, refusalOf, SAMPLE, SAMPLE_2, SAMPLE_3 } from './support.ts';

const readBoardFile = (bytes) => readBoardText(decodeText(bytes).text);
const sample = (name) => readFileSync(new URL(`../../../fixtures/formats/${name}`, import.meta.url));
const FILE = sample('board-1.json').toString();
const CODE = sample('board-code-1.txt').toString().trim();
const changed = (change) => JSON.stringify({ ...JSON.parse(FILE), ...change });
const single = (count) => ({ shape: [[0, 0]], count });
const wrap = (text, joint) => text.match(/.{1,7}/g).join(joint);

describe.each([
  [1, SAMPLE],
  [2, SAMPLE_2],
  [3, SAMPLE_3],
])('version %i', (version, design) => {
  test.each([`board-${version}.json`, `board-code-${version}.txt`])('opens the sample %s', (name) => {
    expect(readBoardFile(sample(name))).toEqual(design);
  });
});

test.each([
  [1, SAMPLE],
  [2, SAMPLE_2],
])('saved boards of version %i open', (version, design) => {
  const { data } = readEnvelope(savedBoardsStore, JSON.parse(sample(`boards-${version}.json`)));
  expect(data.map(designOf)).toEqual([design]);
});

test('a board is written as the latest samples are', () => {
  expect(writeBoardCode(SAMPLE_3)).toBe(sample('board-code-3.txt').toString().trim());
  expect(JSON.parse(writeBoardFile(SAMPLE_3))).toEqual(JSON.parse(sample('board-3.json')));
});

test('what is offered for sharing can be imported', () => {
  const rounds = Array(31).fill(SAMPLE.rounds[1]);
  const { design, isCut } = shareable({ ...SAMPLE, rounds });
  expect([readBoardText(writeBoardCode(design)).rounds.length, isCut]).toEqual([30, true]);
  expect(shareable({ ...SAMPLE, rounds: [[{ ...rounds[0][0], count: 10 }]] }).fault.code).toBe(
    'board-overfull',
  );
});

test('a file and a code both give back any design', () => {
  for (let seed = 0; seed < 100; seed++) {
    const design = randomDesign(seed);
    expect(readBoardText(writeBoardFile(design))).toEqual(tidy(design));
    expect(readBoardText(writeBoardCode(design))).toEqual(tidy(design));
  }
});

test.each(PRESETS)('$name keeps its odds, tile for tile, in a code that fits a chat message', (preset) => {
  const code = writeBoardCode(designOf(preset));
  const odds = (game) => solve({ version: 1, ...game, treasures: game.treasures.slice(-2) }).probability;
  expect(odds(gameOf(readBoardText(code), 'copy'))).toEqual(odds(preset));
  // An event of 13 rounds is the longest.
  expect(code.length).toBeLessThan(preset.rounds?.length > 7 ? 400 : 280);
});

test('a bare position is a board file', () => {
  const { position, layouts } = known.find(({ name }) => name.startsWith('5x5'));
  expect(solve(untouchedRound(readBoardText(JSON.stringify(position)), 0)).layouts).toBe(layouts);
});

test.each([
  ['line breaks', wrap(CODE, '\r\n')],
  ['spaces', wrap(CODE, ' \u00a0\u3000')],
  ['unseen break points', wrap(CODE, '\u200b\u00ad')],
  ['a quoted reply', `> ${wrap(CODE, '\n> ')}`],
  ['a message around it', `My Digspot 1.0 board: \`${CODE}\`, have fun!`],
  ['a message in braces', `{Ann} ${CODE}`],
  ['a link around it', `https://example.org/digspot/#board?code=${CODE}`],
  ['capitals', CODE.toUpperCase()],
  ['full-width letters', CODE.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
  ['an escaped dash', CODE.replace('-', '\\-')],
  ['a typographic dash', CODE.replace('-', '–')],
  ['look-alike letters', CODE.replace(/(?<=-.*)[01]/g, (digit) => 'Ol'[digit])],
])('a code survives %s', (_, message) => {
  expect(readBoardText(message)).toEqual(SAMPLE);
});

test.each([
  ['a byte order mark and CRLF', Buffer.from(`\ufeff${FILE.replaceAll('\n', '\r\n')}`)],
  ['a chat’s code fence', Buffer.from(`\`\`\`json\n${FILE}\`\`\`\n`)],
  ['UTF-16', Buffer.from(`\ufeff${FILE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${FILE}`, 'utf16le').swap16()],
  ['fields that it does not know', Buffer.from(changed({ author: 'Ann' }))],
  ['a code in a Latin-1 note', Buffer.from(`Voilà: ${CODE}`, 'latin1')],
])('a file reads the same with %s', (_, bytes) => {
  expect(readBoardFile(bytes)).toEqual(SAMPLE);
});

describe('a refusal names its cause', () => {
  const cases = [
    ['', 'not-a-board', {}],
    ['hello', 'not-a-board', {}],
    ['{"format":"digspot-deck","version":1}', 'not-a-board', {}],
    [FILE.slice(0, 200), 'board-syntax', {}],
    [`// Mine\n${FILE}`, 'board-syntax', {}],
    [changed({ version: 4 }), 'board-newer', {}],
    [changed({ version: 0 }), 'board-field-wrong', { field: 'version' }],
    [changed({ version: 2, limit: 0 }), 'board-field-wrong', { field: 'limit', value: '0' }],
    [CODE.replace('digspot1', 'digspot4'), 'board-newer', {}],
    [changed({ grid: undefined }), 'board-field-missing', { field: 'grid' }],
    [changed({ grid: 'round' }), 'board-field-wrong', { field: 'grid', value: '"round"' }],
    [changed({ treasures: [single(-1)] }), 'board-field-wrong', { field: 'treasures[0].count', value: '-1' }],
    [changed({ cells: [...SAMPLE.cells, [0, 1]] }), 'board-duplicate', { field: 'cells' }],
    [changed({ cells: [] }), 'board-no-tiles', {}],
    [changed({ laterRounds: [[{ shape: [], count: 1 }]] }), 'board-no-shape', { round: 2, kind: 1 }],
    [changed({ treasures: [single(0)] }), 'board-no-treasure', { round: 1 }],
    [changed({ treasures: [single(10)] }), 'board-overfull', { area: 10, tiles: 9 }],
    [changed({ cells: rectangle(41, 1) }), 'board-too-wide', { amount: 41, most: 40 }],
    [changed({ laterRounds: Array(30).fill([single(1)]) }), 'board-too-many-rounds', { amount: 31 }],
  ];
  test.each(cases.map(([text, code, details]) => ({ text, code, details })))(
    '$code $details',
    ({ text, code, details }) => {
      expect(refusalOf(() => readBoardText(text))).toMatchObject({ code, details });
    },
  );

  test('a code that is cut short anywhere', () => {
    for (let length = 'digspot1-'.length; length < CODE.length; length++) {
      expect(refusalOf(() => readBoardText(CODE.slice(0, length))).code).toBe('board-code-short');
    }
  });

  test('a code with any one character changed, or two swapped', () => {
    for (let at = 'digspot1-'.length; at < CODE.length; at++) {
      const letters = [...CODE];
      const swapped = letters.toSpliced(at, 2, ...letters.slice(at, at + 2).reverse());
      const slips = [...'0123456789abcdefghjkmnpqrstuvwxyz'].map((letter) => letters.with(at, letter));
      for (const slip of [swapped, ...slips].map((each) => each.join('')).filter((each) => each !== CODE)) {
        expect(refusalOf(() => readBoardText(slip)).code).toMatch(/^board-code-/);
      }
    }
  });
});

test.each([
  ['tiles', 400, (amount) => ({ cells: rectangle(21, 20).slice(0, amount) })],
  ['kinds', 12, (amount) => ({ treasures: Array(amount).fill(single(1)) })],
  ['treasures', 40, (amount) => ({ treasures: [single(20), single(amount - 20)] })],
  ['shapeTiles', 25, (amount) => ({ treasures: [{ shape: rectangle(6, 5).slice(0, amount), count: 1 }] })],
  ['hits', 9, (amount) => ({ durability: { hits: { normal: 1, hard: amount } } })],
])('the limit on %s is %i, in a file and in a code', (limit, most, change) => {
  const file = (amount) => changed({ cells: rectangle(10, 10), laterRounds: [], ...change(amount) });
  const code = (amount) => writeBoardCode(designOf(JSON.parse(file(amount))));
  for (const write of [file, code]) {
    expect(refusalOf(() => readBoardText(write(most)))).toBeUndefined();
    expect(refusalOf(() => readBoardText(write(most + 1))).details).toMatchObject({
      limit,
      most,
      amount: most + 1,
    });
  }
});

test('the limit on a file is 1 MB', () => {
  expect(readBoardText(FILE.padEnd(2 ** 20))).toEqual(SAMPLE);
  expect(refusalOf(() => readBoardText(FILE.padEnd(2 ** 20 + 1))).details.limit).toBe('boardFileMegabytes');
});

describe('whatever is read is playable, or is refused with a text of its own', () => {
  function expectSound(read) {
    const refusal = refusalOf(read);
    if (refusal?.code === 'over-limit') return;
    if (refusal) return expect(en[`error.${refusal.code}`], refusal.stack).toBeDefined();
    const design = read();
    v.parse(gameSchema, gameOf(design, 'id'));
    for (const round of design.rounds.keys()) parsePosition(untouchedRound(design, round));
    expect(readBoardText(writeBoardCode(design))).toEqual(design);
  }

  function fuzz(seed, attempt) {
    const random = createRandom(seed);
    for (let run = 0; run < 1000; run++) attempt((bound) => randomBelow(random, bound));
  }

  test('files with bytes changed', () => {
    fuzz(1, (below) => {
      const bytes = Buffer.from(FILE);
      for (let left = 1 + below(3); left > 0; left--) bytes[below(bytes.length)] = below(256);
      expectSound(() => readBoardText(bytes.toString()));
    });
  });

  test('files with values changed', () => {
    const odd = ['null', '-1', '0', '0.5', '7', '1e9', '1e400', '9007199254740991', '""', '[]', '{}', 'true'];
    const values = [...FILE.matchAll(/(?<=[:[,] ?)(\d+|true|false|"[^"]*"|\[\d, \d\])/g)];
    fuzz(2, (below) => {
      const { index, 0: value } = values[below(values.length)];
      const text = FILE.slice(0, index) + odd[below(odd.length)] + FILE.slice(index + value.length);
      expectSound(() => readBoardText(text));
    });
  });

  test('codes with a right check around wrong numbers', () => {
    // Two singles on a 5×4 board, as docs/programming/formats/boards.md spells it out.
    const numbers = [0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 1, 65, 4, 1, 0, 20, 1, 1, 2, 5, 0, 0, 1, 0, 1];
    expect(readBoardText(`digspot1-${seal(numbers)}`)).toMatchObject({ name: 'A', cells: rectangle(5, 4) });
    fuzz(3, (below) => {
      const wrong = numbers.map((number) =>
        below(12) === 0 ? below(2 ** (1 + below(32)) / 2 ** below(24) + 3) : number,
      );
      expectSound(() => readBoardText(`digspot1-${seal(wrong)}`));
    });
  });
});
