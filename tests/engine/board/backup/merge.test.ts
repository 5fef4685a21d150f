import { expect, test } from 'vitest';
import { PRESETS, STELLA_SORA } from '../../../../assets/games/presets.ts';
import { mergeBoards, mergeFloors } from '../../../../engine/board/backup/merge.ts';
import { floorsStore } from '../../../../engine/board/game/floors.ts';
import { addMissing } from '../../../../engine/shared/storage/merge.ts';

const store = floorsStore(STELLA_SORA);

/** Opens each game in turn, and hits the tile given for it, if any. */
function played(tiles) {
  return Object.entries(tiles).reduce((floors, [id, tile]) => {
    const opened = store.reduce(floors, { type: 'open', game: PRESETS.find((game) => game.id === id) });
    return tile === null
      ? opened
      : store.reduce(opened, { type: 'play', table: id, step: [{ type: 'hit', tile }] });
  }, store.initial());
}

const answer = (id, side) => new Map([[id, side]]);
const hits = ({ tables }) =>
  Object.fromEntries(tables.map(({ id, floor }) => [id, floor.steps[0]?.[0].tile]));

test('only a game that both have played, and differently, is asked about', () => {
  const own = played({ battleship: 1, splooshKaboom: 2, battleshipApart: null, [STELLA_SORA.id]: 3 });
  const backup = played({ battleship: 4, splooshKaboom: 2, battleshipApart: 5 });
  expect(mergeFloors.clashes(own, backup).map(({ id }) => id)).toEqual(['battleship']);
  const others = { splooshKaboom: 2, battleshipApart: 5, [STELLA_SORA.id]: 3 };
  expect(hits(mergeFloors.merge(own, backup, answer('battleship', 'own')))).toEqual({
    ...others,
    battleship: 1,
  });
  expect(hits(mergeFloors.merge(own, backup, answer('battleship', 'backup')))).toEqual({
    ...others,
    battleship: 4,
  });
});

test('a profile stays on its game, unless nothing was played in it', () => {
  const backup = played({ battleship: 4 });
  expect(mergeFloors.merge(played({ splooshKaboom: 2 }), backup, new Map()).tables[0].id).toBe(
    'splooshKaboom',
  );
  expect(mergeFloors.merge(store.initial(), backup, new Map()).tables[0].id).toBe('battleship');
});

test('boards are added, and one that was edited since is asked about', () => {
  const board = (id, name) => ({ ...STELLA_SORA, id, name });
  const own = [board('a', 'Edited'), board('b', 'Mine')];
  const backup = [board('a', 'Original'), board('c', 'Old')];
  const names = (side) => mergeBoards.merge(own, backup, answer('a', side)).map(({ name }) => name);
  expect(mergeBoards.clashes(own, backup)).toEqual([{ id: 'a', name: 'Edited' }]);
  expect(names('own')).toEqual(['Edited', 'Mine', 'Old']);
  expect(names('backup')).toEqual(['Original', 'Mine', 'Old']);
});

test('the floors of an edited board follow the answer about that board, whichever side has played it', () => {
  const opened = (name) =>
    store.reduce(played({ battleship: 1 }), { type: 'open', game: { ...STELLA_SORA, id: 'a', name } });
  const dug = (floors) =>
    store.reduce(floors, { type: 'play', table: 'a', step: [{ type: 'hit', tile: 0 }] });
  const nameIn = (own, backup, side) => mergeFloors.merge(own, backup, answer('a', side)).tables[0].game.name;
  expect(nameIn(dug(opened('Mine')), opened('Old'), 'backup')).toBe('Old');
  expect(nameIn(opened('Mine'), dug(opened('Old')), 'own')).toBe('Mine');
});

test('other stores keep what the user has chosen, and gain the rest', () => {
  const initial = { language: 'browser', opacity: 1, seen: [] };
  const own = { language: 'browser', opacity: 0.5, seen: [{ a: 1 }] };
  const backup = { language: 'ja', opacity: 0.2, seen: [{ a: 2 }, { a: 1 }] };
  expect(addMissing(own, backup, initial)).toEqual({
    language: 'ja',
    opacity: 0.5,
    seen: [{ a: 1 }, { a: 2 }],
  });
});
