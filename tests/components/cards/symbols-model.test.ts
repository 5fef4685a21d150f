import { signal } from '@preact/signals';
import { describe, expect, it, vi } from 'vitest';
import { createSymbolsModel } from '../../../components/cards/symbols/symbols-model.ts';
import { picture } from '../../engine/cards/symbols/support.ts';

const files = (...names) => names.map((name) => ({ name, webkitRelativePath: '' }));

/** A model whose service calls `onRead` with each file's name, and then reads it as a picture or a list. */
function setUp(onRead = (_name) => {}) {
  const [symbols, deckId] = [signal([]), signal('first')];
  const importFile = vi.fn(async ({ file: { name } }, { signal }) => {
    onRead(name);
    signal.throwIfAborted();
    if (name.endsWith('.csv')) return [{ kind: 'names', file: name, rows: [{ file: 'z', name: 'Zebra' }] }];
    return [{ kind: 'picture', file: name, symbol: picture(name) }];
  });
  const editSymbols = (id, edit) => {
    if (id === 'first') symbols.value = edit(symbols.value);
  };
  const model = createSymbolsModel({
    service: { importFile, findAlike: async () => [] },
    deck: { id: deckId, symbols, editSymbols },
  });
  return { model, deckId, importFile, listed: () => symbols.value.map(({ file, text }) => file ?? text) };
}

describe('the symbols model', () => {
  it('reads files in order with progress, past junk and faults', async () => {
    const seen = [];
    const { model, listed } = setUp((name) => {
      seen.push(model.progress.value);
      if (name === '2.png') throw new Error('broken');
    });
    await model.addFiles(files('10.png', '.DS_Store', '2.png', '1.png'));
    expect(listed()).toEqual(['1.png', '10.png']);
    // The second picture is begun before the first is done.
    expect(seen).toEqual([0, 0, 1].map((done) => ({ done, total: 3 })));
    expect(model.report.value).toMatchObject({ added: [{}, {}], refused: [{ file: '2.png' }] });
    expect(model.progress.value).toBeUndefined();
  });

  it('applies a name list to the pictures that come with it', async () => {
    const { model } = setUp();
    await model.addFiles(files('names.csv', 'z.png'));
    expect(model.symbols.value).toEqual([picture('z.png', { name: 'Zebra' })]);
  });

  it('keeps what was read before a cancellation, and can import again', async () => {
    const { model, listed } = setUp((name) => name === 'b' && model.cancel());
    await model.addFiles(files('a', 'b', 'c'));
    await model.addFiles(files('d'));
    expect(listed()).toEqual(['a', 'd']);
  });

  it('adds to the deck that was open when the import began', async () => {
    const { model, deckId, listed } = setUp((name) => {
      if (name === 'b') deckId.value = 'second';
    });
    await model.addFiles(files('a', 'b'));
    expect(listed()).toEqual(['a', 'b']);
  });

  it('keeps words and a second drop that arrive during an import', async () => {
    const { model, listed } = setUp((name) => name === 'a' && model.addWords([{ text: 'word' }]));
    await Promise.all([model.addFiles(files('a', 'b')), model.addFiles(files('c'))]);
    expect(listed()).toEqual(['word', 'a', 'b', 'c']);
  });

  it('refuses more than 1,000 pictures before it reads one', async () => {
    const { model, importFile } = setUp();
    await model.addFiles(files(...Array.from({ length: 1001 }, (_, at) => `${at}.png`)));
    expect(model.report.value).toMatchObject({ kind: 'failed', fault: { details: { limit: 'symbols' } } });
    expect(importFile).not.toHaveBeenCalled();
  });
});
