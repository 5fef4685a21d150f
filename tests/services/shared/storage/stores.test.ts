import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { messages, openView, profile, settle, startBackground } from './profile.ts';

const table = 'stellaSora';
const hit = (tile) => ({ type: 'play', table, step: [{ type: 'hit', tile }] });
const logOf = ({ state }) => state.value.tables[0];
const hitsIn = ({ floor }) => floor.steps.map(([{ tile }]) => tile);
const hitsOf = (view) => hitsIn(logOf(view));
const setAside = async () =>
  Object.values(await profile.stored()).filter(({ id }) => id?.startsWith('set-aside:'));
const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../../../fixtures/formats/${name}`, import.meta.url)));

async function play(view, ...commands) {
  for (const command of commands) {
    view.dispatch(command);
    await settle();
  }
}

/** What a browser that is started again shows. */
async function reopened() {
  await startBackground();
  return openView();
}

test('a command shows at once, reaches other views, and outlives a restart', async () => {
  const [view, other] = [await openView(), await openView()];
  view.dispatch(hit(3));
  expect([hitsOf(view), hitsOf(other)]).toEqual([[3], []]);
  await settle();
  expect([hitsOf(other), hitsOf(await reopened())]).toEqual([[3], [3]]);
});

test('a move writes only the floor in play, and leaves what views derive from as it is', async () => {
  const [view, other] = [await openView(), await openView()];
  await play(view, hit(0), { type: 'next', table }, { type: 'next', table });
  const before = logOf(other);
  view.dispatch(hit(5));
  const shown = view.state.value;
  await settle();
  expect(Object.keys(profile.writes.at(-1))).toEqual(['floors', 'floors/stellaSora/floor']);
  expect(view.state.value).toBe(shown);
  expect(logOf(other).game).toBe(before.game);
  expect(logOf(other).past[0]).toBe(before.past[0]);
  expect(hitsIn({ floor: (await profile.stored())['floors/stellaSora/past/0'] })).toEqual([0]);
});

test('a floor that leaves the history leaves storage', async () => {
  await play(await openView(), hit(0), { type: 'next', table }, { type: 'undo', table });
  expect(await profile.area.keys()).toEqual(['floors', 'floors/stellaSora/game', 'floors/stellaSora/floor']);
});

test.each(['request', 'answer'])(
  'a move counts once when the background stops and the %s is lost',
  async (loses) => {
    const view = await openView();
    await play(view, { type: 'play', table, step: [{ type: 'grade', tile: 4, grade: 'superHard' }] });
    Object.assign(profile, { loses, isSilent: true });
    view.dispatch(hit(4));
    await startBackground();
    await settle();
    expect([hitsOf(view), hitsOf(await reopened()), view.storageFault.value]).toEqual([[4, 4], [4, 4], null]);
  },
);

test('views that race, miss changes and lose messages end with every move, in one order', async () => {
  const event = fc.record({
    view: fc.nat(2),
    waits: fc.boolean(),
    loses: fc.constantFrom(null, null, 'request', 'answer'),
    isSilent: fc.boolean(),
    isFull: fc.boolean(),
  });
  const views = [await openView(), await openView(), await openView()];
  const events = fc.sample(event, { seed: 1, numRuns: 120 });
  const stock = (shovels) => ({ type: 'play', table, step: [{ type: 'stock', shovels }] });
  for (const [at, { view, waits, ...faults }] of events.entries()) {
    Object.assign(profile, faults);
    views[view].dispatch(stock(at));
    if (waits) await settle();
  }
  Object.assign(profile, { loses: null, isSilent: false, isFull: false });
  await play(views[0], stock(events.length), stock(events.length + 1));
  const [stored, ...shown] = [await reopened(), ...views].map((view) =>
    logOf(view)
      .floor.steps.flat()
      .map(({ shovels }) => shovels),
  );
  expect(shown).toEqual([stored, stored, stored]);
  expect(stored.toSorted((one, other) => one - other)).toEqual([...Array(events.length + 2).keys()]);
});

test('with storage full, moves stay on screen, are in a backup, and are stored once there is room', async () => {
  const [view, overlay] = [await openView(), await openView()];
  await play(view, hit(0));
  profile.isFull = true;
  await play(view, hit(8));
  await play(overlay, hit(20));
  expect([hitsOf(view), view.storageFault.value.code]).toEqual([[0, 8], 'not-saved']);
  const { floors } = await (await messages()).backUpEntries.send();
  expect(hitsIn(floors.data.tables[0])).toEqual([0, 8, 20]);

  profile.isFull = false;
  await settle();
  expect([hitsOf(await reopened()), view.storageFault.value]).toEqual([[0, 8, 20], null]);
});

test('an invalid command is left out and reported, and the rest of its batch is kept', async () => {
  const view = await openView();
  const invalid = { type: 'play', table, step: [{ type: 'stock', shovels: -1 }] };
  for (const command of [hit(0), hit(5), invalid, hit(8)]) view.dispatch(command);
  await settle();
  expect([hitsOf(view), hitsOf(await reopened())]).toEqual([
    [0, 5, 8],
    [0, 5, 8],
  ]);
  expect(view.refusal.value.code).toBe('refused');
});

describe('what cannot be read', () => {
  test.each([
    ['damaged', { floors: { version: 1, revision: 3, views: [], data: { tables: 'oops' } } }],
    ['damaged', { floors: 'oops' }],
    ['newer', { floors: { version: 99, tunnels: [1] }, 'floors/stellaSora/floor': 'tunnel' }],
  ])('is set aside whole as %s, and play goes on', async (reason, entries) => {
    await profile.area.set(entries);
    await play(await openView(), hit(0));
    const { floors, 'floors/stellaSora/floor': part } = entries;
    const value = part ? { ...floors, parts: { 'stellaSora/floor': part } } : floors;
    expect(hitsOf(await reopened())).toEqual([0]);
    expect(await setAside()).toEqual([expect.objectContaining({ key: 'floors', reason, value })]);
  });

  test('stays in place while there is no room to set it aside, and is in a backup', async () => {
    await profile.area.set({ floors: 'oops' });
    profile.isFull = true;
    expect((await openView()).storageFault.value.code).toBe('not-saved');
    expect(await profile.stored()).toEqual({ floors: 'oops' });
    const backup = await (await messages()).backUpEntries.send();
    expect(Object.values(backup)).toContainEqual(expect.objectContaining({ value: 'oops' }));
  });

  test('is left alone if a later release wrote it while this one was running', async () => {
    const view = await openView();
    await profile.area.set({ floors: { version: 99 } });
    await play(view, hit(0));
    expect([view.storageFault.value.code, await profile.stored()]).toEqual([
      'unreachable',
      { floors: { version: 99 } },
    ]);
  });
});

describe('restoring', () => {
  const entries = { floors: sample('floors-2.json'), boards: sample('boards-2.json') };

  test('reaches open views', async () => {
    const [floors, boards] = [await openView(), await openView('boards')];
    await (await messages()).restoreEntries.send({ entries, taken: [] });
    await settle();
    expect([logOf(floors).id, boards.state.value]).toMatchObject(['blueArchive', entries.boards.data]);
  });

  test('is one write, which full storage refuses whole', async () => {
    const restore = async () => (await messages()).restoreEntries.send({ entries, taken: [] });
    profile.isFull = true;
    await expect(restore()).rejects.toMatchObject({ code: 'not-saved' });
    expect([await profile.stored(), logOf(await openView()).id]).toEqual([{}, table]);
    profile.isFull = false;
    await restore();
    expect(profile.writes).toHaveLength(1);
  });
});
