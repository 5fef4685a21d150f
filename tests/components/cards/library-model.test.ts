// The library from a view's model down to IndexedDB.
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createDeckActions } from '../../../components/cards/document/deck-actions.ts';
import { openLibraryModel } from '../../../components/cards/document/library-model.ts';
import { setLayout, setLocked, setName, setPrint, setSize } from '../../../engine/cards/document/edits.ts';
import { grouped } from '../../../engine/cards/document/history.ts';
import { planDeck } from '../../../engine/cards/document/plan.ts';
import { editSymbols } from '../../../engine/cards/document/symbol-edits.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { database } from '../../../services/cards/library/database.ts';
import { library } from '../../../services/cards/library/decks.ts';
import { putPicture } from '../../../services/cards/library/pictures.ts';
import { sweepLibrary } from '../../../services/cards/library/sweep.ts';
import { answer, deckWith, laidOut, word } from '../../engine/cards/document/support.ts';
import { emptyLibrary } from '../../services/cards/empty-library.ts';

vi.stubGlobal('navigator', { language: 'en-GB' });
const DAY = 24 * 60 * 60 * 1000;

beforeEach(async () => {
  await emptyLibrary();
  vi.useFakeTimers({ toFake: ['Date'] });
  return () => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  };
});

/** A view that never hears of the others' edits, as when they come in the same instant. */
async function openView(changes = {}) {
  const store = { ...library, watch() {}, awaitImports: async () => {}, ...changes };
  const view = await openLibraryModel(store);
  const files = { save: vi.fn() };
  const attempt = (work) => view.flush().then(work).then(view.reload);
  return { ...view, files, decks: createDeckActions({ library: view, store, files, attempt }) };
}

const addWord = (text) => editSymbols((list) => [...list, word(text)]);
const wordsOf = (deck) => deck.symbols.map(({ text }) => text);
const storedDeck = async (view) => (await library.readOne(view.id.value)).deck;
const pass = (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);

async function stepsOf(view) {
  await view.flush();
  return (await library.readOne(view.id.value)).history.steps.map(({ subject }) => subject);
}

describe('writing', () => {
  test('an edit runs once, and its deck is neither read again nor replaced by a copy', async () => {
    const readOne = vi.fn(library.readOne);
    const view = await openView({ readOne });
    const list = vi.fn((symbols) => [...symbols, word('one')]);
    view.edit(editSymbols(list));
    const shown = view.deck.value;
    await view.flush();
    expect(view.deck.value).toBe(shown);
    expect([list.mock.calls.length, readOne.mock.calls.length]).toEqual([1, 0]);
    expect(wordsOf(await storedDeck(view))).toEqual(['one']);
  });

  test('two views that add to one deck at the same moment both keep their words', async () => {
    const [one, other] = [await openView(), await openView()];
    one.edit(addWord('one'));
    other.edit(addWord('other'));
    await Promise.all([one.flush(), other.flush()]);
    expect(wordsOf(other.deck.value)).toEqual(['one', 'other']);
    expect(wordsOf(await storedDeck(one))).toEqual(['one', 'other']);
  });

  test('on a full disk edits show, can be undone and saved as a PDF, and are stored once there is room', async () => {
    const change = vi.fn().mockRejectedValue(new DigspotError('library-full', 'full'));
    onTestFinished(() => void change.mockImplementation(library.change));
    const view = await openView({ change });
    for (const text of ['one', 'two']) view.edit(addWord(text));
    await view.move('undo');
    expect(view.saveFault.value.code).toBe('library-full');
    expect(wordsOf((await view.order('pdf')).unsaved)).toEqual(['one']);
    change.mockImplementation(library.change);
    await expect.poll(() => view.saveFault.value, { timeout: 20_000 }).toBeNull();
    expect(wordsOf(await storedDeck(view))).toEqual(['one']);
  });

  test('a record that a later release wrote meanwhile is not overwritten', async () => {
    const view = await openView();
    view.edit(setName('Mine'));
    await view.flush();
    const [open, id] = [await database(), view.id.value];
    await open.put('decks', { version: 99 }, id);
    await open.put('state', 7, `revision/${id}`);
    view.edit(addWord('late'));
    await view.flush();
    expect(await open.get('decks', id)).toEqual({ version: 99 });
    expect(view.saveFault.value.code).toBe('deck-newer');
  });

  test('Export deck waits for an import', async () => {
    const view = await openView({ awaitImports: async () => view.edit(addWord('late')) });
    await view.decks.exportFile(false);
    expect(wordsOf(view.files.save.mock.lastCall[0])).toEqual(['late']);
  });
});

