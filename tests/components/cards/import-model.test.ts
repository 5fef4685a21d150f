import { readFileSync } from 'node:fs';
import { signal } from '@preact/signals';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { onlyNamesFiles } from '../../../components/cards/symbols/import/dropped-files.ts';
import { createImportModel } from '../../../components/cards/symbols/import/import-model.ts';
import { createListModel } from '../../../components/cards/symbols/words/list-model.ts';
import { picture } from '../../engine/cards/symbols/support.ts';

const file = (name, content = 'x') => new File([content], name);
const files = (...names) => names.map((name) => file(name));
const fixture = (name) => file(name, readFileSync(`tests/fixtures/lists/${name}`));
const zip = (name, texts) =>
  file(name, zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)]))));

/** A model whose service calls `onRead` with each picture's path. */
function setUp(onRead = (_path) => {}, stored = async () => {}) {
  const [symbols, deckId, steps] = [signal([]), signal('first'), new Set()];
  const readPicture = vi.fn(async (_, path) => {
    await onRead(path);
    return { symbol: picture(path), warnings: [] };
  });
  const editSymbols = (id, edit, group) => {
    steps.add(group);
    if (id === 'first') symbols.value = edit(symbols.value);
  };
  const model = createImportModel(
    { readPicture, findAlike: async () => [] },
    { id: deckId, symbols, editSymbols, stored },
  );
  const listed = () => symbols.value.map(({ file, text, name }) => name || (file ?? text));
  return {
    model,
    deckId,
    readPicture,
    steps,
    listed,
    table: () => createListModel(model.list.value, symbols),
  };
}

