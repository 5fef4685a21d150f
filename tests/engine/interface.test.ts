import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

const pairOnThreeTiles = {
  version: 1,
  grid: 'square',
  cells: [
    [0, 0],
    [1, 0],
    [2, 0],
  ],
  treasures: [
    {
      shape: [
        [0, 0],
        [1, 0],
      ],
      count: 1,
    },
  ],
};

const [bundle] = buildSync({
  entryPoints: ['engine/index.ts'],
  bundle: true,
  write: false,
  platform: 'neutral',
  format: 'iife',
  globalName: 'engine',
}).outputFiles;

/** The engine as plain esbuild bundles it, running with only the globals that every runtime has. */
const engine = runInNewContext(`${bundle.text}; engine`, { TextDecoder, TextEncoder, Uint8Array, atob });

test('everything that was ever exported still is', () => {
  expect(Object.keys(engine)).toEqual(
    expect.arrayContaining(['DigspotError', 'advise', 'buildDeck', 'layoutDeck', 'readNames', 'solve']),
  );
});

test('the encoding of a list is guessed there too', () => {
  const bytes = Uint8Array.from(Buffer.from('file;name\ncat.png;\xea\xee\xf8\xea\xe0', 'latin1'));
  expect(engine.readNames(bytes)).toEqual([{ file: 'cat.png', name: 'кошка' }]);
});

test('a pair on three tiles always covers the middle one, and takes two shovels', () => {
  expect(engine.solve(pairOnThreeTiles)).toEqual({
    layouts: 2,
    probability: [0.5, 1, 0.5],
    byTreasure: [[0.5, 1, 0.5]],
    exact: true,
    margin: 0,
  });
  // The middle tile shows the whole pair. An end tile is wasted half of the time.
  expect(engine.advise(pairOnThreeTiles, { effort: 'full' })).toEqual({
    cell: 1,
    expectedShovels: 2,
    costs: [2.5, 2, 2.5],
    optimal: true,
  });
});

test('the smallest deck is built and laid out', () => {
  const deck = engine.buildDeck({ kind: 'classic', symbolsPerCard: 3 });
  const square = { width: 8, height: 8, alpha: new Uint8Array(64).fill(255) };
  const cards = engine.layoutDeck(deck, Array(7).fill(square), { shape: 'circle', width: 85 });
  expect(deck.symbols).toBe(7);
  expect(cards.map((card) => card.map(({ symbol }) => symbol).sort())).toEqual(
    deck.cards.map((card) => card.toSorted()),
  );
});

test('a name list is read', () => {
  const list = new TextEncoder().encode('file,name\ncat.png,Tom\n');
  expect(engine.readNames(list)).toEqual([{ file: 'cat.png', name: 'Tom' }]);
});

test('bad input throws a stable code, and a message that names the field', () => {
  expect(() => engine.solve({ ...pairOnThreeTiles, grid: 'triangle' })).toThrow(
    expect.objectContaining({ code: 'invalid-position', message: expect.stringContaining('grid') }),
  );
});