describe('undo', () => {
  test('a typed name is one step until there is a pause', async () => {
    const view = await openView();
    for (const pause of [0, 500, 500, 9000]) {
      pass(pause);
      view.edit(setName(`${view.deck.value.name}a`));
    }
    expect(await stepsOf(view)).toEqual(['name', 'name']);
    await view.move('undo');
    expect(view.deck.value.name).toBe('aaa');
  });

  test('a group is one step however long it takes, and takes back all that it changed', async () => {
    const view = await openView();
    const before = view.deck.value;
    for (const text of 'abcdefgh') {
      pass(60_000);
      view.edit(grouped('import', addWord(text)));
      await view.flush();
    }
    const after = view.deck.value;
    await view.move('undo');
    expect(view.deck.value).toEqual(before);
    await view.move('redo');
    expect(view.deck.value).toEqual(after);
  });

  test('each shuffle is a step, an edit that changes nothing is none, and the last 100 are kept', async () => {
    const view = await openView();
    for (const seed of [1, 2, 2]) view.edit(setLayout({ seed }));
    expect(await stepsOf(view)).toHaveLength(2);
    for (let seed = 3; seed < 120; seed++) view.edit(setLayout({ seed }));
    expect(await stepsOf(view)).toHaveLength(100);
    expect(
      (await (await database()).getAllKeys('state')).filter((key) => /history.*\d+\/\d+$/.test(key)),
    ).toHaveLength(100);
  });

  test('the very cards come back, though others were laid out since, and then those', async () => {
    await library.add(laidOut(deckWith({ symbolsPerCard: 3 })));
    const view = await openView();
    const first = view.deck.value;
    view.edit(setSize({ kind: 'classic', symbolsPerCard: 4 }));
    view.amend(answer(view.deck.value, 9));
    const later = view.deck.value;
    await view.move('undo');
    expect(view.deck.value).toEqual(first);
    await view.move('redo');
    expect(view.deck.value).toEqual(later);
  });

  test('locking one card of 57 stores that card alone', async () => {
    await library.add(laidOut(deckWith()));
    const view = await openView();
    const lock = (card) => view.edit(setLocked(planDeck(view.deck.value), card, true));
    for (const card of [0, 1, 2, 3]) lock(card);
    const before = view.deck.value;
    lock(4);
    const after = view.deck.value;
    await view.flush();
    const step = await (await database()).get('state', `history/${view.id.value}/5`);
    expect(JSON.stringify(step).length).toBeLessThan(2000);
    await view.move('undo');
    expect(view.deck.value).toEqual(before);
    await view.move('redo');
    expect(view.deck.value).toEqual(after);
  });

  test('a step that release 1.1.0 stored, which is a whole deck, can be undone and redone', async () => {
    await library.add(deckWith({ name: 'After' }));
    const [open, { openId }] = [await database(), await library.read()];
    await open.put(
      'state',
      { steps: [{ number: 1, subject: 'size', time: 1, value: '.name' }], done: 1 },
      `history/${openId}`,
    );
    await open.put('state', deckWith({ version: 2, name: 'Before' }), `history/${openId}/1`);
    const view = await openView();
    await view.move('undo');
    expect(view.deck.value).toMatchObject({ version: 3, name: 'Before' });
    await view.move('redo');
    expect(view.deck.value.name).toBe('After');
  });

  test('brings back a deck that was just deleted, and never one that was deleted before other work', async () => {
    const view = await openView();
    view.edit(setName('Old'));
    await view.decks.remove();
    await view.move('undo');
    expect(view.deck.value.name).toBe('Old');

    for (const work of [() => view.edit(addWord('new')), view.decks.create]) {
      await view.decks.remove();
      const deleted = view.listing.value.deleted.length;
      await work();
      for (let press = 0; press < 3; press++) await view.move('undo');
      expect(view.listing.value.deleted).toHaveLength(deleted);
    }
  });

  test('it is said when an edit takes a handmade card out', async () => {
    await library.add(laidOut(deckWith({ symbolsPerCard: 3 })));
    const view = await openView();
    view.edit(setLocked(planDeck(view.deck.value), 2, true));
    view.edit(setSize({ kind: 'classic', symbolsPerCard: 4 }));
    expect(view.displaced.value).toBe(1);
    await view.move('undo');
    expect(view.displaced.value).toBe(0);
  });
});

test("a new deck gets this user's printer and nothing else, whatever deck is open", async () => {
  const view = await openView();
  const usual = view.deck.value.print;
  const back = { ...usual.back, picture: { id: 'a', width: 1, height: 1 } };
  view.edit(setPrint({ paper: 'a3', backOffsetX: 1.5, title: 'For Anna', sets: 6, back }));
  await view.flush();
  await library.add(
    deckWith({
      print: {
        ...usual,
        paper: 'legal',
        backOffsetX: -4,
        backOffsetY: 3,
        cutter: { ...usual.cutter, machine: 'svg' },
      },
    }),
  );
  await view.reload();
  view.edit(setPrint({ paperMargin: 9, cutter: { ...view.deck.value.print.cutter, bleed: 2 } }));
  await view.decks.create();
  expect(view.deck.value.print).toEqual({
    ...usual,
    paper: 'a3',
    backOffsetX: 1.5,
    paperMargin: 9,
    cutter: { ...usual.cutter, bleed: 2 },
  });
});

test('a picture is freed once nothing has used it for a day, and is never written a second time', async () => {
  const store = (text) => putPicture(new Blob([text]));
  const [inDeck, inHistory, unused, addedAgain] = await Promise.all(['a', 'b', 'c', 'd'].map(store));
  const view = await openView();
  for (const id of [inHistory, inDeck]) {
    view.edit(setPrint({ back: { ...view.deck.value.print.back, picture: { id, width: 1, height: 1 } } }));
  }
  await view.flush();
  const writes = ['put', 'add'].map((method) => vi.spyOn(IDBObjectStore.prototype, method));
  const kept = async () => new Set(await (await database()).getAllKeys('pictures'));

  await sweepLibrary();
  pass(DAY / 2);
  await sweepLibrary();
  expect(await kept()).toContain(unused);
  await store('d');
  pass(DAY);
  await sweepLibrary();
  expect(await kept()).toEqual(new Set([inDeck, inHistory, addedAgain]));
  expect(writes.flatMap(({ mock }) => mock.contexts.map(({ name }) => name))).not.toContain('pictures');
});
