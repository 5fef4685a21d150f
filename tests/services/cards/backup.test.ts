import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { setName, setPrint } from '../../../engine/cards/document/edits.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { backUp, hasUsersDecks, openBackup } from '../../../services/app/backup.ts';
import { database } from '../../../services/cards/library/database.ts';
import { library } from '../../../services/cards/library/decks.ts';
import { putPicture } from '../../../services/cards/library/pictures.ts';
import { saveFile } from '../../../services/shared/save-file.ts';
import { restoreEntries } from '../../../services/shared/storage/messages.ts';
import { deckWith } from '../../engine/cards/document/support.ts';
import { plainImage } from '../../engine/cards/print/plain-image.ts';

vi.mock('../../../services/shared/save-file.ts', () => ({ saveFile: vi.fn() }));
vi.mock('../../../services/shared/storage/messages.ts', () => ({
  backUpEntries: { send: async () => ({}) },
  findBackupClashes: { send: async () => [] },
  restoreEntries: { send: vi.fn() },
}));
vi.stubGlobal('navigator', { language: 'en', locks: { request: (_name, work) => work() } });

async function emptyLibrary() {
  const open = await database();
  for (const name of open.objectStoreNames) await open.clear(name);
}

beforeEach(emptyLibrary);

const names = async () => (await library.read()).decks.map(({ deck }) => deck.name);
const pictures = async () => (await database()).getAllKeys('pictures');
const restore = async (file) => (await openBackup(file)).restore([]);

async function addDeck(name, colour) {
  const picture = {
    id: await putPicture(new Blob([plainImage('jpeg', colour, 40, 30)])),
    width: 40,
    height: 30,
    position: 0,
  };
  const back = { ...deckWith().print.back, style: 'picture', picture };
  // A deck's place follows the millisecond in which it was added.
  vi.setSystemTime(Date.now() + 1);
  await library.add(setName(name)(setPrint({ back })(deckWith())));
  return picture.id;
}

/** Leaves the library empty. */
async function backupOf(colours) {
  for (const [name, colour] of Object.entries(colours)) await addDeck(name, colour);
  await backUp();
  await emptyLibrary();
  return saveFile.mock.lastCall[0];
}

test('restored decks keep their order and their pictures, and are not added twice', async () => {
  const backup = await backupOf(Object.fromEntries([...'QWERTYUIOPAS'].map((name) => [name, 'red'])));
  expect(await hasUsersDecks()).toBe(false);
  for (const _ of [1, 2]) await restore(backup);
  expect([(await names()).join(''), (await pictures()).length, await hasUsersDecks()]).toEqual([
    'QWERTYUIOPAS',
    1,
    true,
  ]);
});

test('when the floors find no room, no deck or picture stays, and the user’s own are untouched', async () => {
  const backup = await backupOf({ Red: 'red', Blue: 'blue' });
  const own = await addDeck('Mine', 'red');
  restoreEntries.send.mockRejectedValueOnce(new DigspotError('not-saved', 'full'));
  await expect(restore(backup)).rejects.toMatchObject({ code: 'no-room-to-restore' });
  expect([await names(), await pictures()]).toEqual([['Mine'], [own]]);
});

test('a backup has the edits that a full disk has refused', async () => {
  await addDeck('Stored', 'red');
  const [listed] = (await library.read()).decks;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  const changes = [{ edit: setName('On screen') }];
  await expect(library.change(listed, changes)).rejects.toMatchObject({ code: 'library-full' });
  await backUp();
  await library.change(listed, changes);
  await emptyLibrary();
  await restore(saveFile.mock.lastCall[0]);
  expect(await names()).toEqual(['On screen']);
});

test('a backup whose last picture is damaged changes nothing', async () => {
  const bytes = Buffer.from(await (await backupOf({ Red: 'red', Blue: 'blue' })).arrayBuffer());
  bytes[bytes.lastIndexOf('JFIF')]++;
  restoreEntries.send.mockClear();
  await expect(restore(new Blob([bytes]))).rejects.toMatchObject({ code: 'not-a-backup' });
  expect([await hasUsersDecks(), await pictures(), restoreEntries.send.mock.calls]).toEqual([false, [], []]);
});
