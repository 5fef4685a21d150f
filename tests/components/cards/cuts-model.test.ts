import { signal } from '@preact/signals';
import { expect, it, vi } from 'vitest';
import { createImportModel } from '../../../components/cards/symbols/import/import-model.ts';
import { picture, word } from '../../engine/cards/symbols/support.ts';

const waiting = (file) => picture(file, { treatment: 'round', status: 'waiting' });

/** A deck that opens with these symbols. Each search lasts until `answer` is called with its photo's name. */
function setUp(...first) {
  const symbols = signal(first);
  const searches = new Map();
  const findCut = vi.fn(({ symbol }) => new Promise((resolve) => searches.set(symbol.file, resolve)));
  const amendSymbols = (_id, edit) => {
    symbols.value = edit(symbols.value);
  };
  const model = createImportModel({ findCut }, { id: signal('deck'), symbols, amendSymbols });
  async function answer(file, isDoubtful = false) {
    await vi.waitUntil(() => searches.has(file));
    const box = { x: 0, y: 0, width: 50, height: 50 };
    searches.get(file)({ mask: `mask of ${file}`, box, found: 'subject', isDoubtful });
    await new Promise((resolve) => setTimeout(resolve));
  }
  return {
    model,
    symbols,
    findCut,
    answer,
    states: () => symbols.value.map((one) => one.status ?? one.treatment),
  };
}

it('cuts the photos that wait, second sides too, and tells which were doubtful', async () => {
  const { model, symbols, answer, states } = setUp(
    waiting('a'),
    waiting('b'),
    word('c', { second: waiting('c') }),
  );
  const settled = model.settled().then(states);
  await answer('a');
  expect(model.cuts.progress.value).toEqual({ done: 1, total: 3 });
  await answer('b', true);
  await answer('c');
  expect(await settled).toEqual(['cutout', 'doubtful', undefined]);
  expect(symbols.value[2].second.mask).toBe('mask of c');
  expect(model.cuts.doubtful.value.map(({ file }) => file)).toEqual(['b']);
});

it('gives a photo its cut back after an undo, without a second search', async () => {
  const { model, symbols, findCut, answer, states } = setUp(waiting('a'));
  await answer('a');
  symbols.value = [waiting('a')];
  await model.settled();
  expect([states(), findCut.mock.calls.length]).toEqual([['cutout'], 1]);
});

it('leaves alone a photo that the user has treated meanwhile, and those after a cancellation', async () => {
  const { model, symbols, answer, states } = setUp(waiting('a'), waiting('b'), waiting('c'));
  symbols.value = symbols.value.with(0, picture('a', { treatment: 'whole' }));
  await answer('a');
  model.cuts.cancel();
  await answer('b');
  expect([states(), model.busy.value]).toEqual([['whole', 'round', 'round'], false]);
});