describe('an import', () => {
  it('adds each picture as it is read, in order and as one step', async () => {
    let finish = () => {};
    const { model, listed, steps } = setUp(
      (path) => path === '10.png' && new Promise((resolve) => (finish = resolve)),
    );
    const done = model.addFiles(files('10.png', '2.png', '1.png'));
    await expect.poll(listed, { timeout: 60_000 }).toEqual(['1.png', '2.png']);
    expect(model.progress.value).toEqual({ done: 2, total: 3 });
    finish();
    await done;
    expect([listed(), steps.size, model.progress.value]).toEqual([
      ['1.png', '2.png', '10.png'],
      1,
      undefined,
    ]);
  });

  it('names every file that it skips, but for the system’s own', async () => {
    const { model, listed } = setUp((path) => {
      if (path === 'broken.png') throw new Error('broken');
    });
    const album = zip('album.zip', {
      'b.png': 'x',
      'b.json': '{}',
      'notes.txt': 'Enjoy',
      'in.zip': 'x',
      '.DS_Store': 'x',
    });
    await model.addFiles([
      ...files('a.png', 'broken.png', 'sheet.pdf', 'bad.zip'),
      file('empty.csv', ''),
      album,
    ]);
    expect(listed()).toEqual(['a.png', 'b.png']);
    const { refused, passedOver } = model.report.value;
    expect(Object.fromEntries(refused.map(({ file, fault }) => [file, fault.code]))).toEqual({
      'bad.zip': 'zip-damaged',
      'broken.png': 'unexpected',
      'empty.csv': 'picture-empty',
      'in.zip': 'zip-nested',
      'sheet.pdf': 'document-unsupported',
    });
    expect(passedOver).toEqual(['b.json', 'notes.txt']);
  });

  it('shows a list that comes with pictures before it names them, in the same step', async () => {
    const { model, listed, steps, table } = setUp();
    await model.addFiles([file('names.csv', 'z,Zebra\nq,Quail\nr,Rat'), file('z.png')]);
    expect(listed()).toEqual(['z.png']);
    model.closeList(table().entries.value);
    expect([listed(), steps.size]).toEqual([['Zebra'], 1]);
    await expect
      .poll(() => model.report.value)
      .toMatchObject({
        added: [{}],
        named: [{}],
        blocked: [{ file: 'q' }, { file: 'r' }],
      });
  });

  it('says what pictures and lists have added only once that is stored', async () => {
    const writes = [];
    const { model, listed, table } = setUp(undefined, () => new Promise((resolve) => writes.push(resolve)));
    async function expectReportAfterWrite(names) {
      await expect.poll(() => writes.length, { timeout: 60_000 }).toBe(1);
      expect([listed(), model.report.value]).toEqual([names, undefined]);
      writes.pop()();
      await expect.poll(() => model.report.value?.kind).toBe('added');
    }
    void model.addFiles([file('names.csv', 'z,Zebra\nq,Quail\nr,Rat'), file('z.png')]);
    await expectReportAfterWrite(['z.png']);
    model.closeList(table().entries.value);
    await expectReportAfterWrite(['Zebra']);
  });

  it.each([
    ['windows-german-cp850.zip', 'cp850', ['Bär.jpg', 'Kühe.jpg', 'Löwe.jpg']],
    ['windows-russian-cp866.zip', 'ibm866', ['дом.jpg', 'кошка.jpg', 'собака.jpg']],
  ])('asks about the names in %s before it uses them', async (name, encoding, names) => {
    const { model, listed } = setUp();
    const done = model.addFiles([fixture(name)]);
    await expect.poll(() => model.zipNames.value?.encoding, { timeout: 60_000 }).toBe(encoding);
    expect(listed()).toEqual([]);
    model.zipNames.value.answer(encoding);
    await done;
    expect(listed()).toEqual(names);
  });

  it('does not ask about names that a zip also has in Unicode', async () => {
    const { model, listed } = setUp();
    await model.addFiles([fixture('unicode-path-field.zip')]);
    expect(listed()).toEqual(['птица.jpg', 'рыба.jpg']);
  });

  it('keeps what was read before a cancellation, names the rest, and can import again', async () => {
    const { model, listed } = setUp((path) => path === 'b' && model.cancel());
    await model.addFiles(files('a', 'b', 'c', 'd'));
    expect([listed(), model.report.value.unread]).toEqual([
      ['a', 'b'],
      ['c', 'd'],
    ]);
    await model.addFiles(files('e'));
    expect(listed()).toContain('e');
  });

  it('adds to the deck that was open when it began, and keeps its list for that deck', async () => {
    const { model, deckId, listed } = setUp(() => {
      deckId.value = 'second';
    });
    await model.addFiles([...files('a', 'b'), file('words.csv', 'cat')]);
    expect([listed(), model.list.value]).toEqual([['a', 'b'], undefined]);
    deckId.value = 'first';
    expect(model.list.value.file).toBe('words.csv');
  });

  it('refuses more than 1,000 pictures before it reads one', async () => {
    const { model, readPicture } = setUp();
    await model.addFiles(files(...Array.from({ length: 1001 }, (_, at) => `${at}.png`)));
    expect(model.report.value).toMatchObject({ kind: 'failed', fault: { details: { limit: 'symbols' } } });
    expect(readPicture).not.toHaveBeenCalled();
  });
});

describe('a list’s table', () => {
  it('refuses a list over the limit until a row is left out', () => {
    const { model, table } = setUp();
    model.offerText(Array.from({ length: 1001 }, (_, at) => `w${at}`).join('\n'));
    const list = table();
    expect(list.fault.value).toMatchObject({ code: 'over-limit' });
    list.include(5, false);
    expect([list.fault.value, list.entries.value.words.length]).toEqual([undefined, 1000]);
  });

  it('keeps the user’s choices while the text is edited', () => {
    const { model, table } = setUp();
    model.offerText('perro\tdog\ngato\tcat');
    const list = table();
    list.include(0, false);
    list.setRole(1, 'word');
    list.text.value = `pez\tfish\n${list.text.value}`;
    expect(list.entries.value.words.map(({ text }) => text)).toEqual(['fish', 'cat']);
  });

  it('reads a file again in another encoding', async () => {
    const { model, table } = setUp();
    await model.addFiles([fixture('thai-excel-874.txt')]);
    const list = table();
    list.chooseEncoding('windows-1251');
    expect(list.entries.value.words[0].text).toBe('ЗСЗ');
  });
});

it('takes a clipboard’s text before a picture of it, unless it only says where the picture is', () => {
  const texts = ['la vaca\tcow', 'cow', '', 'https://example.org/cow.png', 'C:\\image.png', 'image.png'];
  expect(texts.map((text) => onlyNamesFiles(text, files('image.png')))).toEqual([
    false,
    false,
    true,
    true,
    true,
    true,
  ]);
});
