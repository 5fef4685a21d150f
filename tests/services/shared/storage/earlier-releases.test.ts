import { readdirSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openView, profile, settle, startBackground } from './profile.ts';

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url));
const jsonIn = (zip, name) => JSON.parse(strFromU8(unzipSync(read(`tests/fixtures/formats/${zip}`))[name]));
const PROFILE = jsonIn('profile-2.zip', 'storage.json');
const KEYS = ['alignments', 'boards', 'floors', 'looks', 'overlay', 'settings'];

const stateOf = async (key) => (await openView(key)).state.value;
const shotsIn = ({ tables }) =>
  tables.find(({ id }) => id === 'battleship').floor.steps.map(([{ tile }]) => tile);

test('each store of a 1.1.0 profile opens as in that release’s own backup, where it had applied the journal', async () => {
  const states = [];
  for (const entries of [PROFILE, jsonIn('backup-1-with-stores-2.zip', 'digspot-backup.json').storage]) {
    await profile.area.remove(await profile.area.keys());
    await profile.area.set(entries);
    await startBackground();
    for (const key of KEYS) states.push(await stateOf(key));
  }
  expect(states.slice(0, KEYS.length)).toEqual(states.slice(KEYS.length));
  expect([shotsIn(await stateOf('floors')), profile.writes]).toEqual([[70, 72, 74], []]);
});

test('the first command replaces the journal, and a write that is cut off before its removal loses nothing', async () => {
  await profile.area.set(PROFILE);
  const [view, other] = [await openView(), await openView()];
  view.dispatch({ type: 'play', table: 'battleship', step: [{ type: 'hit', tile: 9 }] });
  await settle();
  expect(other.state.value).toEqual(view.state.value);
  expect((await profile.area.keys()).filter((key) => /^floors\/(\d+|head)$/.test(key))).toEqual([]);

  await profile.area.set({ ...PROFILE, ...(await profile.stored()) });
  await startBackground();
  expect(await stateOf('floors')).toEqual(view.state.value);
});

test('a damaged change of the journal is set aside, and takes nothing earlier with it', async () => {
  const last = Object.keys(PROFILE).find(
    (key) => /\/\d+$/.test(key) && JSON.stringify(PROFILE[key]).includes('"tile":74'),
  );
  await profile.area.set({ ...PROFILE, [last]: 'oops' });
  expect(shotsIn(await stateOf('floors'))).toEqual([70, 72]);
  expect(Object.values(await profile.stored())).toContainEqual(
    expect.objectContaining({ key: 'floors', reason: 'damaged' }),
  );
});

test('floors and boards of version 3 open as they lie in storage', async () => {
  const [floors, boards] = ['floors', 'boards'].map((key) =>
    JSON.parse(read(`tests/fixtures/formats/${key}-3.json`)),
  );
  await profile.area.set({ ...floors, boards });
  const view = await openView();
  const [log] = view.state.value.tables;
  expect([log.past.length, log.game.cells.length, log.floor.steps]).toEqual([
    1,
    3,
    [[{ type: 'hit', tile: 0 }]],
  ]);
  expect(await stateOf('boards')).toEqual([log.game]);
  view.dispatch({ type: 'undo', table: log.id });
  expect(view.state.value.tables[0].game.cells).toHaveLength(4);
});

test('a migration imports none of today’s code', () => {
  const files = readdirSync(new URL('../../../../engine/board/migrations', import.meta.url));
  const sources = [
    ...files.map((name) => `engine/board/migrations/${name}`),
    'engine/shared/storage/journal-1.ts',
  ].map(read);
  expect(sources.join('').match(/from '\.\.\/.*/g)).toBeNull();
});
