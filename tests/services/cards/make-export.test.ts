import { beforeEach, expect, test, vi } from 'vitest';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { createMakeExport } from '../../../services/cards/export/make-export.ts';
import { library } from '../../../services/cards/library/decks.ts';
import { deckWith, missingOf, words } from '../../engine/cards/document/support.ts';
import { picture } from '../../engine/cards/symbols/support.ts';
import { emptyLibrary } from './empty-library.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { language: 'en', userAgent: '', hardwareConcurrency: 2 }));

beforeEach(emptyLibrary);

const waiting = (file) => picture(file, { treatment: 'round', status: 'waiting' });
const cutOf = ({ file }) => ({
  mask: `mask of ${file}`,
  box: { x: 0, y: 0, width: 50, height: 50 },
  found: 'subject',
  isDoubtful: false,
});
const storedDeck = async () => (await library.read()).decks[0].deck;

/** Exports seven symbols of eight, and gives the pictures that were printed. */
async function exportWith(findCut, signal?) {
  const symbols = [waiting('a'), { ...picture('b'), second: waiting('c') }, ...words(5), waiting('spare')];
  await library.add(deckWith({ symbolsPerCard: 3, mode: 'piles', symbols }));
  const jobs = {
    findFaces: async () => ({ faces: [], isDark: false }),
    findCut,
    cards: async ({ deck, cards }) =>
      cards.map((request) => ({
        ...request,
        placed: deck.cards[request.card].map((symbol) => ({ symbol, x: 0, y: 0, scale: 0.1, rotation: 0 })),
      })),
    pdf: vi.fn(async () => new Blob()),
  };
  const task = { id: 'task', kind: 'pdf', deckId: (await library.read()).openId, locale: 'en' };
  const { uncut } = await createMakeExport({ job: (_lane, name) => jobs[name] })(task, { signal });
  return { printed: jobs.pdf.mock.lastCall[0].drawables.filter(({ kind }) => kind === 'picture'), uncut };
}

test('photos that still wait are cut out for the file, and stay so with their cards', async () => {
  const findCut = vi.fn(async ({ symbol }) => cutOf(symbol));
  expect((await exportWith(findCut)).printed).toMatchObject([
    { treatment: 'cutout', mask: 'mask of a' },
    { file: 'b' },
    { treatment: 'cutout', mask: 'mask of c' },
  ]);
  expect(findCut).toHaveBeenCalledTimes(2);
  const deck = await storedDeck();
  expect(deck.symbols[1].second.mask).toBe('mask of c');
  expect(missingOf(deck)).toEqual([]);
});

test('a photo whose cut fails is printed round, is reported, and waits for the tab to try again', async () => {
  const { printed, uncut } = await exportWith(async ({ symbol }) => {
    if (symbol.file === 'a') throw new DigspotError('cut-unavailable', 'no model');
    return cutOf(symbol);
  });
  expect(printed.map(({ treatment }) => treatment)).toEqual(['round', 'cutout', 'cutout']);
  expect(uncut).toMatchObject({ count: 1, fault: { code: 'cut-unavailable' } });
  expect((await storedDeck()).symbols[0].status).toBe('waiting');
});

test('cancelling during a cut ends the export', async () => {
  const stop = new AbortController();
  const findCut = vi.fn(async (_request, { signal }) => {
    stop.abort();
    signal.throwIfAborted();
  });
  await expect(exportWith(findCut, stop.signal)).rejects.toThrow(/abort/);
  expect((await storedDeck()).symbols[0].status).toBe('waiting');
});
