import { signal } from '@preact/signals';
import { expect, it, vi } from 'vitest';
import { createCutsModel } from '../../../components/cards/symbols/pictures/cuts-model.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { picture, word } from '../../engine/cards/symbols/support.ts';

const waiting = (file) => picture(file, { name: file, treatment: 'round', status: 'waiting' });
const face = (x) => ({ x, y: 20, width: 10, height: 10 });

/** A deck that opens with these symbols. Each cut lasts until `answer` is called with its photo's name. */
function setUp(...first) {
  const symbols = signal(first);
  const searches = new Map();
  const online = [];
  const isOurs = signal(true);
  const service = {
    cutsAtOnce: 4,
    findFaces: async ({ file }) => ({ faces: file === 'pair' ? [face(20), face(60)] : [], isDark: false }),
    findCut: vi.fn(({ symbol }) => new Promise((...settle) => searches.set(symbol.name, settle))),
    splitCut: async (symbol) => (symbol.file === 'sheet' ? [symbol, symbol] : []),
    claimCutting: (_id, onChange) => isOurs.subscribe(onChange),
    whenOnline: () => new Promise((resolve) => online.push(resolve)),
  };
  const change = (_id, edit) => {
    symbols.value = edit(symbols.value);
  };
  const isReading = signal(false);
  const cuts = createCutsModel(
    service,
    {
      id: signal('deck'),
      symbols,
      amendSymbols: change,
      editSymbols: change,
    },
    () => isReading.value,
  );
  async function answer(name, outcome = {}) {
    const [resolve, reject] = await vi.waitUntil(() => searches.get(name), { interval: 1 });
    searches.delete(name);
    const box = { x: 0, y: 0, width: 50, height: 50 };
    if (outcome instanceof Error) reject(outcome);
    else resolve({ mask: `mask of ${name}`, box, found: 'subject', ...outcome });
    await new Promise((resolve) => setTimeout(resolve));
  }
  const states = () => symbols.value.map((one) => one.status ?? one.treatment);
  return {
    cuts,
    symbols,
    isReading,
    isOurs,
    service,
    answer,
    states,
    goOnline: () => online.map((resolve) => resolve()),
  };
}

it('cuts several waiting photos at once, second sides too, and tells which were doubtful or dark', async () => {
  const { cuts, symbols, answer, states } = setUp(
    waiting('a'),
    waiting('b'),
    word('c', { second: waiting('c') }),
  );
  await answer('c');
  expect(cuts.progress.value).toEqual({ done: 1, total: 3 });
  await answer('b', { isDoubtful: true });
  await answer('a', { isDark: true });
  expect([states(), cuts.progress.value]).toEqual([['cutout', 'doubtful', undefined], undefined]);
  expect(symbols.value[2].second.mask).toBe('mask of c');
  expect([cuts.doubtful, cuts.brightened].map(({ value }) => value.map(({ file }) => file))).toEqual([
    ['b'],
    ['a'],
  ]);
  cuts.dismiss();
  expect(cuts.hasNews.value).toBe(false);
});

it('cuts nothing until the files have been read', async () => {
  const { symbols, isReading, service, answer, states } = setUp();
  isReading.value = true;
  symbols.value = [waiting('a')];
  await new Promise((resolve) => setTimeout(resolve));
  expect(service.findCut).not.toHaveBeenCalled();
  isReading.value = false;
  await answer('a');
  expect(states()).toEqual(['cutout']);
});

it('leaves the photos to another view that cuts them, and follows its progress', async () => {
  const { cuts, symbols, isOurs, service, answer, states } = setUp();
  isOurs.value = false;
  symbols.value = [waiting('a'), waiting('b')];
  expect(cuts.progress.value).toEqual({ done: 0, total: 2 });
  symbols.value = symbols.value.with(0, picture('a'));
  expect(cuts.progress.value).toEqual({ done: 1, total: 2 });
  isOurs.value = true;
  await answer('b');
  expect(states()).toEqual(['cutout', 'cutout']);
  expect(service.findCut).toHaveBeenCalledOnce();
});

it('gives a photo its cut back after an undo, without a second search', async () => {
  const { symbols, service, answer, states } = setUp(waiting('a'));
  await answer('a');
  symbols.value = [waiting('a')];
  await expect.poll(states).toEqual(['cutout']);
  expect(service.findCut).toHaveBeenCalledOnce();
});

it('leaves alone a photo that the user has treated meanwhile, and those after a cancellation', async () => {
  const { cuts, symbols, service, answer, states } = setUp(waiting('a'), waiting('b'));
  await expect.poll(() => service.findCut).toHaveBeenCalledTimes(2);
  symbols.value = symbols.value.with(0, picture('a', { treatment: 'whole' }));
  await answer('a');
  cuts.cancel();
  await answer('b');
  expect([states(), cuts.progress.value]).toEqual([['whole', 'round'], undefined]);
});

it('moves the circles off the faces after an early cancellation, but not one that the user has moved', async () => {
  const upright = (picture) => ({ ...waiting('pair'), picture, height: 300 });
  const { cuts, symbols, service, states } = setUp(upright('moved'), upright('left'));
  cuts.cancel();
  const crop = { x: 0.5, y: 0.8, zoom: 1 };
  symbols.value = symbols.value.with(0, { ...symbols.value[0], crop, status: undefined });
  // A save waits for as long as it is busy.
  expect([cuts.progress.value, cuts.isBusy.value]).toEqual([undefined, true]);
  await expect.poll(() => cuts.isBusy.value).toBe(false);
  expect(symbols.value[1].crop.y).toBeLessThan(0.25);
  expect([states(), symbols.value[0].crop.y]).toEqual([['round', 'round'], 0.8]);
  expect(service.findCut).not.toHaveBeenCalled();
});

it('lets a photo wait while offline, without holding up a save, and cuts it when the network is back', async () => {
  const { cuts, answer, states, goOnline } = setUp(waiting('a'));
  await answer('a', new DigspotError('cut-unavailable', 'offline'));
  expect([states(), cuts.stalled.value, cuts.progress.value]).toEqual([['waiting'], 1, undefined]);
  goOnline();
  await answer('a');
  expect([states(), cuts.hasNews.value]).toEqual([['cutout'], false]);
});

it('leaves a photo round for good on a device that cannot cut', async () => {
  const { cuts, answer, states } = setUp(waiting('a'));
  await answer('a', new DigspotError('cut-no-memory', 'phone'));
  expect([states(), cuts.fault.value.code]).toEqual([['round'], 'cut-no-memory']);
});

it('offers a symbol for each person and each part of what is new, and cuts the heads', async () => {
  const { cuts, symbols, answer, states } = setUp(picture('sheet', { picture: 'old' }));
  symbols.value = [...symbols.value, waiting('pair'), picture('sheet', { name: 'sheet' })];
  await expect.poll(() => cuts.offers.value.map(({ symbol }) => symbol.name)).toEqual(['pair', 'sheet']);
  cuts.split(cuts.offers.value[0]);
  await answer('pair 1');
  await answer('pair 2');
  expect([states(), cuts.offers.value.length]).toEqual([Array(4).fill('cutout'), 1]);
});
